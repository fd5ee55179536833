// The type float.

#include "floats.h"

#include <math.h>

Value py_new_float_object(double number) {
    FloatObject* object = py_allocate_plain(sizeof(FloatObject));
    object->type = &py_float_type;
    object->number = number;
    return VALUE_OF(object);
}

// Containers tell NaNs apart by identity. These are no objects, so each gets a number instead.
double py_new_nan(void) {
    static uint64_t count;
    return (FloatBits){.bits = (FloatBits){.number = NAN}.bits | ++count}.number;
}

Value py_special_as_float(Value value) {
    Value result = py_call_special(value, DUNDER_FLOAT, ABSENT, ABSENT);
    if (result == ABSENT) {
        Value index = py_as_int(value);
        return index == ABSENT ? ABSENT : py_float(py_int_to_float(index));
    }
    if (!py_is_float(result)) {
        py_fail(&py_type_error, "%T.__float__ returned non-float (type %T)", value, result);
    }
    return result;
}

double py_real_slowly(Value value) {
    if (py_is_int(value)) {
        return py_is_small(value) ? (double)py_untag(value)
                                  : py_int_to_float(py_without_bool(value));
    }
    Value number = py_is_float(value) ? value : py_special_as_float(value);
    if (number == ABSENT) {
        py_fail(&py_type_error, "must be real number, not %T", value);
    }
    return py_is_tagged_float(number) ? py_untag_float(number) : AS(FloatObject, number)->number;
}

// Rounding keeps the order, so only an int that rounds to the float itself needs a closer look.
static int compare_int_with_float(Value integer, double number) {
    if (isinf(number)) {
        return number < 0 ? 1 : -1;
    }
    double rounded =
        py_is_small(integer) ? (double)py_untag(integer) : py_scaled_int_to_float(integer, 0);
    if (rounded != number) {
        return rounded < number ? -1 : 1;
    }
    return py_compare_ints(integer, py_truncate_float(number));
}

// The int's `compare` comes here too, so either operand may be the float.
static Value compare_float(Value self, Value other, Comparison how) {
    bool is_self_float = py_is_float(self);
    double number = py_double(is_self_float ? self : other);
    Value second = py_without_bool(is_self_float ? other : self);
    bool is_unordered = isnan(number);
    int order;
    if (py_is_float(second)) {
        double second_number = py_double(second);
        is_unordered |= isnan(second_number) != 0;
        order = (number > second_number) - (number < second_number);
    } else if (py_is_int(second)) {
        order = is_unordered ? 0 : compare_int_with_float(second, number);
        order = is_self_float ? -order : order;
    } else {
        return PY_NOT_IMPLEMENTED;
    }
    return py_bool(is_unordered ? how == NOT_EQUAL : py_order_satisfies(order, how));
}

// Modulo 2^61 - 1, to multiply by a power of two is to rotate 61 bits. A NaN hashes by its bits.
static int64_t hash_float(Value self) {
    enum { HASH_OF_INFINITY = 314159 };

    double number = py_double(self);
    if (isinf(number)) {
        return py_hash_of_residue(HASH_OF_INFINITY, number < 0);
    }
    FloatParts parts = py_float_parts(number);
    int turn = (parts.exponent % NUMBER_HASH_BITS + NUMBER_HASH_BITS) % NUMBER_HASH_BITS;
    Limb residue = (parts.mantissa << turn & NUMBER_HASH_MODULUS) |
                   parts.mantissa >> (NUMBER_HASH_BITS - turn);
    return py_hash_of_residue(residue, number < 0);
}

//: class float
Type py_float_type = {.type = &py_type_type,
                      .name = "float",
                      .repr = py_append_float_repr,
                      .hash = hash_float,
                      .compare = compare_float};
