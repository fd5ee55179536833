MASK = 0xFFFF_FFFF


def crc32(text):
    crc = MASK
    for char in text:
        crc ^= ord(char)
        for _ in range(8):
            crc = (crc >> 1) ^ (0xEDB88320 & -(crc & 1))
    return ~crc & MASK


def fnv64(text):
    value = 0xCBF29CE484222325
    for char in text:
        value = ((value ^ ord(char)) * 0x100000001B3) & (1 << 64) - 1
    return value


def xorshift(state):
    while True:
        state ^= (state << 13) & 0xFFFFFFFFFFFFFFFF
        state ^= state >> 7
        state ^= (state << 17) & 0xFFFFFFFFFFFFFFFF
        yield state


def luhn(number):
    digits = [int(d) for d in reversed(number.replace(" ", ""))]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


for text in ("", "a", "123456789", "The quick brown fox"):
    print(f"{crc32(text):08X} {fnv64(text):#018x} {text}")
for _, value in zip(range(5), xorshift(88172645463325252)):
    print(value, bin(value).count("1"))
print(luhn("7992 7398 713"), luhn("7992 7398 710"))
