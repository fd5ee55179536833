// The built-in functions on numbers.

#include "floats.h"

#include "../core/operators.h"
#include "../text/text.h"

#include <math.h>

static Value int_from_special_methods(Value value) {
    Value result = py_call_special(value, DUNDER_INT, ABSENT, ABSENT);
    if (result != ABSENT) {
        if (!py_is_int(result)) {
            py_fail(&py_type_error, "__int__ returned non-int (type %T)", result);
        }
        return py_without_bool(result);
    }
    result = py_as_int(value);
    if (result != ABSENT) {
        return result;
    }
    Value truncated = py_call_special(value, DUNDER_TRUNC, ABSENT, ABSENT);
    if (truncated == ABSENT) {
        py_fail(&py_type_error,
                "int() argument must be a string, a bytes-like object or a real number, not '%T'",
                value);
    }
    result = py_as_int(truncated);
    if (result == ABSENT) {
        py_fail(&py_type_error, "__trunc__ returned non-Integral (type %T)", truncated);
    }
    return result;
}

static NOT_INLINED Value convert_to_int_slowly(Value x) {
    if (py_is_str(x)) {
        return py_parse_int(x, 10);
    }
    if (py_is_int(x)) {
        return py_without_bool(x);
    }
    return py_is_float(x) ? py_truncate_float(py_double(x)) : int_from_special_methods(x);
}

//: int(x, /) -> int
static inline Value py_convert_to_int(Value x) {
    return py_is_tagged_float(x) ? py_truncate_float(py_untag_float(x)) : convert_to_int_slowly(x);
}

//: int(x=, /, base=) -> int
Value py_construct_int(Value x, Value base) {
    if (base == ABSENT) {
        return x == ABSENT ? SMALL(0) : py_convert_to_int(x);
    }
    if (x == ABSENT) {
        py_fail(&py_type_error, "int() missing string argument");
    }
    int64_t radix = py_clamped(py_require_int(base));
    if (radix != 0 && (radix < 2 || radix > 36)) {
        py_fail(&py_value_error, "int() base must be >= 2 and <= 36, or 0");
    }
    if (!py_is_str(x)) {
        py_fail(&py_type_error, "int() can't convert non-string with explicit base");
    }
    return py_parse_int(x, (int)radix);
}

static NOT_INLINED double convert_to_float_slowly(Value x) {
    if (x == ABSENT) {
        return 0;
    }
    if (py_is_str(x)) {
        return py_parse_float(x);
    }
    Value number = py_is_number(x) ? x : py_special_as_float(x);
    if (number == ABSENT) {
        py_fail(&py_type_error, "float() argument must be a string or a real number, not '%T'", x);
    }
    return py_real(number);
}

//: float(x=, /) -> float
static inline double py_construct_float(Value x) {
    return py_is_small(x) || py_is_tagged_float(x) ? py_real(x) : convert_to_float_slowly(x);
}

//: bool(x=, /) -> bool
static inline bool py_construct_bool(Value x) {
    return x != ABSENT && py_truth(x);
}

static NOT_INLINED Value absolute_value_slowly(Value x) {
    if (py_is_float(x)) {
        return py_float(fabs(py_double(x)));
    }
    if (py_is_int(x)) {
        return py_int_absolute(py_without_bool(x));
    }
    Value result = py_call_special(x, DUNDER_ABS, ABSENT, ABSENT);
    if (result == ABSENT) {
        py_fail(&py_type_error, "bad operand type for abs(): '%T'", x);
    }
    return result;
}

//: abs(x, /) -> ifnumber(x, int, float)
static inline Value py_abs(Value x) {
    if (py_is_small(x) && x != SMALL(LEAST_SMALL)) {
        return x < 0 ? 2 - x : x;
    }
    if (py_is_tagged_float(x)) {
        return py_float(fabs(py_untag_float(x)));
    }
    return absolute_value_slowly(x);
}

static bool is_implemented_result(Value result) {
    return result != ABSENT && result != PY_NOT_IMPLEMENTED;
}

static Value divmod_by_special_methods(Value x, Value y) {
    Value result = py_call_special(x, DUNDER_DIVMOD, y, ABSENT);
    if (!is_implemented_result(result) && py_type_of(x) != py_type_of(y)) {
        result = py_call_special(y, DUNDER_RDIVMOD, x, ABSENT);
    }
    if (!is_implemented_result(result)) {
        py_fail(&py_type_error, "unsupported operand type(s) for divmod(): '%T' and '%T'", x, y);
    }
    return result;
}

