#include "dependences.h"

typedef LIST(const Block*) BlockList;

// By value id: the blocks that use it. A phi's operand is used at the end of a predecessor.
static BlockList* find_users(const Function* function) {
    BlockList* users = SCRATCH_ARRAY(BlockList, function->value_count);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                const Value* operand = value->operands[index];
                const Block* user = value->op == OP_PHI ? block->predecessors.items[index] : block;
                if (!is_blockless(operand)) {
                    PUSH_SCRATCH(users[operand->id], user);
                }
            }
        }
    }
    return users;
}

// Walks back from the uses to the definition.
static void spread_need(Values* inputs, Value* value, BlockList unvisited) {
    while (unvisited.count > 0) {
        const Block* block = POP(unvisited);
        Values* needed = &inputs[block->id];
        if (block == value->block || (needed->count > 0 && LAST(*needed) == value)) {
            continue;
        }
        PUSH_SCRATCH(*needed, value);
        for (int index = 0; index < block->predecessors.count; index++) {
            PUSH_SCRATCH(unvisited, block->predecessors.items[index]);
        }
    }
}

Values* inputs_of_blocks(const Function* function) {
    Values* inputs = SCRATCH_ARRAY(Values, function->block_count);
    const BlockList* users = find_users(function);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            spread_need(inputs, value, users[value->id]);
        }
    }
    FOR_EACH_BLOCK(block, function) {
        for (Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
            PUSH_SCRATCH(inputs[block->id], phi);
        }
    }
    return inputs;
}

void mark_sources(const Value* value, bool* marks) {
    if (is_blockless(value) || marks[value->id]) {
        return;
    }
    LIST(const Value*) unvisited = {0};
    PUSH_SCRATCH(unvisited, value);
    while (unvisited.count > 0) {
        const Value* source = POP(unvisited);
        if (is_blockless(source) || marks[source->id]) {
            continue;
        }
        marks[source->id] = true;
        bool is_computed = is_pure(source) || source->op == OP_PHI;
        for (int index = 0; is_computed && index < source->operand_count; index++) {
            PUSH_SCRATCH(unvisited, source->operands[index]);
        }
    }
}

static int count_of_steering_operands(const Value* value) {
    if (value->op == OP_LOAD || value->op == OP_STORE) {
        return 1;
    }
    bool steers = value->op == OP_BRANCH || value->op == OP_SWITCH || is_call(value);
    return steers ? value->operand_count : 0;
}

bool* values_that_steer(const Function* function) {
    bool* marks = SCRATCH_ARRAY(bool, function->value_count);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < count_of_steering_operands(value); index++) {
                mark_sources(value->operands[index], marks);
            }
        }
    }
    return marks;
}
