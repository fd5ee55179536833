def arctan_inverse(x, unity):
    total = term = unity // x
    n, sign = 3, -1
    while term:
        term //= x * x
        total += sign * (term // n)
        sign, n = -sign, n + 2
    return total


def integer_root(n):
    guess = 1 << (n.bit_length() + 1) // 2
    while (better := (guess + n // guess) // 2) < guess:
        guess = better
    return guess


unity = 10 ** 310
digits = str(4 * (4 * arctan_inverse(5, unity) - arctan_inverse(239, unity)) // 10 ** 10)
print(digits[0] + ".")
for start in range(1, len(digits), 50):
    print(" ".join(digits[i:i + 10] for i in range(start, start + 50, 10)))
print({d: digits.count(d) for d in "0123456789"})
print(integer_root(2 * 10 ** 140))
