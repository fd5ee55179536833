#include "interpreter.h"

#include "../ir/builder.h"
#include "accesses.h"
#include "calls.h"
#include "faults.h"
#include "loading.h"

#include <string.h>

extern char** environ;

static int width_in_memory(const Value* access, ValueType type) {
    return type == VALUE_F80 ? X87_WIDTH : access->width;
}

static Word run_load(const Value* load) {
    Address address = operand_of(load, 0).low + (uint64_t)load->integer;
    Word word = load_word(address, width_in_memory(load, load->type));
    if (is_float(load->type)) {
        return word;
    }
    return word_of(load->type,
                   (uint64_t)extend_integer((int64_t)word.low, load->width, load->is_signed));
}

static void run_effect(const Value* value) {
    Address address = operand_of(value, 0).low;
    uint64_t size = (uint64_t)value->integer;
    switch (value->op) {
    case OP_STORE:
        store_word(address + (uint64_t)value->integer,
                   width_in_memory(value, value->operands[1]->type), operand_of(value, 1));
        break;
    case OP_COPY_MEMORY:
        copy_memory(address, operand_of(value, 1).low, size);
        break;
    case OP_ZERO_MEMORY:
        memset(bytes_to(WRITING, address, size), 0, size);
        break;
    case OP_VA_START:
        store_number(address, running_frame->unnamed_arguments);
        break;
    case OP_STACK_RESTORE:
        keep_owned_objects(running_frame, operand_of(value, 0).low);
        break;
    default:
        internal_error("the interpreter does not know operation %d", value->op);
    }
}

// For all but phis, calls and terminators.
static Word result_of(const Value* value) {
    if (is_pure(value)) {
        Word left = operand_of(value, 0); // First, since a slot gets its address when it is used.
        Word right = operand_of(value, 1);
        return value->op == OP_SELECT
                   ? operand_of(value, condition_holds(value, left, right) ? 2 : 3)
                   : operate(value, left, right);
    }
    switch (value->op) {
    case OP_PARAMETER: {
        Word argument = running_frame->parameters[value->integer];
        return is_float(value->type) ? argument : word_of(value->type, argument.low);
    }
    case OP_LOAD:
        return run_load(value);
    case OP_VA_ARG:
        return (Word){take_unnamed_argument(operand_of(value, 0).low, value->signature->result), 0};
    case OP_STACK_SAVE:
        return (Word){(uint64_t)running_frame->owned_count, 0};
    case OP_STACK_ALLOCATE:
        return (Word){new_owned_object(running_frame, OBJECT_LOCAL, operand_of(value, 0).low), 0};
    default:
        run_effect(value);
        return (Word){0, 0};
    }
}

// A block's phis all happen at once: each reads what the others had before.
static void go_to_successor(const Block* from, int successor) {
    static LIST(Word) arriving;
    const Block* to = from->successors.items[successor];
    int edge = to->first->op == OP_PHI ? index_of_block(&to->predecessors, from) : 0;
    arriving.count = 0;
    for (const Value* phi = to->first; phi->op == OP_PHI; phi = phi->next) {
        PUSH(arriving, operand_of(phi, edge));
    }
    const Value* value = to->first;
    for (int index = 0; index < arriving.count; index++, value = value->next) {
        running_frame->results[value->id] = arriving.items[index];
    }
    running_frame->position = value;
}

static void run_terminator(const Value* value) {
    switch (value->op) {
    case OP_JUMP:
        go_to_successor(value->block, 0);
        break;
    case OP_BRANCH: {
        Word left = operand_of(value, 0);
        go_to_successor(value->block, condition_holds(value, left, operand_of(value, 1)) ? 0 : 1);
        break;
    }
    case OP_SWITCH:
        go_to_successor(value->block, value->table->items[operand_of(value, 0).low]);
        break;
    case OP_RETURN:
        run_return(value);
        break;
    default:
        fault("a trap, or code that was said to be unreachable, is reached");
    }
}

void interpret(Symbols symbols, const Symbol* entry, char** arguments) {
    load_symbols(symbols);
    running_frame = new_frame(entry->function);
    running_frame->parameters[0].low = load_strings(arguments);
    running_frame->parameters[1].low = load_strings(environ);
    for (;;) {
        const Value* value = running_frame->position;
        if (is_terminator(value)) {
            run_terminator(value);
        } else if (is_call(value)) {
            run_call(value);
        } else {
            running_frame->results[value->id] = result_of(value);
            running_frame->position = value->next;
        }
    }
}
