// A call after which the function only returns its result becomes a jump. The frame is given up
// first, so the callee must need nothing that is in it.

#include "../opt/passes.h"
#include "emitter.h"

// Windows must be able to unwind from any instruction, and knows only the usual epilogue.
void mark_tail_calls(Function* function, const Target* target) {
    if (target->system->kind == WINDOWS || function->calls_setjmp || uses_its_frame(function)) {
        return;
    }
    FOR_EACH_BLOCK(block, function) {
        Value* call = block->last->previous;
        if (call && is_call(call) && !call->convention->result_slot && call->type != VALUE_F80) {
            call->is_tail_call = is_in_tail_position(call);
        }
    }
}
