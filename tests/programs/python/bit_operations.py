values = [0, 1, -1, 0x55, -0x56, 2 ** 40 + 5, -2 ** 63, 2 ** 64 - 1, -(2 ** 70) + 3]
for a in values:
    for b in values[2::2]:
        print(a & b, a | b, a ^ b, end="; ")
    print()
for a in values:
    print([a << s for s in (0, 1, 31, 32, 63, 64)], [a >> s for s in (1, 32, 63, 64, 65, 200)])
    print(bin(a), oct(a), hex(a), a.bit_length(), a.bit_count())


def signed(value, bits):
    value &= (1 << bits) - 1
    return value - (1 << bits) if value >> (bits - 1) else value


print(signed(200, 8), signed(-1, 64), signed(2 ** 63, 64), signed(12345, 16))
print(True & False, True | False, True ^ True, True & 3, ~True, True << 4)
try:
    print(1 << values[2])
except ValueError as error:
    print(error)
