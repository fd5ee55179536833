// A function that ends by calling itself is a loop: its parameters become phis, and the call a
// jump.

#include "../ir/loops.h"
#include "passes.h"

enum { FURTHEST_RETURN = 4 };

bool uses_its_frame(const Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                if (value->operands[index]->op == OP_SLOT || value->op == OP_STACK_ALLOCATE) {
                    return true;
                }
            }
        }
    }
    return false;
}

// The result may pass through phis on its way, as in `return a ? f() : g()`.
bool is_in_tail_position(const Value* call) {
    const Value* result = call;
    const Value* next = call->next;
    for (int step = 0; step < FURTHEST_RETURN && next->op == OP_JUMP; step++) {
        const Block* from = next->block;
        next = from->successors.items[0]->first;
        if (next->op == OP_PHI && operand_from(next, from) == result) {
            result = next;
            next = next->next;
        }
    }
    return next->op == OP_RETURN &&
           (next->operand_count == 0 || (next->operand_count == 1 && next->operands[0] == result));
}

static Values find_tail_calls(const Function* function) {
    Values calls = {0};
    FOR_EACH_BLOCK(block, function) {
        Value* call = block->last->previous;
        if (call && is_call(call) && is_direct_call(call) &&
            call->operands[0]->symbol == function->symbol && is_in_tail_position(call) &&
            signatures_agree(call->signature, function->signature) &&
            !passes_aggregates(function->signature)) {
            PUSH_SCRATCH(calls, call);
        }
    }
    return calls;
}

// The old entry becomes the loop's header. Returns its phis, by the numbers of the parameters.
static Value** add_new_entry(Function* function) {
    Block* header = function->blocks.items[0];
    Builder entry = {function, new_block(function), NULL, function->symbol->location};
    entry.block->follower = header;
    function->blocks.items[0] = entry.block;
    Value** phis = SCRATCH_ARRAY(Value*, function->signature->arguments.count);
    FOR_EACH_VALUE(value, header) {
        if (value->op == OP_PARAMETER) {
            Builder at_header = builder_before(function, header->first);
            phis[value->integer] =
                emit_unary(&at_header, OP_PHI, value->type, emit_like(&entry, value));
            replace_value(value, phis[value->integer]);
        }
    }
    emit_jump(&entry, header);
    settle_blocks(function);
    return phis;
}

// A slot might be reached through an argument, and each call needs its own.
void loop_tail_recursion(Function* function) {
    Values calls = find_tail_calls(function);
    if (calls.count == 0 || function->calls_setjmp || uses_its_frame(function)) {
        return;
    }
    Block* header = function->blocks.items[0];
    Value** phis = add_new_entry(function);
    for (int place = 0; place < calls.count; place++) {
        Value* call = calls.items[place];
        Builder builder = {function, call->block, NULL, call->location};
        for (int index = 0; index < function->signature->arguments.count; index++) {
            if (phis[index]) {
                append_operand(phis[index], call->operands[1 + index]);
            }
        }
        if (call->next->op == OP_JUMP) {
            remove_edge(call->block, call->block->successors.items[0]);
        }
        remove_value(call->next);
        remove_value(call);
        emit_jump(&builder, header);
    }
    remove_unreachable_blocks(function);
    remove_trivial_phis(function);
}
