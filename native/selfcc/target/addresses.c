// A processor can add a base and a scaled index as it reaches memory. This moves such sums into the
// loads and stores that are their only users.

#include "../opt/passes.h"
#include "emitter.h"

int* count_uses(const Function* function, Uses counted) {
    int* counts = SCRATCH_ARRAY(int, function->value_count);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            bool skips_address = counted == USES_BUT_AS_ADDRESS && is_load_or_store(value);
            for (int index = skips_address; index < value->operand_count; index++) {
                counts[value->operands[index]->id] += !is_blockless(value->operands[index]);
            }
        }
    }
    return counts;
}

static void absorb_sum(Value* access, const Processor* processor) {
    Value* base = access->operands[0]->operands[0];
    Value* index = access->operands[0]->operands[1];
    if (is_blockless(index) || !processor->can_index(access, 1)) {
        return;
    }
    if (is_scaled_index(base) && !is_scaled_index(index)) {
        base = index;
        index = access->operands[0]->operands[0];
    }
    access->operands[0] = base;
    access->scale = 1;
    if (is_scaled_index(index) && processor->can_index(access, 1 << index->operands[1]->integer)) {
        access->scale = (uint8_t)(1 << index->operands[1]->integer);
        index = index->operands[0];
    }
    append_operand(access, index);
}

void select_addresses(Function* function, const Processor* processor) {
    const int* other_uses = count_uses(function, USES_BUT_AS_ADDRESS);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (!is_load_or_store(value)) {
                continue;
            }
            // From another block, it would keep two values alive in place of one.
            const Value* address = value->operands[0];
            if (address->op == OP_ADD && address->block == block && other_uses[address->id] == 0) {
                absorb_sum(value, processor);
            }
        }
    }
    remove_dead_code(function);
}
