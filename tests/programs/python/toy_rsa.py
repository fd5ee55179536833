def probably_prime(n):
    odd, twos = n - 1, 0
    while odd % 2 == 0:
        odd >>= 1
        twos += 1
    for witness in (2, 3, 5, 7, 11):
        x = pow(witness, odd, n)
        if x in (1, n - 1):
            continue
        for _ in range(twos - 1):
            x = x * x % n
            if x == n - 1:
                break
        else:
            return False
    return True


def next_prime(n):
    n |= 1
    while not probably_prime(n):
        n += 2
    return n


def extended_gcd(a, b):
    if b == 0:
        return a, 1, 0
    g, x, y = extended_gcd(b, a % b)
    return g, y, x - a // b * y


p, q, e = next_prime(10 ** 30), next_prime(3 ** 70), 65537
d = extended_gcd(e, (p - 1) * (q - 1))[1] % ((p - 1) * (q - 1))
message = int("compilersarefun", 36)
secret = pow(message, e, p * q)
print(p, q, d, hex(secret), pow(secret, d, p * q) == message, sep="\n")
