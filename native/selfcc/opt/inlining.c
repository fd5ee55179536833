#include "inlining.h"

#include "passes.h"

typedef struct {
    Function* caller;
    const Value* call;    // Null where the function is only copied.
    bool takes_call_line; // The callee's own lines would mean nothing to the user.
    Block* continuation;  // What followed the call.
    Value** value_copies; // By the callee's ids, as are the next two.
    Block** block_copies;
    Slot** slot_copies;
    Values results; // One for each edge to the continuation.
} Inlining;

static Value* copy_of_operand(Inlining* inlining, Value* operand) {
    if (operand->op != OP_SLOT) {
        return is_blockless(operand) ? operand : inlining->value_copies[operand->id];
    }
    Slot** slot = &inlining->slot_copies[operand->slot->id];
    if (!*slot) {
        *slot = new_slot(inlining->caller, operand->slot->size, operand->slot->alignment)->slot;
    }
    Value* address = copy_of_blockless(operand);
    address->slot = *slot;
    return address;
}

// The callee may change an aggregate parameter, so it gets a copy.
static Value* argument_for(Inlining* inlining, Builder* builder, const Value* parameter) {
    Value* argument = inlining->call->operands[1 + parameter->integer];
    const Aggregate* aggregate =
        inlining->call->signature->arguments.items[parameter->integer].aggregate;
    if (!aggregate) {
        return argument;
    }
    Value* copy = new_slot(inlining->caller, aggregate->size, aggregate->alignment);
    emit_copy(builder, copy, argument, aggregate->size);
    return copy;
}

// Operands are left for later, since a phi's may not have been copied yet.
static void copy_values(Inlining* inlining, const Block* block) {
    Builder builder = {inlining->caller, inlining->block_copies[block->id], NULL};
    FOR_EACH_VALUE(value, block) {
        if (value->op == OP_PARAMETER && inlining->call) {
            inlining->value_copies[value->id] = argument_for(inlining, &builder, value);
            continue;
        }
        Value* copy = emit_like(&builder, value);
        copy->location = inlining->takes_call_line ? inlining->call->location : value->location;
        inlining->value_copies[value->id] = copy;
    }
}

static void turn_return_into_jump(Inlining* inlining, Value* exit) {
    const Value* call = inlining->call;
    const Aggregate* aggregate = call->signature->result.aggregate;
    Builder builder = {inlining->caller, exit->block, NULL, exit->location};
    remove_value(exit);
    if (aggregate && exit->operand_count > 0) {
        emit_copy(&builder, call->operands[call->operand_count - 1], exit->operands[0],
                  aggregate->size);
    }
    PUSH(inlining->results, exit->operand_count > 0 ? exit->operands[0] : undefined(call->type));
    emit_jump(&builder, inlining->continuation);
}

static void connect_copy(Inlining* inlining, const Block* block) {
    Block* copy = inlining->block_copies[block->id];
    copy->is_rare = block->is_rare;
    for (int index = 0; index < block->predecessors.count; index++) {
        PUSH(copy->predecessors, inlining->block_copies[block->predecessors.items[index]->id]);
    }
    for (int index = 0; index < block->successors.count; index++) {
        PUSH(copy->successors, inlining->block_copies[block->successors.items[index]->id]);
    }
    FOR_EACH_VALUE(value, block) {
        for (int index = 0; index < value->operand_count; index++) {
            inlining->value_copies[value->id]->operands[index] =
                copy_of_operand(inlining, value->operands[index]);
        }
    }
    if (copy->last->op == OP_RETURN && inlining->call) {
        turn_return_into_jump(inlining, copy->last);
    }
}

// Moves all that follows `value` to a new block.
static Block* split_after(Function* function, Value* value) {
    Block* rest = new_block_after(function, value->block);
    Builder builder = {function, rest, NULL};
    while (value->next) {
        Value* moved = value->next;
        remove_value(moved);
        insert_value(&builder, moved);
    }
    hand_over_successors(value->block, rest);
    return rest;
}

// Returns the copy of its entry. The blocks are laid out after `earlier`.
static Block* copy_body(Inlining* inlining, const Function* callee, Block* earlier) {
    inlining->value_copies = SCRATCH_ARRAY(Value*, callee->value_count);
    inlining->block_copies = SCRATCH_ARRAY(Block*, callee->block_count);
    inlining->slot_copies = SCRATCH_ARRAY(Slot*, callee->slot_count);
    FOR_EACH_BLOCK(block, callee) {
        earlier = new_block_after(inlining->caller, earlier);
        inlining->block_copies[block->id] = earlier;
        copy_values(inlining, block);
    }
    FOR_EACH_BLOCK(block, callee) {
        connect_copy(inlining, block);
    }
    return inlining->block_copies[callee->blocks.items[0]->id];
}

void inline_call(Function* caller, Value* call, const Function* callee) {
    bool takes_call_line = callee->is_of_runtime || caller->owns_inlined_lines;
    Inlining inlining = {caller, call, takes_call_line, split_after(caller, call)};
    Block* entry = copy_body(&inlining, callee, call->block);
    if (call->type != VALUE_NONE) {
        Builder at_continuation = builder_before(caller, inlining.continuation->first);
        Value* result = emit(&at_continuation, OP_PHI, call->type, 0);
        result->operands = inlining.results.items;
        result->operand_count = inlining.results.count;
        redirect_uses(call, result);
    }
    remove_value(call);
    Builder at_call = {caller, call->block, NULL, call->location};
    emit_jump(&at_call, entry);
}

void finish_inlining(Function* caller) {
    settle_blocks(caller);
    remove_unreachable_blocks(caller);
    remove_trivial_phis(caller);
}

Function* copy_of_function(const Function* function) {
    Function* copy = NEW(Function);
    copy->is_of_runtime = function->is_of_runtime;
    Block* entry = copy_body(&(Inlining){copy}, function, new_block(copy));
    PUSH(copy->blocks, entry);
    settle_blocks(copy);
    return copy;
}
