// In `*p++`, the sum is written before the load, which still needs the old pointer. So both are
// alive at once, and cannot share a register. Moving the sum below the load lets them.

#include "passes.h"

enum { FURTHEST_MOVE = 12 };

static bool uses(const Value* user, const Value* value) {
    for (int index = 0; index < user->operand_count; index++) {
        if (user->operands[index] == value) {
            return true;
        }
    }
    return false;
}

static void delay(Value* sum) {
    const Value* last_user_of_old = NULL;
    const Value* later = sum->next;
    for (int step = 0; step < FURTHEST_MOVE && !is_terminator(later) && !uses(later, sum); step++) {
        last_user_of_old = uses(later, sum->operands[0]) ? later : last_user_of_old;
        later = later->next;
    }
    if (last_user_of_old) {
        move_before(sum, last_user_of_old->next);
    }
}

// From the last to the first, so that each is seen once.
void delay_increments(Function* function) {
    FOR_EACH_BLOCK(block, function) {
        Value* earlier;
        for (Value* value = block->last; value; value = earlier) {
            earlier = value->previous;
            if (value->op == OP_ADD && value->operands[1]->op == OP_CONSTANT) {
                delay(value);
            }
        }
    }
}
