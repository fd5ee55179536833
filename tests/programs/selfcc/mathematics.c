// Its numbers are compared with a tolerance, since the system's are not all correctly rounded.

#include "noise.h"

#include <math.h>

#define NAMED(function)                                                                            \
    { #function, function }

int main(void) {
    static const struct {
        const char* name;
        double (*apply)(double);
    } unary[] = {NAMED(sin),   NAMED(cos),   NAMED(tan),   NAMED(asin),  NAMED(acos),
                 NAMED(atan),  NAMED(sinh),  NAMED(cosh),  NAMED(tanh),  NAMED(asinh),
                 NAMED(acosh), NAMED(atanh), NAMED(exp),   NAMED(exp2),  NAMED(expm1),
                 NAMED(log),   NAMED(log2),  NAMED(log10), NAMED(log1p), NAMED(logb),
                 NAMED(cbrt),  NAMED(sqrt),  NAMED(erf),   NAMED(erfc),  NAMED(tgamma),
                 NAMED(floor), NAMED(ceil),  NAMED(round), NAMED(rint),  NAMED(trunc),
                 NAMED(fabs)};
    static const struct {
        const char* name;
        double (*apply)(double, double);
    } binary[] = {NAMED(pow),       NAMED(atan2), NAMED(hypot),    NAMED(fmod),
                  NAMED(remainder), NAMED(fdim),  NAMED(nextafter)};
    const double edges[] = {0,  -0.0, 1,      -1,    0.5,      -0.5,      2,
                            -3, 2.5,  1e-310, 1e300, INFINITY, -INFINITY, NAN};
    for (int round = 0; round < 700; round++) {
        int edge_count = COUNT_OF(edges);
        double x = round < edge_count * edge_count ? edges[round % edge_count] : noisy_double();
        double y = round < edge_count * edge_count ? edges[round / edge_count] : noisy_double();
        for (int index = 0; index < COUNT_OF(unary); index++) {
            printf("%s(%a) %.17g\n", unary[index].name, x, unary[index].apply(x));
        }
        for (int index = 0; index < COUNT_OF(binary); index++) {
            printf("%s(%a,%a) %.17g\n", binary[index].name, x, y, binary[index].apply(x, y));
        }
        printf("lgamma(%a) %.17g\n", x, lgamma(fabs(x) + 3));
        printf("fma(%a,%a) %.17g\n", x, y, fma(x, y, -(x * y)));
        printf("ldexp(%a) %.17g\n", x, ldexp(x, round * 3 - 1100));
    }
    return 0;
}
