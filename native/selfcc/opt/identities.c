// Algebra, such as x + 0 = x. Each `simplify_` function returns a value to use instead, or null; it
// may also change the value in place.

#include "../ir/arithmetic.h"
#include "constant_data.h"
#include "passes.h"

static bool is_with_constant(const Value* value, Opcode op) {
    return value->op == op && value->operands[1]->op == OP_CONSTANT;
}

static void move_constant_right(Value* value) {
    if (value->operands[0]->op == OP_CONSTANT) {
        swap_operands(value);
    }
}

// (x op a) op b = x op (a op b)
static void gather_constants(Value* value) {
    const Value* inner = value->operands[0];
    if (!is_commutative(value->op) || !is_with_constant(inner, value->op)) {
        return;
    }
    int64_t both;
    compute_integers(value->op, 8, true, inner->operands[1]->integer, value->operands[1]->integer,
                     &both);
    value->operands[0] = inner->operands[0];
    value->operands[1] = constant(value->type, both);
    value->cannot_wrap &= inner->cannot_wrap && value->operands[1]->integer == both;
}

// Whether the value is unchanged by that extension.
static bool is_already_extended(const Value* value, int width, bool is_signed) {
    if (value->op == OP_COMPARE) {
        return true;
    }
    if (is_with_constant(value, OP_AND)) {
        int64_t mask = value->operands[1]->integer;
        return mask >= 0 && extend_integer(mask, width, is_signed) == mask;
    }
    if (is_with_constant(value, OP_SHIFT_RIGHT) && !value->is_signed && value->type == VALUE_I32) {
        return 32 - (value->operands[1]->integer & 31) + is_signed <= 8 * (int64_t)width;
    }
    if (value->op != OP_EXTEND && value->op != OP_LOAD) {
        return false;
    }
    return value->is_signed == is_signed ? value->width <= width
                                         : !value->is_signed && value->width < width;
}

static Value* simplify_mask(Value* left, Value* mask) {
    if (mask->integer == 0) {
        return mask;
    }
    bool keeps_all = mask->integer == -1 ||
                     (mask->integer == UINT8_MAX && is_already_extended(left, 1, false)) ||
                     (mask->integer == UINT16_MAX && is_already_extended(left, 2, false));
    return keeps_all ? left : NULL;
}

static Value* simplify_with_constant(Value* value) {
    if (value->op == OP_SUBTRACT) {
        value->op = OP_ADD;
        value->cannot_wrap &= value->operands[1]->integer != INT32_MIN;
        value->operands[1] =
            constant(value->type, (int64_t)(0 - (uint64_t)value->operands[1]->integer));
    }
    gather_constants(value);
    Value* left = value->operands[0];
    Value* right = value->operands[1];
    switch (value->op) {
    case OP_ADD:
        if (is_address(left)) {
            return address_plus(left, right->integer);
        }
        return right->integer == 0 ? left : NULL;
    case OP_OR:
    case OP_XOR:
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        return right->integer == 0 ? left : NULL;
    case OP_AND:
        return simplify_mask(left, right);
    case OP_DIVIDE:
        return right->integer == 1 ? left : NULL;
    case OP_MULTIPLY:
        if (right->integer == 0 || right->integer == 1) {
            return right->integer == 0 ? right : left;
        }
        if (exact_log2((uint64_t)right->integer) > 0) {
            value->op = OP_SHIFT_LEFT;
            value->operands[1] = constant(VALUE_I32, exact_log2((uint64_t)right->integer));
        }
        return NULL;
    default:
        return NULL;
    }
}

// Whether `other` is `bits - count`.
static bool is_rest_of(const Value* other, const Value* count, int bits) {
    if (other->op == OP_CONSTANT && count->op == OP_CONSTANT) {
        return count->integer > 0 && count->integer < bits &&
               other->integer == bits - count->integer;
    }
    return other->op == OP_SUBTRACT && is_constant(other->operands[0], bits) &&
           other->operands[1] == count;
}

// x >> n | x << (32 - n)
static void recognize_rotation(Value* value) {
    bool is_left_first = value->operands[0]->op == OP_SHIFT_LEFT;
    const Value* up = value->operands[!is_left_first];
    const Value* down = value->operands[is_left_first];
    if (up->op != OP_SHIFT_LEFT || down->op != OP_SHIFT_RIGHT || down->is_signed ||
        up->operands[0] != down->operands[0]) {
        return;
    }
    int bits = 8 * width_of(value->type);
    if (is_rest_of(up->operands[1], down->operands[1], bits) ||
        is_rest_of(down->operands[1], up->operands[1], bits)) {
        value->op = OP_ROTATE_RIGHT;
        value->operands[0] = down->operands[0];
        value->operands[1] = down->operands[1];
    }
}

