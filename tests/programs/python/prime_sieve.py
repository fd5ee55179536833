def sieve(limit):
    flags = [True] * (limit + 1)
    flags[0] = flags[1] = False
    for n in range(2, int(limit ** 0.5) + 1):
        if flags[n]:
            flags[n * n::n] = [False] * len(range(n * n, limit + 1, n))
    return [n for n, prime in enumerate(flags) if prime]


def factorise(n):
    factors = {}
    d = 2
    while d * d <= n:
        while n % d == 0:
            factors[d] = factors.get(d, 0) + 1
            n //= d
        d += 1
    if n > 1:
        factors[n] = 1
    return factors


primes = sieve(5000)
print(len(primes), primes[:10], primes[-3:])
print("twins:", [(a, b) for a, b in zip(primes, primes[1:]) if b - a == 2][-4:])
print("widest gap:", max((b - a, a) for a, b in zip(primes, primes[1:])))
for n in (360, 97, 1001, 600851475143, 2 ** 20):
    print(n, "=", " * ".join(f"{p}^{e}" if e > 1 else str(p) for p, e in factorise(n).items()))
