// Shifts and bit operations, for which a negative int is in two's complement without end.

#include "integers.h"

Value py_int_shift_left(Value integer, int64_t shift) {
    if (integer == SMALL(0)) {
        return integer;
    }
    IntView view;
    py_view_int(&view, integer);
    if (py_is_small(integer) && py_limb_bit_length(view.only_limb) + shift < LIMB_BITS) {
        return py_int(py_untag(integer) * ((int64_t)1 << shift));
    }
    int64_t whole_limbs = shift / LIMB_BITS;
    BigInt* shifted = py_new_big_int(whole_limbs + view.count + 1);
    Limb* moved = shifted->limbs + whole_limbs;
    moved[view.count] = py_shift_limbs_left(moved, view.limbs, view.count, shift % LIMB_BITS);
    return py_finish_int(shifted, view.is_negative);
}

// The position is within its limbs.
bool py_has_bits_below(const IntView* view, int64_t position) {
    int64_t index = position / LIMB_BITS;
    Limb bits = view->limbs[index] & (((Limb)1 << position % LIMB_BITS) - 1);
    while (bits == 0 && index > 0) {
        bits = view->limbs[--index];
    }
    return bits != 0;
}

Value py_int_shift_right(Value integer, int64_t shift) {
    if (py_is_small(integer)) {
        return SMALL(py_untag(integer) >> (shift < LIMB_BITS ? shift : LIMB_BITS - 1));
    }
    IntView view;
    py_view_int(&view, integer);
    int64_t whole_limbs = shift / LIMB_BITS;
    int64_t count = view.count - whole_limbs;
    if (count <= 0) {
        return SMALL(view.is_negative ? -1 : 0);
    }
    BigInt* shifted = py_new_big_int(count);
    py_shift_limbs_right(shifted->limbs, view.limbs + whole_limbs, count, shift % LIMB_BITS);
    Value truncated = py_finish_int(shifted, view.is_negative);
    bool rounds_down = view.is_negative && py_has_bits_below(&view, shift);
    return rounds_down ? py_int_subtract(truncated, SMALL(1)) : truncated;
}

// Turns a magnitude into two's complement, or back, a limb at a time: inverts it and adds one.
typedef struct {
    Limb sign_bits;
    Limb carry;
} Complementer;

static inline Complementer complementer_for(bool is_negative) {
    return (Complementer){0 - (Limb)is_negative, is_negative};
}

static inline Limb complement_limb(Complementer* complementer, Limb limb) {
    Limb result = (limb ^ complementer->sign_bits) + complementer->carry;
    complementer->carry &= limb == 0;
    return result;
}

static int64_t limbs_of_bitwise(Operator op, const IntView* left, const IntView* right) {
    const IntView* longer = left->count >= right->count ? left : right;
    const IntView* shorter = longer == left ? right : left;
    if (op == BIT_AND && !shorter->is_negative) {
        return shorter->count;
    }
    return longer->count + (left->is_negative || right->is_negative);
}

Value py_int_bitwise(Operator op, Value left, Value right) {
    if (py_is_small(left & right)) {
        return (Value)py_combine_limbs(op, (Limb)left, (Limb)right) | 1;
    }
    IntView left_view;
    IntView right_view;
    py_view_int(&left_view, left);
    py_view_int(&right_view, right);
    bool is_negative = py_combine_limbs(op, left_view.is_negative, right_view.is_negative);
    Complementer from_left = complementer_for(left_view.is_negative);
    Complementer from_right = complementer_for(right_view.is_negative);
    Complementer to_result = complementer_for(is_negative);
    int64_t count = limbs_of_bitwise(op, &left_view, &right_view);
    BigInt* result = py_new_big_int(count);
    for (int64_t index = 0; index < count; index++) {
        Limb left_limb = complement_limb(&from_left, py_limb_at(&left_view, index));
        Limb right_limb = complement_limb(&from_right, py_limb_at(&right_view, index));
        result->limbs[index] =
            complement_limb(&to_result, py_combine_limbs(op, left_limb, right_limb));
    }
    return py_finish_int(result, is_negative);
}

//: int.bit_count(self) -> int
int64_t py_int_bit_count(Value self) {
    IntView view;
    py_view_int(&view, py_without_bool(self));
    int64_t count = 0;
    for (int64_t index = 0; index < view.count; index++) {
        // Counts in every two bits, then four, then eight; the product adds up the bytes.
        Limb bits = view.limbs[index];
        bits -= bits >> 1 & 0x5555555555555555;
        bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
        bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
        count += (int64_t)(bits * 0x0101010101010101 >> 56);
    }
    return count;
}
