// Computes what is known already, and applies identities such as x + 0 = x. Each `simplify_`
// function returns a value to use instead, or null; it may also change the value in place.

#include "../ir/arithmetic.h"
#include "../ir/graph.h"
#include "passes.h"

// Small enough that adding it to any address in the image still fits an instruction.
enum { LARGEST_FOLDED_OFFSET = 1 << 24 };

static bool are_constants(const Value* value) {
    for (int index = 0; index < value->operand_count; index++) {
        if (value->operands[index]->op != OP_CONSTANT) {
            return false;
        }
    }
    return true;
}

static Real float_in(const Value* value) {
    return float_of_bits(value->type, value->integer);
}

static Value* float_constant(ValueType type, Real number) {
    return is_wide_float(type) ? NULL : constant(type, bits_of_float(type, number));
}

static bool condition_holds(const Value* value) {
    const Value* left = value->operands[0];
    const Value* right = value->operands[1];
    if (is_float(left->type)) {
        return compare_floats(value->condition, float_in(left), float_in(right));
    }
    return compare_integers(value->condition, width_of(left->type), value->is_signed, left->integer,
                            right->integer);
}

static Value* compute(const Value* value) {
    const Value* left = value->operands[0];
    ValueType type = value->type;
    int64_t result;
    switch (value->op) {
    case OP_COMPARE:
        return constant(type, condition_holds(value));
    case OP_EXTEND:
        return constant(type, extend_integer(left->integer, value->width, value->is_signed));
    case OP_TRUNCATE:
        return constant(type, left->integer);
    case OP_NEGATE:
        return is_float(type) ? float_constant(type, negated_real(float_in(left)))
                              : constant(type, (int64_t)(0 - (uint64_t)left->integer));
    case OP_INTEGER_TO_FLOAT:
        return float_constant(type, real_of_integer((uint64_t)left->integer, true));
    case OP_CONVERT_FLOAT:
        return float_constant(type, float_in(left));
    case OP_FLOAT_TO_INTEGER: {
        // Out of range, processors differ, and so it is left to them.
        Real real = float_in(left);
        bool fits = real.kind == REAL_ZERO || (real.kind == REAL_FINITE && real.exponent < 31);
        return fits ? constant(type, (int64_t)integer_of_real(real, 32, true)) : NULL;
    }
    default:
        if (is_float(type)) {
            return float_constant(type, compute_floats(value->op, type, float_in(left),
                                                       float_in(value->operands[1])));
        }
        bool is_defined = compute_integers(value->op, width_of(type), value->is_signed,
                                           left->integer, value->operands[1]->integer, &result);
        return is_defined ? constant(type, result) : NULL;
    }
}

static void move_constant_right(Value* value) {
    Value* left = value->operands[0];
    if (left->op == OP_CONSTANT) {
        value->operands[0] = value->operands[1];
        value->operands[1] = left;
        value->condition = with_operands_swapped(value->condition);
    }
}

static bool is_with_constant(const Value* value, Opcode op) {
    return value->op == op && value->operands[1]->op == OP_CONSTANT;
}

static bool is_small_offset(int64_t offset) {
    return offset > -LARGEST_FOLDED_OFFSET && offset < LARGEST_FOLDED_OFFSET;
}

static Value* simplify_address_plus(const Value* address, int64_t offset) {
    if (!is_small_offset(offset) || !is_small_offset(address->integer + offset)) {
        return NULL;
    }
    Value* moved = NEW(Value);
    *moved = *address;
    moved->integer += offset;
    return moved;
}

// (x op a) op b = x op (a op b)
static void gather_constants(Value* value) {
    const Value* inner = value->operands[0];
    int64_t both;
    if (is_commutative(value->op) && is_with_constant(inner, value->op) &&
        compute_integers(value->op, width_of(value->type), true, inner->operands[1]->integer,
                         value->operands[1]->integer, &both)) {
        value->operands[0] = inner->operands[0];
        value->operands[1] = constant(value->type, both);
    }
}

