#include "arithmetic.h"

#include <string.h>

enum { BYTES_OF_F80 = 10 };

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
    default:
        return false;
    }
    *result = extend_integer((int64_t)bits, width, is_signed);
    return true;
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

bool compare_floats(Condition condition, long double left, long double right) {
    bool is_less = left < right;
    return holds(condition, is_less, left == right, left > right);
}

long double round_to_type(ValueType type, long double value) {
    if (type == VALUE_F32) {
        return (float)value;
    }
    return type == VALUE_F64 ? (double)value : value;
}

static double compute_doubles(Opcode op, double left, double right) {
    switch (op) {
    case OP_ADD:
        return left + right;
    case OP_SUBTRACT:
        return left - right;
    case OP_MULTIPLY:
        return left * right;
    default:
        return left / right;
    }
}

long double compute_floats(Opcode op, ValueType type, long double left, long double right) {
    // Rounding twice is harmless from double to float, but not from long double to double.
    if (type != VALUE_F80) {
        return round_to_type(type, compute_doubles(op, (double)left, (double)right));
    }
    switch (op) {
    case OP_ADD:
        return left + right;
    case OP_SUBTRACT:
        return left - right;
    case OP_MULTIPLY:
        return left * right;
    default:
        return left / right;
    }
}

// By its sign bit: tcc, as a seed, would subtract from zero, and that leaves a NaN's sign alone.
long double negate_float(long double value) {
    ((unsigned char*)&value)[BYTES_OF_F80 - 1] ^= 0x80;
    return value;
}

void encode_float(ValueType type, long double value, char* bytes) {
    if (type == VALUE_F32) {
        float narrow = (float)value;
        memcpy(bytes, &narrow, sizeof narrow);
    } else if (type == VALUE_F64) {
        double narrow = (double)value;
        memcpy(bytes, &narrow, sizeof narrow);
    } else {
        // The host's padding is arbitrary, and must not reach the output.
        memset(bytes, 0, (size_t)width_of(type));
        memcpy(bytes, &value, BYTES_OF_F80);
    }
}

int64_t bits_of_float(ValueType type, long double value) {
    char bytes[16];
    encode_float(type, value, bytes);
    return (int64_t)read_integer(bytes, width_of(type));
}

long double float_of_bits(ValueType type, int64_t bits) {
    union {
        int64_t bits;
        float narrow;
        double wide;
    } pun = {bits};

    return type == VALUE_F32 ? pun.narrow : pun.wide;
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
