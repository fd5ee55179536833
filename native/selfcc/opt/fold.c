// Computes what is known already, and removes the branches that this decides.

#include "../ir/arithmetic.h"
#include "../ir/graph.h"
#include "constant_data.h"
#include "passes.h"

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
    case OP_BRANCH:
        return constant(VALUE_I32, condition_holds(value));
    case OP_SELECT:
        return value->operands[condition_holds(value) ? 2 : 3];
    case OP_EXTEND:
        return constant(type, extend_integer(left->integer, value->width, value->is_signed));
    case OP_TRUNCATE:
    case OP_REINTERPRET:
        return constant(type, left->integer);
    case OP_NEGATE:
        return is_float(type) ? float_constant(type, negated_real(float_in(left)))
                              : constant(type, (int64_t)(0 - (uint64_t)left->integer));
    case OP_SWAP_BYTES:
    case OP_LEADING_ZEROS:
    case OP_TRAILING_ZEROS:
        return constant(type, compute_on_bits(value->op, width_of(type), left->integer));
    case OP_ABSOLUTE:
        return constant(type, left->integer & (type == VALUE_F32 ? INT32_MAX : INT64_MAX));
    case OP_SQUARE_ROOT:
        return NULL;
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

Value* compute_constant(const Value* value) {
    bool is_test = value->op == OP_COMPARE || value->op == OP_BRANCH;
    if ((!is_pure(value) && !is_test) || !is_blockless(value->operands[0])) {
        return NULL;
    }
    if (are_constants(value)) {
        return compute(value);
    }
    return is_test || value->op == OP_SUBTRACT ? relate_addresses(value) : NULL;
}

Value* simplify_value(Value* value) {
    Value* result = compute_constant(value);
    return result ? result : apply_identities(value);
}

Value* simplified(Value* value) {
    Value* simpler = simplify_value(value);
    if (simpler) {
        remove_value(value);
    }
    return simpler ? simpler : value;
}

Value* widened(Builder* builder, Value* value) {
    return value->type == VALUE_I64 ? value
                                    : simplified(emit_extend(builder, VALUE_I64, 4, true, value));
}

Value* as_loaded_by(Builder* builder, const Value* load, Value* value) {
    if (load->width == width_of(load->type)) {
        return value;
    }
    // Only a bit-field is read into an I64 that it does not fill, and then without a sign.
    return simplified(
        load->type == VALUE_I64
            ? emit_with_constant(builder, OP_AND, value, ((int64_t)1 << 8 * load->width) - 1)
            : emit_extend(builder, VALUE_I32, load->width, load->is_signed, value));
}

// The successor that it is sure to take, or null.
static Block* simplify_terminator(Value* value) {
    Block* const* successors = value->block->successors.items;
    if (value->op == OP_BRANCH) {
        const Value* result = simplify_value(value);
        return result ? successors[result->integer == 0] : NULL;
    }
    bool is_known = value->op == OP_SWITCH && are_constants(value) &&
                    (uint64_t)value->operands[0]->integer < (uint64_t)value->table->count;
    return is_known ? successors[value->table->items[value->operands[0]->integer]] : NULL;
}

// Returns whether an edge was removed.
static bool fold_block(Block* block) {
    FOR_EACH_VALUE(value, block) {
        update_operands(value);
        Value* simpler = value->next ? simplify_value(value) : NULL;
        if (simpler) {
            replace_value(value, simpler);
        }
    }
    Block* target = simplify_terminator(block->last);
    if (target) {
        replace_terminator_by_jump(block, target);
    }
    return target != NULL;
}

// A branch that is decided may leave a phi with one operand, and so decide the next.
void fold(Function* function) {
    enum { MOST_ROUNDS = 4 };

    bool has_lost_edges = true;
    for (int round = 0; round < MOST_ROUNDS && has_lost_edges; round++) {
        has_lost_edges = false;
        Blocks order = order_blocks(function);
        for (int rank = 0; rank < order.count; rank++) {
            has_lost_edges |= fold_block(order.items[rank]);
        }
        if (has_lost_edges) {
            remove_unreachable_blocks(function);
            remove_trivial_phis(function);
        }
    }
    update_phi_operands(function);
}
