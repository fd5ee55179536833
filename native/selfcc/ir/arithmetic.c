#include "arithmetic.h"

int64_t extend_integer(int64_t value, int width, bool is_signed) {
    if (width >= 8) {
        return value;
    }
    uint64_t range = (uint64_t)1 << (8 * width);
    uint64_t low = (uint64_t)value & (range - 1);
    return (int64_t)(is_signed && low >= range / 2 ? low - range : low);
}

static bool divide(Opcode op, int width, bool is_signed, int64_t left, int64_t right,
                   uint64_t* result) {
    int64_t most_negative = extend_integer((int64_t)((uint64_t)1 << (8 * width - 1)), width, true);
    if (right == 0 || (is_signed && left == most_negative && right == -1)) {
        return false;
    }
    if (is_signed) {
        *result = (uint64_t)(op == OP_DIVIDE ? left / right : left % right);
    } else {
        *result =
            op == OP_DIVIDE ? (uint64_t)left / (uint64_t)right : (uint64_t)left % (uint64_t)right;
    }
    return true;
}

// The factors are extended already.
static uint64_t upper_half_of_product(int width, bool is_signed, uint64_t left, uint64_t right) {
    if (width < 8) {
        return left * right >> 8 * width;
    }
    uint64_t upper = product_of_words(left, right).high;
    if (is_signed) {
        // Read without its sign, a negative factor is 2^64 too large.
        upper -= (left >> 63 ? right : 0) + (right >> 63 ? left : 0);
    }
    return upper;
}

bool compute_integers(Opcode op, int width, bool is_signed, int64_t left, int64_t right,
                      int64_t* result) {
    left = extend_integer(left, width, is_signed);
    right = extend_integer(right, width, is_signed);
    uint64_t bits = (uint64_t)left;
    int count = (int)(right & (8 * width - 1));
    switch (op) {
    case OP_ADD:
        bits += (uint64_t)right;
        break;
    case OP_SUBTRACT:
        bits -= (uint64_t)right;
        break;
    case OP_MULTIPLY:
        bits *= (uint64_t)right;
        break;
    case OP_MULTIPLY_HIGH:
        bits = upper_half_of_product(width, is_signed, bits, (uint64_t)right);
        break;
    case OP_DIVIDE:
    case OP_REMAINDER:
        if (!divide(op, width, is_signed, left, right, &bits)) {
            return false;
        }
        break;
    case OP_AND:
        bits &= (uint64_t)right;
        break;
    case OP_OR:
        bits |= (uint64_t)right;
        break;
    case OP_XOR:
        bits ^= (uint64_t)right;
        break;
    case OP_SHIFT_LEFT:
        bits <<= count;
        break;
    case OP_SHIFT_RIGHT:
        bits = is_signed && left < 0 ? ~(~bits >> count) : bits >> count;
        break;
    case OP_ROTATE_RIGHT:
        bits = count == 0 ? bits : bits >> count | bits << (8 * width - count);
        break;
    default:
        return false;
    }
    *result = extend_integer((int64_t)bits, width, is_signed);
    return true;
}

int64_t compute_on_bits(Opcode op, int width, int64_t operand) {
    uint64_t bits = (uint64_t)operand;
    uint64_t result = 0;
    if (op == OP_SWAP_BYTES) {
        for (int byte = 0; byte < width; byte++) {
            result = result << 8 | (bits >> 8 * byte & 0xFF);
        }
        return (int64_t)result;
    }
    uint64_t last = 8 * (uint64_t)width - 1;
    while (result <= last && !(bits >> (op == OP_LEADING_ZEROS ? last - result : result) & 1)) {
        result++;
    }
    return (int64_t)result;
}

static bool holds(Condition condition, bool is_less, bool is_equal, bool is_greater) {
    switch (condition) {
    case EQUAL:
        return is_equal;
    case NOT_EQUAL:
        return !is_equal;
    case LESS:
        return is_less;
    case GREATER_EQUAL:
        return is_greater || is_equal;
    case GREATER:
        return is_greater;
    default:
        return is_less || is_equal;
    }
}

bool compare_integers(Condition condition, int width, bool is_signed, int64_t left, int64_t right) {
    left = extend_integer(left, width, is_signed);
    right = extend_integer(right, width, is_signed);
    bool is_less = is_signed ? left < right : (uint64_t)left < (uint64_t)right;
    return holds(condition, is_less, left == right, !is_less && left != right);
}

bool compare_floats(Condition condition, Real left, Real right) {
    RealOrder order = order_of_reals(left, right);
    return holds(condition, order == REAL_IS_LESS, order == REAL_IS_EQUAL,
                 order == REAL_IS_GREATER);
}

RealFormat format_of_float(ValueType type) {
    if (is_wide_float(type)) {
        return type == VALUE_F80 ? X87_EXTENDED : BINARY128;
    }
    return type == VALUE_F32 ? BINARY32 : BINARY64;
}

Real round_to_type(ValueType type, Real value) {
    return unpack_real(pack_real(value, format_of_float(type)), format_of_float(type));
}

static Real compute_unrounded(Opcode op, Real left, Real right) {
    switch (op) {
    case OP_ADD:
        return sum_of_reals(left, right);
    case OP_SUBTRACT:
        return sum_of_reals(left, negated_real(right));
    case OP_MULTIPLY:
        return product_of_reals(left, right);
    default:
        return quotient_of_reals(left, right);
    }
}

// IEEE 754 leaves the sign of a NaN open. For every target, these are the ones that x86 gives.
Real compute_floats(Opcode op, ValueType type, Real left, Real right) {
    if (left.kind == REAL_NAN || right.kind == REAL_NAN) {
        return left.kind == REAL_NAN ? left : right;
    }
    Real result = compute_unrounded(op, left, right);
    result.is_negative |= result.kind == REAL_NAN;
    return round_to_type(type, result);
}

void encode_float(ValueType type, Real value, char* bytes) {
    Bits128 bits = pack_real(value, format_of_float(type));
    write_integer(bytes, bits.low, (int)smaller(width_of(type), 8));
    if (is_wide_float(type)) {
        write_integer(bytes + 8, bits.high, 8);
    }
}

int64_t bits_of_float(ValueType type, Real value) {
    return (int64_t)pack_real(value, format_of_float(type)).low;
}

Real float_of_bits(ValueType type, int64_t bits) {
    return unpack_real((Bits128){(uint64_t)bits, 0}, format_of_float(type));
}

int exact_log2(uint64_t value) {
    if (value == 0 || (value & (value - 1)) != 0) {
        return -1;
    }
    int log = 0;
    while (value >> log > 1) {
        log++;
    }
    return log;
}
