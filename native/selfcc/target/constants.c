// A constant or an address is made again wherever it is used, and some take several instructions.
// In an inner loop, those are made once before it, and compete for registers like any other value.

#include "emitter.h"

enum { MOST_HELD = 6, LARGEST_LOOP = 12 };

static Value* holder_of(Values* holders, Function* function, const Loop* loop, Value* constant) {
    for (int index = 0; index < holders->count; index++) {
        if (is_same_value(holders->items[index]->operands[0], constant)) {
            return holders->items[index];
        }
    }
    if (holders->count == MOST_HELD) {
        return constant;
    }
    Builder preheader = builder_before(function, way_into(loop)->last);
    PUSH_SCRATCH(*holders, emit_unary(&preheader, OP_HOLD, constant->type, constant));
    return LAST(*holders);
}

static void hold_constants_of(Function* function, const Loop* loop, const Processor* processor) {
    Values holders = {0};
    for (int place = 0; place < loop->blocks.count; place++) {
        const Block* block = loop->blocks.items[place];
        for (Value* value = first_after_phis(block); value && !block->is_rare;
             value = value->next) {
            for (int index = 0; index < value->operand_count; index++) {
                Value** operand = &value->operands[index];
                if (((*operand)->op == OP_CONSTANT || (*operand)->op == OP_SYMBOL) &&
                    processor->needs_making(value, index)) {
                    *operand = holder_of(&holders, function, loop, *operand);
                }
            }
        }
    }
}

void hold_constants(Function* function, Loops loops, const Processor* processor) {
    for (int index = 0; index < loops.count; index++) {
        const Loop* loop = loops.items[index];
        if (loop->is_innermost && !loop->has_calls && loop->blocks.count <= LARGEST_LOOP &&
            way_into(loop) && way_into(loop)->last->op == OP_JUMP) {
            hold_constants_of(function, loop, processor);
        }
    }
}
