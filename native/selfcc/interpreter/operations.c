#include "operations.h"

#include "faults.h"

Word word_of(ValueType type, uint64_t bits) {
    return (Word){type == VALUE_I32 ? (uint64_t)extend_integer((int64_t)bits, 4, true) : bits, 0};
}

static Real real_in(ValueType type, Word word) {
    return unpack_real(word, format_of_float(type));
}

static Word word_of_real(ValueType type, Real real) {
    return pack_real(real, format_of_float(type));
}

bool condition_holds(const Value* value, Word left, Word right) {
    ValueType type = value->operands[0]->type;
    if (is_float(type)) {
        return compare_floats(value->condition, real_in(type, left), real_in(type, right));
    }
    return compare_integers(value->condition, width_of(type), value->is_signed, (int64_t)left.low,
                            (int64_t)right.low);
}

static uint64_t operate_on_integers(const Value* value, uint64_t left, uint64_t right) {
    int64_t result;
    switch (value->op) {
    case OP_NEGATE:
        return 0 - left;
    case OP_EXTEND:
        return (uint64_t)extend_integer((int64_t)left, value->width, value->is_signed);
    case OP_TRUNCATE:
        return left;
    case OP_SWAP_BYTES:
    case OP_LEADING_ZEROS:
    case OP_TRAILING_ZEROS:
        return (uint64_t)compute_on_bits(value->op, width_of(value->type), (int64_t)left);
    default:
        if (!compute_integers(value->op, width_of(value->type), value->is_signed, (int64_t)left,
                              (int64_t)right, &result)) {
            fault("%s", right == 0 ? "division by zero" : "the quotient is too large for its type");
        }
        return (uint64_t)result;
    }
}

// Only the sign changes, even of a NaN.
static Word negated_float(ValueType type, Word word) {
    Word sign = word_of_real(type, special_real(REAL_ZERO, true));
    return (Word){word.low ^ sign.low, word.high ^ sign.high};
}

Word operate(const Value* value, Word left, Word right) {
    ValueType type = value->type;
    ValueType from = value->operands[0]->type;
    switch (value->op) {
    case OP_COMPARE:
        return (Word){condition_holds(value, left, right), 0};
    case OP_REINTERPRET:
        return word_of(type, left.low);
    case OP_ABSOLUTE:
        return (Word){left.low & (type == VALUE_F32 ? INT32_MAX : INT64_MAX), 0};
    case OP_SQUARE_ROOT:
        return square_root(type, left);
    case OP_INTEGER_TO_FLOAT:
        return word_of_real(type, real_of_integer(left.low, true));
    case OP_FLOAT_TO_INTEGER:
        return word_of(type, integer_of_real(real_in(from, left), 8 * width_of(type), true));
    case OP_CONVERT_FLOAT:
        return word_of_real(type, real_in(from, left));
    default:
        break;
    }
    if (!is_float(type)) {
        return word_of(type, operate_on_integers(value, left.low, right.low));
    }
    if (value->op == OP_NEGATE) {
        return negated_float(type, left);
    }
    return word_of_real(type,
                        compute_floats(value->op, type, real_in(type, left), real_in(type, right)));
}

// As on paper: each two bits of the number give one of the root.
Word square_root(ValueType type, Word number) {
    enum { ROOT_BITS = 66 }; // Enough to round an F80.

    Real real = real_in(type, number);
    if (real.is_negative && real.kind != REAL_ZERO) {
        return word_of_real(type, special_real(REAL_NAN, true));
    }
    if (real.kind != REAL_FINITE) {
        return number;
    }
    bool is_odd = real.exponent % 2 != 0;
    Bits128 digits = is_odd ? real.mantissa : bits_right(real.mantissa, 1);
    Bits128 root = {0};
    Bits128 rest = {0};
    for (int bit = 0; bit < ROOT_BITS; bit++) {
        rest = bits_left(rest, 2);
        rest.low |= digits.high >> 62;
        digits = bits_left(digits, 2);
        Bits128 trial = bits_left(root, 2);
        trial.low |= 1;
        root = bits_left(root, 1);
        if (!are_fewer_bits(rest, trial)) {
            rest = difference_of_bits(rest, trial);
            root.low |= 1;
        }
    }
    root.low |= rest.low || rest.high;
    int exponent = (real.exponent - is_odd) / 2;
    return word_of_real(type, scaled_real(false, root, exponent - (ROOT_BITS - 1)));
}
