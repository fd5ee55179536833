// The constants of `math`, and its functions that round, classify or take apart a float.

#include "floats.h"

#include "../core/operators.h"

#include <math.h>

//: math.pi -> float
double py_math_pi(void) {
    return PY_PI;
}

//: math.tau -> float
double py_math_tau(void) {
    return 2 * PY_PI;
}

//: math.e -> float
double py_math_e(void) {
    return 2.71828182845904523536;
}

//: math.inf -> float
double py_math_inf(void) {
    return HUGE_VAL;
}

//: math.nan -> float
double py_math_nan(void) {
    return NAN;
}

//: math.isfinite(x, /) -> bool
bool py_math_isfinite(double x) {
    return isfinite(x);
}

//: math.isinf(x, /) -> bool
bool py_math_isinf(double x) {
    return isinf(x);
}

//: math.isnan(x, /) -> bool
bool py_math_isnan(double x) {
    return isnan(x);
}

//: math.fabs(x, /) -> float
double py_math_fabs(double x) {
    return fabs(x);
}

//: math.degrees(x, /) -> float
double py_math_degrees(double x) {
    return x * (180 / PY_PI);
}

//: math.radians(x, /) -> float
double py_math_radians(double x) {
    return x * (PY_PI / 180);
}

//: math.copysign(x, y, /) -> float
double py_math_copysign(double x, double y) {
    return copysign(x, y);
}

//: math.nextafter(x, y, /) -> float
double py_math_nextafter(double x, double y) {
    return nextafter(x, y);
}

// ABSENT if it is to be taken as a float.
static Value whole_of_non_float(Value x, Name special) {
    if (py_is_float(x)) {
        return ABSENT;
    }
    return py_is_int(x) ? py_without_bool(x) : py_call_special(x, special, ABSENT, ABSENT);
}

//: math.floor(x, /) -> ifnumber(x, int, int)
Value py_math_floor(Value x) {
    Value whole = whole_of_non_float(x, DUNDER_FLOOR);
    return whole != ABSENT ? whole : py_truncate_float(floor(py_double(x)));
}

//: math.ceil(x, /) -> ifnumber(x, int, int)
Value py_math_ceil(Value x) {
    Value whole = whole_of_non_float(x, DUNDER_CEIL);
    return whole != ABSENT ? whole : py_truncate_float(ceil(py_double(x)));
}

//: math.trunc(x, /) -> ifnumber(x, int, int)
Value py_math_trunc(Value x) {
    if (py_is_float(x)) {
        return py_truncate_float(py_double(x));
    }
    Value whole = whole_of_non_float(x, DUNDER_TRUNC);
    if (whole == ABSENT) {
        py_fail(&py_type_error, "type %T doesn't define __trunc__ method", x);
    }
    return whole;
}

static double checked_remainder(double result, double x, double y) {
    if (isnan(result) && !isnan(x) && !isnan(y)) {
        py_fail_math_domain();
    }
    return result;
}

//: math.fmod(x, y, /) -> float
double py_math_fmod(double x, double y) {
    return checked_remainder(fmod(x, y), x, y);
}

//: math.remainder(x, y, /) -> float
double py_math_remainder(double x, double y) {
    double rest = checked_remainder(remainder(x, y), x, y);
    return rest == 0 ? copysign(0, x) : rest; // glibc can give a zero the wrong sign.
}

//: math.modf(x, /) -> row(float, float)
Value py_math_modf(double x) {
    double whole;
    double fraction = modf(x, &whole);
    return py_pair(py_float(fraction), py_float(whole));
}

//: math.frexp(x, /) -> row(float, int)
Value py_math_frexp(double x) {
    int exponent = 0;
    double fraction = isfinite(x) ? frexp(x, &exponent) : x;
    return py_pair(py_float(fraction), SMALL(exponent));
}

//: math.ldexp(x, i, /) -> float
double py_math_ldexp(double x, Value i) {
    if (!py_is_int(i)) {
        py_fail(&py_type_error, "Expected an int as second argument to ldexp.");
    }
    if (!isfinite(x)) {
        return x;
    }
    FloatParts parts = py_float_parts(x);
    double magnitude =
        py_scaled_int_to_float(SMALL(parts.mantissa), parts.exponent + py_clamped(i));
    if (isinf(magnitude)) {
        py_fail_math_range();
    }
    return copysign(magnitude, x);
}

//: math.ulp(x, /) -> float
double py_math_ulp(double x) {
    return isfinite(x) ? py_scaled_int_to_float(SMALL(1), py_float_parts(x).exponent) : fabs(x);
}

//: math.isclose(a, b, *, rel_tol=, abs_tol=) -> bool
bool py_math_isclose(double a, double b, Value rel_tol, Value abs_tol) {
    double relative = rel_tol == ABSENT ? 1e-9 : py_real(rel_tol);
    double absolute = abs_tol == ABSENT ? 0 : py_real(abs_tol);
    if (relative < 0 || absolute < 0) {
        py_fail(&py_value_error, "tolerances must be non-negative");
    }
    if (a == b || isinf(a) || isinf(b)) {
        return a == b;
    }
    double gap = fabs(b - a);
    return gap <= fabs(relative * b) || gap <= fabs(relative * a) || gap <= absolute;
}
