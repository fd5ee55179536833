#include <stdio.h>
#include <math.h>

#define EPS 1e-6
#define MAX_ITER 50

double f(double x);
double df(double x);
void quadratic(double a, double b, double c);
double bisection(double lo, double hi);
double newton(double x0);

int main(void)
{
    double r1, r2;

    quadratic(1.0, -3.0, -10.0);
    quadratic(4.0, 4.0, 1.0);
    quadratic(2.0, 2.0, 5.0);

    printf("Solving x^2 - cos(x) - 2 = 0\n");
    r1 = bisection(0.0, 3.0);
    r2 = newton(3.0);
    printf("bisection %.5f, newton %.5f\n", r1, r2);
    printf("they %s\n", fabs(r1 - r2) < 10 * EPS ? "agree" : "differ");
    return 0;
}

double f(double x)
{
    return pow(x, 2) - cos(x) - 2.0;
}

double df(double x)
{
    return 2.0 * x + sin(x);
}

void quadratic(double a, double b, double c)
{
    double disc, x1, x2, re, im;

    disc = b * b - 4 * a * c;
    printf("%gx^2 %+gx %+g: ", a, b, c);
    if (fabs(disc) < EPS)
    {
        printf("one root %.3f\n", -b / (2 * a));
    }
    else if (disc > 0)
    {
        x1 = (-b + sqrt(disc)) / (2 * a);
        x2 = (-b - sqrt(disc)) / (2 * a);
        printf("two roots %.3f and %.3f\n", x1, x2);
    }
    else
    {
        re = -b / (2 * a);
        im = sqrt(-disc) / (2 * a);
        printf("complex roots %.3f +/- %.3fi\n", re, im);
    }
}

double bisection(double lo, double hi)
{
    double mid;
    int steps = 0;

    do
    {
        mid = (lo + hi) / 2;
        if (f(lo) * f(mid) <= 0)
            hi = mid;
        else
            lo = mid;
        steps++;
        if (steps % 4 == 0)
            printf("  step %2d: [%.6f, %.6f]\n", steps, lo, hi);
    } while (hi - lo > EPS);

    printf("bisection took %d steps\n", steps);
    return mid;
}

double newton(double x0)
{
    double x1, change;
    int i;

    for (i = 1; i <= MAX_ITER; i++)
    {
        x1 = x0 - f(x0) / df(x0);
        change = fabs(x1 - x0);
        printf("  x%d = %.6f (moved %.6f)\n", i, x1, change);
        x0 = x1;
        if (change < EPS)
            break;
    }
    return x0;
}
