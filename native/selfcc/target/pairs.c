// Some machine instructions do the work of two values: x86 adds from memory, and arm64 shifts as it
// adds. A value whose only user can do its work is moved to just before that user, and marked as
// absorbed. It gets no register and no code of its own.

#include "../ir/builder.h"
#include "emitter.h"

enum { FURTHEST_LOAD = 8 };

static bool can_wait_for(const Value* value, const Value* user) {
    if (is_pure(value)) {
        return !value->previous || !value->previous->is_absorbed;
    }
    const Value* between = value;
    for (int step = 0; step < FURTHEST_LOAD && between != user && !has_effects(between); step++) {
        between = between->next;
    }
    return between == user;
}

static bool absorb(Value* user, int index, const int* use_counts, const Processor* processor) {
    Value* operand = user->operands[index];
    if (is_blockless(operand) || operand->block != user->block || use_counts[operand->id] > 1 ||
        !processor->can_absorb(user, index) || !can_wait_for(operand, user)) {
        return false;
    }
    move_before(operand, user);
    operand->is_absorbed = true;
    return true;
}

static void absorb_an_operand(Value* user, const int* use_counts, const Processor* processor) {
    for (int index = user->operand_count - 1; index >= 0; index--) {
        if (absorb(user, index, use_counts, processor)) {
            return;
        }
    }
    // Instructions are more flexible in their second operand.
    bool can_swap = is_commutative(user->op) || user->op == OP_COMPARE || user->op == OP_BRANCH;
    if (can_swap && user->operands[1]->op != OP_CONSTANT) {
        swap_operands(user);
        if (!absorb(user, 1, use_counts, processor)) {
            swap_operands(user);
        }
    }
}

void form_pairs(Function* function, const Processor* processor) {
    const int* use_counts = count_uses(function, ALL_USES);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (is_pure(value) || value->op == OP_BRANCH) {
                absorb_an_operand(value, use_counts, processor);
            }
        }
    }
}
