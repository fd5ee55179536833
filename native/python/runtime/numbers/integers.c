// The types int and bool, and conversions between ints and C's integers.

#include "floats.h"

#include "../text/text.h"

BigInt* py_new_big_int(int64_t count) {
    BigInt* big =
        py_allocate_plain(sizeof(BigInt) + (size_t)(count < 2 ? 2 : count) * sizeof(Limb));
    big->type = &py_int_type;
    big->signed_count = count;
    return big;
}

Value py_finish_int(BigInt* big, bool is_negative) {
    int64_t count = big->signed_count;
    while (count > 1 && big->limbs[count - 1] == 0) {
        count--;
    }
    if (count <= 1 && big->limbs[0] <= (Limb)LARGEST_SMALL + is_negative) {
        int64_t magnitude = (int64_t)big->limbs[0];
        return SMALL(is_negative ? -magnitude : magnitude);
    }
    big->signed_count = is_negative ? -count : count;
    return VALUE_OF(big);
}

Value py_int_of_limbs(const Limb* limbs, int64_t count, bool is_negative) {
    BigInt* big = py_new_big_int(count);
    for (int64_t index = 0; index < count; index++) {
        big->limbs[index] = limbs[index];
    }
    return py_finish_int(big, is_negative);
}

Value py_int_slowly(int64_t integer) {
    BigInt* big = py_new_big_int(1);
    big->limbs[0] = py_magnitude(integer);
    return py_finish_int(big, integer < 0);
}

Value py_as_int(Value value) {
    if (py_is_int(value)) {
        return py_without_bool(value);
    }
    Value index = py_call_special(value, DUNDER_INDEX, ABSENT, ABSENT);
    if (index != ABSENT && !py_is_int(index)) {
        py_fail(&py_type_error, "__index__ returned non-int (type %T)", index);
    }
    return py_without_bool(index);
}

Value py_require_int(Value value) {
    Value integer = py_as_int(value);
    if (integer == ABSENT) {
        py_fail(&py_type_error, "'%T' object cannot be interpreted as an integer", value);
    }
    return integer;
}

int64_t py_index_slowly(Value value) {
    IntView view;
    py_view_int(&view, py_require_int(value));
    Limb magnitude = view.limbs[0];
    if (view.count > 1 || magnitude > (Limb)INT64_MAX + view.is_negative) {
        py_fail(&py_overflow_error, "Python int too large to convert to C ssize_t");
    }
    return view.is_negative ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
}

bool py_is_negative(Value integer) {
    return py_is_object(integer) ? AS(BigInt, integer)->signed_count < 0 : integer < 0;
}

int64_t py_clamped(Value integer) {
    if (!py_is_object(integer)) {
        return py_untag(py_without_bool(integer));
    }
    return py_is_negative(integer) ? LEAST_SMALL : LARGEST_SMALL;
}

bool py_int_is_odd(Value integer) {
    return py_is_small(integer) ? py_untag(integer) & 1 : AS(BigInt, integer)->limbs[0] & 1;
}

//: int.bit_length(self) -> int
int64_t py_int_bit_length(Value self) {
    IntView view;
    py_view_int(&view, py_without_bool(self));
    int64_t last = view.count - 1;
    return last < 0 ? 0 : last * LIMB_BITS + py_limb_bit_length(view.limbs[last]);
}

int py_compare_magnitudes(const IntView* left, const IntView* right) {
    if (left->count != right->count) {
        return left->count < right->count ? -1 : 1;
    }
    for (int64_t index = left->count - 1; index >= 0; index--) {
        if (left->limbs[index] != right->limbs[index]) {
            return left->limbs[index] < right->limbs[index] ? -1 : 1;
        }
    }
    return 0;
}

int py_compare_ints(Value left, Value right) {
    if (py_is_small(left & right)) {
        return (left > right) - (left < right);
    }
    IntView left_view;
    IntView right_view;
    py_view_int(&left_view, left);
    py_view_int(&right_view, right);
    bool have_one_sign = left_view.is_negative == right_view.is_negative;
    int order = have_one_sign ? py_compare_magnitudes(&left_view, &right_view) : 1;
    return left_view.is_negative ? -order : order;
}

static Value compare_int(Value self, Value other, Comparison how) {
    if (py_is_int(other)) {
        int order = py_compare_ints(py_without_bool(self), py_without_bool(other));
        return py_bool(py_order_satisfies(order, how));
    }
    return py_is_float(other) ? py_float_type.compare(self, other, how) : PY_NOT_IMPLEMENTED;
}

static Limb hash_residue(Limb limb) {
    Limb folded = (limb & NUMBER_HASH_MODULUS) + (limb >> NUMBER_HASH_BITS);
    return folded >= NUMBER_HASH_MODULUS ? folded - NUMBER_HASH_MODULUS : folded;
}

// CPython keeps -1 for errors.
int64_t py_hash_of_residue(Limb residue, bool is_negative) {
    int64_t hash = is_negative ? -(int64_t)residue : (int64_t)residue;
    return hash == -1 ? -2 : hash;
}

static int64_t hash_int(Value self) {
    IntView view;
    py_view_int(&view, py_without_bool(self));
    Limb residue = 0;
    for (int64_t index = view.count - 1; index >= 0; index--) {
        Limb carried = hash_residue(residue << (LIMB_BITS - NUMBER_HASH_BITS));
        residue = hash_residue(carried + hash_residue(view.limbs[index]));
    }
    return py_hash_of_residue(residue, view.is_negative);
}

static void append_int_repr(Builder* out, Value self) {
    if (py_is_negative(self)) {
        py_append_character(out, '-');
    }
    py_append_int_in_decimal(out, self);
}

static void append_bool_repr(Builder* out, Value self) {
    py_append_utf8(out, self == PY_TRUE ? "True" : "False");
}

//: class int
Type py_int_type = {.type = &py_type_type,
                    .name = "int",
                    .repr = append_int_repr,
                    .hash = hash_int,
                    .compare = compare_int};

//: class bool
Type py_bool_type = {.type = &py_type_type,
                     .name = "bool",
                     .base = &py_int_type,
                     .repr = append_bool_repr,
                     .hash = hash_int,
                     .compare = compare_int};
