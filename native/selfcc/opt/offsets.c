// `a[i + 1]` is 4 bytes past `a[i]`. This takes the constants out of an address and gives them to
// the load or the store, where they cost nothing. Neighbouring elements then share the rest.

#include "passes.h"

enum { DEEPEST_SEARCH = 6, LARGEST_TERM = 1 << 12 };

typedef struct {
    Builder builder;
    const bool* feeds_phi; // By value id. Such a sum is needed anyway, as in `a[++i]`.
} Search;

static bool is_small_constant(const Value* value) {
    return value->op == OP_CONSTANT && value->integer > -LARGEST_TERM &&
           value->integer < LARGEST_TERM;
}

// Whether a constant in an operand changes the result by a constant. What is from another block
// stays, or its operands would live longer.
static bool passes_offset_on(const Search* search, const Value* value) {
    if (is_blockless(value) || value->block != search->builder.block ||
        search->feeds_phi[value->id]) {
        return false;
    }
    bool scales = (value->op == OP_MULTIPLY && is_small_constant(value->operands[1])) ||
                  (value->op == OP_SHIFT_LEFT && value->operands[1]->op == OP_CONSTANT &&
                   (uint64_t)value->operands[1]->integer < 8);
    return is_sign_extension(value) ||
           ((scales || value->op == OP_ADD) && (value->type == VALUE_I64 || value->cannot_wrap));
}

// Returns what is left of the value when `*offset` has been taken from it. Once it has had to
// change, it is an I64: without its constant, an I32 could overflow where it did not before.
static Value* without_offset(Search* search, Value* value, int64_t* offset, int depth) {
    *offset = 0;
    if (depth == DEEPEST_SEARCH || !passes_offset_on(search, value)) {
        return value;
    }
    Builder* builder = &search->builder;
    Value* left = without_offset(search, value->operands[0], offset, depth + 1);
    if (value->op == OP_EXTEND) {
        return left != value->operands[0] ? left : value;
    }
    Value* right = value->operands[1];
    if (value->op == OP_ADD && is_small_constant(right)) {
        *offset += right->integer;
        return widened(builder, left);
    }
    if (value->op == OP_ADD) {
        int64_t in_right;
        right = without_offset(search, right, &in_right, depth + 1);
        *offset += in_right;
    } else {
        *offset *= value->op == OP_MULTIPLY ? right->integer : 1 << right->integer;
    }
    if ((left == value->operands[0] && right == value->operands[1]) || !is_small_offset(*offset)) {
        *offset = 0;
        return value;
    }
    left = widened(builder, left);
    right = value->op == OP_SHIFT_LEFT ? right : widened(builder, right);
    return emit_binary(builder, value->op, left, right);
}

void gather_offsets(Function* function) {
    bool* feeds_phi = SCRATCH_ARRAY(bool, function->value_count);
    FOR_EACH_BLOCK(block, function) {
        for (const Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
            for (int index = 0; index < phi->operand_count; index++) {
                feeds_phi[phi->operands[index]->id] |= !is_blockless(phi->operands[index]);
            }
        }
    }
    Search search = {.feeds_phi = feeds_phi};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(access, block) {
            if (is_load_or_store(access) && is_small_offset(access->integer)) {
                int64_t offset;
                search.builder = builder_before(function, access);
                access->operands[0] = without_offset(&search, access->operands[0], &offset, 0);
                access->integer += offset;
            }
        }
    }
}
