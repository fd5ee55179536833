import math

for name, function in [("sin", math.sin), ("cos", math.cos), ("tan", math.tan), ("exp", math.exp),
                       ("atan", math.atan), ("tanh", math.tanh), ("log", math.log),
                       ("log2", math.log2), ("log10", math.log10), ("asin", math.asin),
                       ("acos", math.acos), ("sinh", math.sinh), ("sqrt", math.sqrt)]:
    results = []
    for x in (-1, 0, 0.3, 1, 100, 1000.5):
        try:
            results.append("%.11g" % function(x))
        except (ValueError, OverflowError) as error:
            results.append(str(error))
    print(name, results)

print(math.pi, math.e, math.tau, -math.inf, math.isnan(math.nan), math.isfinite(1e308))
print(math.gcd(-12, 18), math.gcd(), math.lcm(4, 6, 10), math.isqrt(10 ** 40 - 1))
print(math.factorial(22), math.comb(70, 35), math.perm(10, 3), math.prod([2, 3, 0.5]))
print(math.fmod(-7, 3), math.copysign(2, -0.0), math.fabs(-3), math.modf(-2.5), math.pow(2, 10))
print(math.frexp(10), math.ldexp(0.75, 4), math.fsum([0.1] * 10), math.isclose(0.1 + 0.2, 0.3))
print(round(math.hypot(3, 4), 10), round(math.atan2(-1, -1), 10), round(math.log(8, 2), 10))
print(math.degrees(math.pi), math.radians(90), round(math.log(10 ** 400), 8))
