// The functions of `math` that the C library computes. Errors are told from their results.

#include "floats.h"

#include <math.h>

_Noreturn void py_fail_math_domain(void) {
    py_fail(&py_value_error, "math domain error");
}

_Noreturn void py_fail_math_range(void) {
    py_fail(&py_overflow_error, "math range error");
}

// For a function whose infinite results are poles.
static inline double within_math_domain(double result, double x) {
    if (UNLIKELY(!isfinite(result)) && (isnan(result) ? !isnan(x) : isfinite(x))) {
        py_fail_math_domain();
    }
    return result;
}

// For a function that takes every number.
static inline double within_math_range(double result, double x) {
    if (UNLIKELY(isinf(result)) && isfinite(x)) {
        py_fail_math_range();
    }
    return result;
}

//: math.sqrt(x, /) -> float
static inline double py_math_sqrt(double x) {
    if (UNLIKELY(x < 0)) {
        py_fail_math_domain();
    }
    return sqrt(x);
}

//: math.sin(x, /) -> float
double py_math_sin(double x) {
    return within_math_domain(sin(x), x);
}

//: math.cos(x, /) -> float
double py_math_cos(double x) {
    return within_math_domain(cos(x), x);
}

//: math.tan(x, /) -> float
double py_math_tan(double x) {
    return within_math_domain(tan(x), x);
}

//: math.asin(x, /) -> float
double py_math_asin(double x) {
    return within_math_domain(asin(x), x);
}

//: math.acos(x, /) -> float
double py_math_acos(double x) {
    return within_math_domain(acos(x), x);
}

//: math.acosh(x, /) -> float
double py_math_acosh(double x) {
    return within_math_domain(acosh(x), x);
}

//: math.atanh(x, /) -> float
double py_math_atanh(double x) {
    return within_math_domain(atanh(x), x);
}

//: math.log1p(x, /) -> float
double py_math_log1p(double x) {
    return within_math_domain(log1p(x), x);
}

//: math.exp(x, /) -> float
double py_math_exp(double x) {
    return within_math_range(exp(x), x);
}

//: math.exp2(x, /) -> float
double py_math_exp2(double x) {
    return within_math_range(exp2(x), x);
}

//: math.expm1(x, /) -> float
double py_math_expm1(double x) {
    return within_math_range(expm1(x), x);
}

//: math.sinh(x, /) -> float
double py_math_sinh(double x) {
    return within_math_range(sinh(x), x);
}

//: math.cosh(x, /) -> float
double py_math_cosh(double x) {
    return within_math_range(cosh(x), x);
}

//: math.atan(x, /) -> float
double py_math_atan(double x) {
    return atan(x);
}

//: math.asinh(x, /) -> float
double py_math_asinh(double x) {
    return asinh(x);
}

//: math.tanh(x, /) -> float
double py_math_tanh(double x) {
    return tanh(x);
}

//: math.cbrt(x, /) -> float
double py_math_cbrt(double x) {
    return cbrt(x);
}

//: math.erf(x, /) -> float
double py_math_erf(double x) {
    return erf(x);
}

//: math.erfc(x, /) -> float
double py_math_erfc(double x) {
    return erfc(x);
}

//: math.atan2(y, x, /) -> float
double py_math_atan2(double y, double x) {
    return atan2(y, x);
}

//: math.pow(x, y, /) -> float
double py_math_pow(double x, double y) {
    double power = pow(x, y);
    if (UNLIKELY(!isfinite(power)) && isfinite(x) && isfinite(y)) {
        if (isnan(power) || x == 0) {
            py_fail_math_domain();
        }
        py_fail_math_range();
    }
    return power;
}

// An int too large for a float is taken as a fraction times a power of two.
static NOT_INLINED double logarithm_of_big_int(double (*logarithm)(double), Value integer) {
    if (py_is_negative(integer)) {
        py_fail_math_domain();
    }
    double number = py_scaled_int_to_float(integer, 0);
    if (isfinite(number)) {
        return logarithm(number);
    }
    int64_t twos = py_int_bit_length(integer);
    twos += py_scaled_int_to_float(integer, -twos) == 1;
    double of_twos = logarithm(2) * (double)twos;
    return logarithm(py_scaled_int_to_float(integer, -twos)) + of_twos;
}

static inline double checked_logarithm(double (*logarithm)(double), Value x) {
    if (UNLIKELY(py_is_a(x, &py_int_type))) {
        return logarithm_of_big_int(logarithm, x);
    }
    double number = py_real(x);
    if (UNLIKELY(number <= 0)) {
        py_fail_math_domain();
    }
    return logarithm(number);
}

//: math.log(x, base=, /) -> float
double py_math_log(Value x, Value base) {
    double natural = checked_logarithm(log, x);
    if (base == ABSENT) {
        return natural;
    }
    double unit = checked_logarithm(log, base);
    if (unit == 0) {
        py_fail(&py_zero_division_error, "float division by zero");
    }
    return natural / unit;
}

//: math.log2(x, /) -> float
double py_math_log2(Value x) {
    return checked_logarithm(log2, x);
}

//: math.log10(x, /) -> float
double py_math_log10(Value x) {
    return checked_logarithm(log10, x);
}
