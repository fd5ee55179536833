// A call after which the function only returns its result becomes a jump. The frame is given up
// first, so the callee must need nothing that is in it.

#include "emitter.h"

static bool uses_its_frame(const Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                if (value->operands[index]->op == OP_SLOT) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool is_in_tail_position(const Value* call) {
    const Value* exit = call->next;
    if (exit->op == OP_JUMP) {
        exit = call->block->successors.items[0]->first;
    }
    if (exit->op != OP_RETURN || call->type == VALUE_F80) {
        return false;
    }
    return exit->operand_count == 0 || (exit->operand_count == 1 && exit->operands[0] == call);
}

// Windows must be able to unwind from any instruction, and knows only the usual epilogue.
void mark_tail_calls(Function* function, const Target* target, const Frame* frame) {
    if (target->system->kind == WINDOWS || frame->grows || function->calls_setjmp ||
        uses_its_frame(function)) {
        return;
    }
    FOR_EACH_BLOCK(block, function) {
        Value* call = block->last->previous;
        if (call && is_call(call) && !call->convention->result_slot) {
            call->is_tail_call = is_in_tail_position(call);
        }
    }
}
