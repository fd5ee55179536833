// The operators on numbers of any mix of types.

#include "floats.h"

#include "../containers/containers.h"
#include "../text/text.h"

#include <errno.h>
#include <math.h>

// The remainder has the divisor's sign, and the quotient is the whole number that goes with it.
static inline double floored_remainder(double left, double right, double* quotient) {
    double remainder = fmod(left, right);
    *quotient = (left - remainder) / right;
    if (remainder == 0) {
        return copysign(0, right);
    }
    if ((right < 0) != (remainder < 0)) {
        *quotient -= 1;
        return remainder + right;
    }
    return remainder;
}

double py_float_modulo(double left, double right) {
    if (right == 0) {
        py_fail(&py_zero_division_error, "float modulo");
    }
    double quotient;
    return floored_remainder(left, right, &quotient);
}

double py_float_floor_divide(double left, double right) {
    if (right == 0) {
        py_fail(&py_zero_division_error, "float floor division by zero");
    }
    double quotient;
    floored_remainder(left, right, &quotient);
    if (quotient == 0) {
        return copysign(0, left / right);
    }
    double whole = floor(quotient);
    return quotient - whole > 0.5 ? whole + 1 : whole;
}

static NOT_INLINED double check_unusual_power(double base, double exponent, double power) {
    if (!isfinite(base) || !isfinite(exponent)) {
        return power;
    }
    if (base == 0) {
        py_fail(&py_zero_division_error, "0.0 cannot be raised to a negative power");
    }
    if (isnan(power)) {
        py_fail(&py_not_implemented_error,
                "a negative number to a fractional power is complex, and compiled programs have no "
                "complex numbers");
    }
    Value arguments[] = {SMALL(ERANGE), py_text("Numerical result out of range")};
    py_throw(py_new_exception(&py_overflow_error, py_tuple(2, arguments)));
}

double py_float_power(double base, double exponent) {
    double power = pow(base, exponent);
    return LIKELY(isfinite(power)) ? power : check_unusual_power(base, exponent, power);
}

static Value float_binary(Operator op, double left, double right) {
    double result;
    switch (op) {
    case ADD:
        result = left + right;
        break;
    case SUBTRACT:
        result = left - right;
        break;
    case MULTIPLY:
        result = left * right;
        break;
    case DIVIDE:
        if (right == 0) {
            py_fail(&py_zero_division_error, "float division by zero");
        }
        result = left / right;
        break;
    case FLOOR_DIVIDE:
        result = py_float_floor_divide(left, right);
        break;
    case MODULO:
        result = py_float_modulo(left, right);
        break;
    case POWER:
        result = py_float_power(left, right);
        break;
    default:
        return PY_NOT_IMPLEMENTED;
    }
    return py_float(result);
}

static Value shift_int(Operator op, Value integer, Value shift) {
    enum { LONGEST_SHIFT_BITS = 66 }; // Shorter ones fail too, but for lack of memory.

    if (py_is_negative(shift)) {
        py_fail(&py_value_error, "negative shift count");
    }
    if (op == SHIFT_RIGHT) {
        return py_int_shift_right(integer, py_clamped(shift));
    }
    if (!py_is_small(shift) && integer != SMALL(0) &&
        py_int_bit_length(shift) > LONGEST_SHIFT_BITS) {
        py_fail(&py_overflow_error, "too many digits in integer");
    }
    return py_int_shift_left(integer, py_clamped(shift));
}

static Value int_binary(Operator op, Value left, Value right) {
    switch (op) {
    case ADD:
        return py_int_add(left, right);
    case SUBTRACT:
        return py_int_subtract(left, right);
    case MULTIPLY:
        return py_int_multiply(left, right);
    case DIVIDE:
        return py_float(py_divide_ints_slowly(left, right));
    case FLOOR_DIVIDE:
        return py_int_divide(left, right).quotient;
    case MODULO:
        return py_int_modulo(left, right);
    case POWER:
        return py_is_negative(right) ? float_binary(op, py_real(left), py_real(right))
                                     : py_int_power(left, right);
    case SHIFT_LEFT:
    case SHIFT_RIGHT:
        return shift_int(op, left, right);
    case BIT_AND:
    case BIT_OR:
    case BIT_XOR:
        return py_int_bitwise(op, left, right);
    default:
        return PY_NOT_IMPLEMENTED;
    }
}

NOT_INLINED Value py_any_number_binary(Operator op, Value left, Value right) {
    if (py_is_int(left) && py_is_int(right)) {
        Value result = int_binary(op, py_without_bool(left), py_without_bool(right));
        bool is_logical = op >= BIT_AND && py_is_bool(left) && py_is_bool(right);
        return is_logical ? py_bool(result == SMALL(1)) : result;
    }
    if (!py_is_number(left) || !py_is_number(right) || op > POWER || op == MATRIX_MULTIPLY) {
        return PY_NOT_IMPLEMENTED;
    }
    return float_binary(op, py_real(left), py_real(right));
}

// Each path ends in a call, so that this needs no stack frame.
Value py_number_binary(Operator op, Value left, Value right) {
    if (py_is_tagged_float(left)) {
        if (py_is_tagged_float(right)) {
            return float_binary(op, py_untag_float(left), py_untag_float(right));
        }
        if (py_is_small(right)) {
            return float_binary(op, py_untag_float(left), (double)py_untag(right));
        }
    } else if (py_is_tagged_float(right) && py_is_small(left)) {
        return float_binary(op, (double)py_untag(left), py_untag_float(right));
    }
    return py_two_limb_binary(op, left, right);
}

Value py_number_unary(Name special, Value operand) {
    if (py_is_float(operand) && special != DUNDER_INVERT) {
        return special == DUNDER_NEG ? py_float(-py_double(operand)) : operand;
    }
    if (!py_is_int(operand)) {
        return PY_NOT_IMPLEMENTED;
    }
    Value integer = py_without_bool(operand);
    if (special == DUNDER_INVERT) {
        return py_int_subtract(SMALL(-1), integer);
    }
    return special == DUNDER_NEG ? py_int_negate(integer) : integer;
}
