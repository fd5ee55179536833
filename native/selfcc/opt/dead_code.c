// Keeps the values that have effects, and all that those need. A cycle of values that need only
// each other, such as an unused loop counter, goes too.

#include "passes.h"

void remove_dead_code(Function* function) {
    bool* is_needed = SCRATCH_ARRAY(bool, function->value_count);
    Values work = {0};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (has_effects(value)) {
                is_needed[value->id] = true;
                PUSH_SCRATCH(work, value);
            }
        }
    }
    while (work.count > 0) {
        const Value* value = POP(work);
        for (int index = 0; index < value->operand_count; index++) {
            Value* operand = value->operands[index];
            if (!is_blockless(operand) && !is_needed[operand->id]) {
                is_needed[operand->id] = true;
                PUSH_SCRATCH(work, operand);
            }
        }
    }
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (!is_needed[value->id]) {
                remove_value(value);
            }
        }
    }
}