static Value* simplify_with_constant(Value* value) {
    if (value->op == OP_SUBTRACT) {
        value->op = OP_ADD;
        value->operands[1] =
            constant(value->type, (int64_t)(0 - (uint64_t)value->operands[1]->integer));
    }
    gather_constants(value);
    Value* left = value->operands[0];
    Value* right = value->operands[1];
    switch (value->op) {
    case OP_ADD:
        if (left->op == OP_SYMBOL || left->op == OP_SLOT) {
            return simplify_address_plus(left, right->integer);
        }
        return right->integer == 0 ? left : NULL;
    case OP_OR:
    case OP_XOR:
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        return right->integer == 0 ? left : NULL;
    case OP_AND:
        if (right->integer == 0) {
            return right;
        }
        return right->integer == -1 ? left : NULL;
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

// Whether the value is unchanged by that extension.
static bool is_already_extended(const Value* value, int width, bool is_signed) {
    if (value->op == OP_COMPARE) {
        return true;
    }
    if (is_with_constant(value, OP_AND)) {
        int64_t mask = value->operands[1]->integer;
        return mask >= 0 && extend_integer(mask, width, is_signed) == mask;
    }
    if (value->op != OP_EXTEND && value->op != OP_LOAD) {
        return false;
    }
    return value->is_signed == is_signed ? value->width <= width
                                         : !value->is_signed && value->width < width;
}

static Value* simplify_extension(Value* value) {
    Value* operand = value->operands[0];
    // Without a sign, extending is often free.
    if (value->width == 4 && is_already_extended(operand, 2, false)) {
        value->is_signed = false;
    }
    return value->type == VALUE_I32 && is_already_extended(operand, value->width, value->is_signed)
               ? operand
               : NULL;
}

static Value* simplify_truncation(const Value* value) {
    const Value* operand = value->operands[0];
    return operand->op == OP_EXTEND && operand->width == 4 ? operand->operands[0] : NULL;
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

Value* simplify_value(Value* value) {
    if (is_pure(value) && are_constants(value)) {
        return compute(value);
    }
    if (value->op == OP_COMPARE) {
        simplify_condition(value);
    } else if (value->op == OP_LOAD || value->op == OP_STORE) {
        absorb_offset(value);
    } else if (value->op == OP_EXTEND) {
        return simplify_extension(value);
    } else if (value->op == OP_TRUNCATE) {
        return simplify_truncation(value);
    } else if (is_pure(value) && value->operand_count == 2 && !is_float(value->type)) {
        if (is_commutative(value->op)) {
            move_constant_right(value);
        }
        return value->operands[1]->op == OP_CONSTANT ? simplify_with_constant(value) : NULL;
    }
    return NULL;
}

// Returns whether an edge was removed.
static bool simplify_terminator(Value* value) {
    Block* block = value->block;
    if (value->op == OP_BRANCH && are_constants(value)) {
        replace_terminator_by_jump(block, block->successors.items[condition_holds(value) ? 0 : 1]);
        return true;
    }
    if (value->op == OP_SWITCH && are_constants(value) &&
        (uint64_t)value->operands[0]->integer < (uint64_t)value->table->count) {
        replace_terminator_by_jump(
            block, block->successors.items[value->table->items[value->operands[0]->integer]]);
        return true;
    }
    if (value->op == OP_BRANCH) {
        simplify_condition(value);
    }
    return false;
}

// A branch that is decided may leave a phi with one operand, and so decide the next.
void fold(Function* function) {
    enum { MOST_ROUNDS = 4 };

    bool has_lost_edges = true;
    for (int round = 0; round < MOST_ROUNDS && has_lost_edges; round++) {
        has_lost_edges = false;
        Blocks order = order_blocks(function);
        for (int rank = 0; rank < order.count; rank++) {
            FOR_EACH_VALUE(value, order.items[rank]) {
                update_operands(value);
                Value* simpler = simplify_value(value);
                if (simpler) {
                    replace_value(value, simpler);
                }
            }
            has_lost_edges |= simplify_terminator(order.items[rank]->last);
        }
        remove_unreachable_blocks(function);
        remove_trivial_phis(function);
    }
}
