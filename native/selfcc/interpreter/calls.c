#include "calls.h"

#include "accesses.h"
#include "faults.h"
#include "routines.h"

static uint64_t size_of_argument(Passing passing) {
    return (uint64_t)(passing.aggregate ? passing.aggregate->size : width_of(passing.type));
}

static uint64_t room_for(Passing passing) {
    return (uint64_t)align_up((int64_t)size_of_argument(passing), 8);
}

static void pass_unnamed_arguments(Frame* callee, const Value* call) {
    const Signature* signature = call->signature;
    int first = callee->function->signature->arguments.count;
    uint64_t size = 0;
    for (int index = first; index < signature->arguments.count; index++) {
        size += room_for(signature->arguments.items[index]);
    }
    Address next = new_owned_object(callee, OBJECT_UNNAMED_ARGUMENTS, size);
    callee->unnamed_arguments = next;
    for (int index = first; index < signature->arguments.count; index++) {
        Passing passing = signature->arguments.items[index];
        Word argument = operand_of(call, 1 + index);
        if (passing.aggregate) {
            copy_memory(next, argument.low, size_of_argument(passing));
        } else {
            store_word(next, (int)room_for(passing), argument);
        }
        next += room_for(passing);
    }
}

Address take_unnamed_argument(Address list, Passing passing) {
    Address argument = load_number(list);
    store_number(list, argument + room_for(passing));
    return argument;
}

// An old-style call need not match the definition. What it leaves out stays zero.
static void pass_named_arguments(Frame* callee, const Value* call) {
    int count = (int)smaller(call->signature->arguments.count,
                             callee->function->signature->arguments.count);
    for (int index = 0; index < count; index++) {
        Passing passing = call->signature->arguments.items[index];
        Word argument = operand_of(call, 1 + index);
        if (passing.aggregate) {
            Address copy = new_owned_object(callee, OBJECT_LOCAL, size_of_argument(passing));
            copy_memory(copy, argument.low, size_of_argument(passing));
            argument.low = copy;
        }
        callee->parameters[index] = argument;
    }
}

static const Symbol* callee_of(const Value* call) {
    Address address = operand_of(call, 0).low;
    const Object* object = object_starting_at(address);
    if (!object || object->kind != OBJECT_FUNCTION) {
        fault("calling %s", address == 0 ? "a null pointer" : "something that is not a function");
    }
    return object->symbol;
}

void run_call(const Value* call) {
    const Symbol* symbol = callee_of(call);
    if (!symbol->function) {
        finish_call(run_routine(symbol, call));
        return;
    }
    Frame* callee = new_frame(symbol->function);
    pass_named_arguments(callee, call);
    if (symbol->function->signature->is_variadic) {
        pass_unnamed_arguments(callee, call);
    }
    if (call->signature->result.aggregate) {
        callee->result_place = operand_of(call, call->operand_count - 1).low;
    }
    running_frame = callee;
}

void finish_call(Word result) {
    const Value* call = running_frame->position;
    running_frame->results[call->id] =
        is_float(call->type) ? result : word_of(call->type, result.low);
    running_frame->position = call->next;
}

void run_return(const Value* exit) {
    Frame* callee = running_frame;
    if (!callee->caller) {
        fault("the entry point returned");
    }
    Word result = operand_of(exit, 0);
    const Aggregate* aggregate = callee->caller->position->signature->result.aggregate;
    if (aggregate && exit->operand_count > 0) {
        copy_memory(callee->result_place, result.low, (uint64_t)aggregate->size);
    }
    end_running_frame();
    finish_call(result);
}
