// Replaces a call of a small function by a copy of its body. That saves the call, and more: the
// other passes can then see what the arguments are.

#include "../base/runtime_pack.h"
#include "passes.h"

enum { LARGEST_INLINED_SIZE = 32, LARGEST_INLINED_SLOT = 128, LARGEST_GROWING_CALLER = 20000 };

typedef struct {
    Function* caller;
    const Value* call;
    bool is_of_runtime;   // Its lines mean nothing to the user, so it takes that of the call.
    Block* continuation;  // What followed the call.
    Value** value_copies; // By the callee's ids, as are the next two.
    Block** block_copies;
    Slot** slot_copies;
    Values results; // One for each edge to the continuation.
} Inlining;

static bool is_passed_alike(Passing left, Passing right) {
    if (left.aggregate && right.aggregate) {
        return left.aggregate->size == right.aggregate->size &&
               left.aggregate->size <= LARGEST_INLINED_SLOT;
    }
    return left.type == right.type && !left.aggregate && !right.aggregate;
}

// Old-style calls need not match the definition.
static bool signatures_agree(const Signature* used, const Signature* defined) {
    if (defined->is_variadic || used->arguments.count != defined->arguments.count) {
        return false;
    }
    for (int index = 0; index < used->arguments.count; index++) {
        if (!is_passed_alike(used->arguments.items[index], defined->arguments.items[index])) {
            return false;
        }
    }
    return is_passed_alike(used->result, defined->result);
}

static bool has_large_frame(const Value* value) {
    for (int index = 0; index < value->operand_count; index++) {
        const Value* operand = value->operands[index];
        if (operand->op == OP_SLOT && operand->slot->size > LARGEST_INLINED_SLOT) {
            return true;
        }
    }
    return value->op == OP_STACK_ALLOCATE;
}

static bool is_small(const Function* function) {
    int size = 0;
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            size += value->op != OP_PARAMETER && value->op != OP_JUMP;
            if (size > LARGEST_INLINED_SIZE || has_large_frame(value)) {
                return false;
            }
        }
    }
    return true;
}

static const Function* callee_to_inline(const Value* call) {
    if (call->op != OP_CALL || !is_direct_call(call)) {
        return NULL;
    }
    const Function* callee = call->operands[0]->symbol->function;
    bool is_suitable = callee && callee->progress == OPTIMIZED && !callee->must_not_be_inlined &&
                       !callee->calls_setjmp;
    return is_suitable && signatures_agree(call->signature, callee->signature) && is_small(callee)
               ? callee
               : NULL;
}

static Value* copy_of_operand(Inlining* inlining, Value* operand) {
    if (operand->op != OP_SLOT) {
        return is_blockless(operand) ? operand : inlining->value_copies[operand->id];
    }
    Slot** slot = &inlining->slot_copies[operand->slot->id];
    if (!*slot) {
        *slot = new_slot(inlining->caller, operand->slot->size, operand->slot->alignment)->slot;
    }
    Value* address = NEW(Value);
    *address = *operand;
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
        if (value->op == OP_PARAMETER) {
            inlining->value_copies[value->id] = argument_for(inlining, &builder, value);
            continue;
        }
        Value* copy = emit_like(&builder, value);
        copy->location = inlining->is_of_runtime ? inlining->call->location : value->location;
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
    if (copy->last->op == OP_RETURN) {
        turn_return_into_jump(inlining, copy->last);
    }
}

// Moves all that follows `value` to a new block.
static Block* split_after(Function* function, Value* value) {
    Block* rest = new_block(function);
    Builder builder = {function, rest, NULL};
    while (value->next) {
        Value* moved = value->next;
        remove_value(moved);
        insert_value(&builder, moved);
    }
    hand_over_successors(value->block, rest);
    return rest;
}

// Adds the callee's blocks to the end of the caller's, and returns the continuation.
static Block* inline_call(Function* caller, Value* call, const Function* callee) {
    Inlining inlining = {.caller = caller, .call = call, .continuation = split_after(caller, call)};
    inlining.is_of_runtime = is_in_runtime(callee->symbol->location);
    inlining.value_copies = SCRATCH_ARRAY(Value*, callee->value_count);
    inlining.block_copies = SCRATCH_ARRAY(Block*, callee->block_count);
    inlining.slot_copies = SCRATCH_ARRAY(Slot*, callee->slot_count);
    FOR_EACH_BLOCK(block, callee) {
        inlining.block_copies[block->id] = new_block(caller);
        PUSH(caller->blocks, inlining.block_copies[block->id]);
        copy_values(&inlining, block);
    }
    FOR_EACH_BLOCK(block, callee) {
        connect_copy(&inlining, block);
    }
    if (call->type != VALUE_NONE) {
        Builder at_continuation = builder_before(caller, inlining.continuation->first);
        call->replacement = emit(&at_continuation, OP_PHI, call->type, 0);
        call->replacement->operands = inlining.results.items;
        call->replacement->operand_count = inlining.results.count;
    }
    remove_value(call);
    Builder at_call = {caller, call->block, NULL, call->location};
    emit_jump(&at_call, inlining.block_copies[callee->blocks.items[0]->id]);
    return inlining.continuation;
}

void inline_small_calls(Function* function) {
    if (function->calls_setjmp) {
        return;
    }
    Blocks original = function->blocks;
    function->blocks = (Blocks){0};
    for (int index = 0; index < original.count; index++) {
        PUSH(function->blocks, original.items[index]);
        Value* value = original.items[index]->first;
        while (value && function->value_count < LARGEST_GROWING_CALLER) {
            const Function* callee = callee_to_inline(value);
            if (callee) {
                Block* continuation = inline_call(function, value, callee);
                PUSH(function->blocks, continuation);
                value = continuation->first;
            } else {
                value = value->next;
            }
        }
    }
    remove_unreachable_blocks(function);
    remove_trivial_phis(function);
}
