// The simpler methods and attributes of int and float.

#include "floats.h"

#include "../core/operators.h"

#include <math.h>

//: int lacks from_bytes to_bytes

//: int.real -> int
//: int.numerator -> int
Value py_int_real(Value self) {
    return py_without_bool(self);
}

//: int.conjugate(self) -> int
Value py_int_conjugate(Value self) {
    return py_without_bool(self);
}

//: int.imag -> int
int64_t py_int_imag(Value self) {
    (void)self;
    return 0;
}

//: int.denominator -> int
int64_t py_int_denominator(Value self) {
    (void)self;
    return 1;
}

//: int.as_integer_ratio(self) -> row(int, int)
Value py_int_as_integer_ratio(Value self) {
    return py_pair(py_without_bool(self), SMALL(1));
}

//: float.real -> float
Value py_float_real(Value self) {
    return self;
}

//: float.conjugate(self) -> float
Value py_float_conjugate(Value self) {
    return self;
}

//: float.imag -> float
double py_float_imag(Value self) {
    (void)self;
    return 0;
}

//: float.is_integer(self) -> bool
bool py_float_is_integer(Value self) {
    double number = py_double(self);
    return isfinite(number) && trunc(number) == number;
}

//: float.as_integer_ratio(self) -> row(int, int)
Value py_float_as_integer_ratio(Value self) {
    double number = py_double(self);
    if (isinf(number)) {
        py_fail(&py_overflow_error, "cannot convert Infinity to integer ratio");
    }
    if (isnan(number)) {
        py_fail(&py_value_error, "cannot convert NaN to integer ratio");
    }
    if (trunc(number) == number) {
        return py_pair(py_truncate_float(number), SMALL(1));
    }
    FloatParts parts = py_float_parts(number);
    for (; parts.mantissa % 2 == 0; parts.mantissa /= 2) {
        parts.exponent++;
    }
    int64_t mantissa = (int64_t)parts.mantissa;
    return py_pair(SMALL(number < 0 ? -mantissa : mantissa),
                   py_int_shift_left(SMALL(1), -parts.exponent));
}