static Value* simplify_integers(Value* value) {
    if (is_commutative(value->op)) {
        move_constant_right(value);
    }
    const Value* left = value->operands[0];
    const Value* right = value->operands[1];
    if (right->op == OP_CONSTANT) {
        return simplify_with_constant(value);
    }
    if ((value->op == OP_SUBTRACT || value->op == OP_XOR) && left == right) {
        return constant(value->type, 0);
    }
    if (value->op == OP_SUBTRACT && left->op == OP_ADD && left->operands[0] == right) {
        return left->operands[1];
    }
    if (value->op == OP_OR || value->op == OP_XOR) {
        recognize_rotation(value);
    }
    return NULL;
}

// The reciprocal of a power of two is exact.
static void simplify_float_division(Value* value) {
    Real divisor = float_of_bits(value->type, value->operands[1]->integer);
    bool is_power_of_two =
        divisor.kind == REAL_FINITE && divisor.mantissa.low == 0 && divisor.mantissa.high << 1 == 0;
    if (is_power_of_two && divisor.exponent > -100 && divisor.exponent < 100) {
        divisor.exponent = -divisor.exponent;
        value->op = OP_MULTIPLY;
        value->operands[1] = constant(value->type, bits_of_float(value->type, divisor));
    }
}

// For a user that looks only at the low `width` bytes.
static Value* without_extension(Value* value, int width) {
    bool changes_only_the_rest =
        (value->op == OP_EXTEND && value->type == VALUE_I32 && value->width >= width) ||
        (is_with_constant(value, OP_AND) &&
         extend_integer(value->operands[1]->integer, width, true) == -1);
    return changes_only_the_rest ? value->operands[0] : value;
}

static Value* simplify_extension(Value* value) {
    Value* operand = value->operands[0];
    if (value->type == VALUE_I32 && is_already_extended(operand, value->width, value->is_signed)) {
        return operand;
    }
    // Without a sign, extending is often free.
    if (value->width == 4 && is_already_extended(operand, 2, false)) {
        value->is_signed = false;
    }
    value->operands[0] = without_extension(operand, value->width);
    return NULL;
}

// (a < b) != 0 is a < b.
static void simplify_condition(Value* value) {
    move_constant_right(value);
    const Value* inner = value->operands[0];
    if (inner->op != OP_COMPARE || !is_constant(value->operands[1], 0)) {
        return;
    }
    bool can_be_reversed = !is_float(inner->operands[0]->type);
    if (value->condition == NOT_EQUAL || (value->condition == EQUAL && can_be_reversed)) {
        value->condition =
            value->condition == EQUAL ? opposite_of(inner->condition) : inner->condition;
        value->is_signed = inner->is_signed;
        value->operands[0] = inner->operands[0];
        value->operands[1] = inner->operands[1];
    }
}

static void absorb_offset(Value* access) {
    const Value* address = access->operands[0];
    if (is_with_constant(address, OP_ADD) && is_small_offset(address->operands[1]->integer) &&
        is_small_offset(access->integer)) {
        access->integer += address->operands[1]->integer;
        access->operands[0] = address->operands[0];
    }
}

Value* apply_identities(Value* value) {
    const Value* first = value->operand_count > 0 ? value->operands[0] : NULL;
    switch (value->op) {
    case OP_COMPARE:
    case OP_BRANCH:
        simplify_condition(value);
        return NULL;
    case OP_LOAD:
        absorb_offset(value);
        return load_constant(value);
    case OP_STORE:
        absorb_offset(value);
        value->operands[1] = without_extension(value->operands[1], value->width);
        return NULL;
    case OP_EXTEND:
        return simplify_extension(value);
    case OP_TRUNCATE:
        return first->op == OP_EXTEND && first->width == 4 ? first->operands[0] : NULL;
    case OP_REINTERPRET:
        return first->op == OP_REINTERPRET ? first->operands[0] : NULL;
    default:
        break;
    }
    if (is_float(value->type) && is_with_constant(value, OP_DIVIDE)) {
        simplify_float_division(value);
    }
    return is_pure(value) && value->operand_count == 2 && !is_float(value->type)
               ? simplify_integers(value)
               : NULL;
}