//: divmod(x, y, /) -> ifnumber(y, ifnumber(x, row(int, int), row(float, float)),
//:                             ifnumber(x, row(float, float), row(float, float)))
//:                    | ifnumber(x, drop(x), drop(x))
Value py_divmod(Value x, Value y) {
    if (py_is_int(x) && py_is_int(y)) {
        IntDivision division = py_int_divide(py_without_bool(x), py_without_bool(y));
        return py_pair(division.quotient, division.remainder);
    }
    if (!py_is_number(x) || !py_is_number(y)) {
        return divmod_by_special_methods(x, y);
    }
    double dividend = py_real(x);
    double divisor = py_real(y);
    if (divisor == 0) {
        py_fail(&py_zero_division_error, "float divmod()");
    }
    return py_pair(py_float(py_float_floor_divide(dividend, divisor)),
                   py_float(py_float_modulo(dividend, divisor)));
}

//: pow(base, exp, mod=) -> ifnumber(exp, ifnumber(base, int | unless(mod, float), float), float)
//:                         | ifnumber(base, drop(base), drop(base))
Value py_pow(Value base, Value exp, Value mod) {
    if (!py_is_given(mod)) {
        return py_binary(POWER, base, exp);
    }
    if (py_is_int(base) && py_is_int(exp) && py_is_int(mod)) {
        return py_int_power_modulo(py_without_bool(base), py_without_bool(exp),
                                   py_without_bool(mod));
    }
    Value result = py_call_special(base, DUNDER_POW, exp, mod);
    if (is_implemented_result(result)) {
        return result;
    }
    if (py_is_float(base) || py_is_float(exp) || py_is_float(mod)) {
        py_fail(&py_type_error, "pow() 3rd argument not allowed unless all arguments are integers");
    }
    py_fail(&py_type_error, "unsupported operand type(s) for ** or pow(): '%T', '%T', '%T'", base,
            exp, mod);
}

static Value round_int_to_digits(Value integer, int64_t digits) {
    if (digits >= 0) {
        return integer;
    }
    if (-digits > py_int_bit_length(integer)) {
        return SMALL(0);
    }
    Value unit = py_int_power(SMALL(10), SMALL(-digits));
    return py_int_multiply(py_int_divide_to_nearest(integer, unit), unit);
}

static double round_float_to_digits(double number, int64_t digits) {
    enum { MOST_USEFUL_DIGITS = 323, LEAST_USEFUL_DIGITS = -308 };

    if (!isfinite(number) || digits > MOST_USEFUL_DIGITS) {
        return number;
    }
    if (digits < LEAST_USEFUL_DIGITS) {
        return copysign(0, number);
    }
    double magnitude = py_decimal_to_float(py_round_scaled_float(number, (int)digits), -digits);
    if (isinf(magnitude)) {
        py_fail(&py_overflow_error, "rounded value too large to represent");
    }
    return copysign(magnitude, number);
}

static Value round_by_special_method(Value number, Value digits) {
    Value result = py_call_special(number, DUNDER_ROUND, digits, ABSENT);
    if (result == ABSENT) {
        py_fail(&py_type_error, "type %T doesn't define __round__ method", number);
    }
    return result;
}

//: round(number) -> ifnumber(number, int, int)
Value py_round_to_int(Value number) {
    if (py_is_float(number)) {
        return py_truncate_float(rint(py_double(number)));
    }
    return py_is_int(number) ? py_without_bool(number) : round_by_special_method(number, ABSENT);
}

//: round(number, ndigits=) -> ifnumber(number, int, float | unless(ndigits, int))
Value py_round(Value number, Value ndigits) {
    if (!py_is_given(ndigits)) {
        return py_round_to_int(number);
    }
    if (!py_is_number(number)) {
        return round_by_special_method(number, ndigits);
    }
    int64_t digits = py_clamped(py_require_int(ndigits));
    return py_is_int(number) ? round_int_to_digits(py_without_bool(number), digits)
                             : py_float(round_float_to_digits(py_double(number), digits));
}
