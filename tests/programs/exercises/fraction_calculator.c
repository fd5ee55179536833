#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int num;
    int den;
} Fraction;

int gcd(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

Fraction make_fraction(int num, int den) {
    Fraction f;
    int g = gcd(abs(num), abs(den));
    // keep the sign on top
    if (den < 0) {
        num = -num;
        den = -den;
    }
    f.num = num / g;
    f.den = den / g;
    return f;
}

void print_fraction(Fraction f) {
    if (f.den == 1) {
        printf("%d", f.num);
    } else if (abs(f.num) > f.den) {
        printf("%d %d/%d", f.num / f.den, abs(f.num) % f.den, f.den);
    } else {
        printf("%d/%d", f.num, f.den);
    }
}

Fraction calculate(Fraction x, char op, Fraction y) {
    Fraction result;
    switch (op) {
    case '+':
        result = make_fraction(x.num * y.den + y.num * x.den, x.den * y.den);
        break;
    case '-':
        result = make_fraction(x.num * y.den - y.num * x.den, x.den * y.den);
        break;
    case '*':
        result = make_fraction(x.num * y.num, x.den * y.den);
        break;
    default:
        result = make_fraction(x.num * y.den, x.den * y.num);
    }
    return result;
}

int main(void) {
    const char *questions[] = {
        "1/2 + 1/3", "3/4 - 7/8", "10/3 * 9/5", "7/2 : -3/4",
        "5/0 + 1/2", "two halves", "11/6 + 5/4"
    };
    int total = sizeof(questions) / sizeof(questions[0]);
    int solved = 0;

    for (int i = 0; i < total; i++) {
        int a, b, c, d;
        char op;
        printf("%-12s => ", questions[i]);
        if (sscanf(questions[i], "%d/%d %c %d/%d", &a, &b, &op, &c, &d) != 5) {
            printf("cannot read that\n");
            continue;
        }
        if (b == 0 || d == 0) {
            printf("zero denominator\n");
            continue;
        }
        Fraction answer = calculate(make_fraction(a, b), op, make_fraction(c, d));
        print_fraction(answer);
        printf(" (%.4f)\n", (double)answer.num / answer.den);
        solved++;
    }
    printf("Solved %d of %d\n", solved, total);

    Fraction harmonic = {0, 1};
    for (int k = 1; k <= 8; k++) {
        harmonic = calculate(harmonic, '+', make_fraction(1, k));
        printf("H(%d) = ", k);
        print_fraction(harmonic);
        putchar('\n');
    }
    return 0;
}
