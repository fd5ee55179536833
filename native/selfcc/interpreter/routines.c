#include "routines.h"

#include "accesses.h"
#include "faults.h"
#include "frames.h"
#include "interpreter.h"

#include <string.h>

static int64_t allocate_block(const uint64_t* arguments) {
    return (int64_t)try_new_object(OBJECT_ALLOCATED, arguments[0]);
}

static int64_t size_of_block(const uint64_t* arguments) {
    const Object* block = object_starting_at(arguments[0]);
    if (!block || block->kind != OBJECT_ALLOCATED) {
        fault("freeing memory that was freed before, or is not the start of an allocated block");
    }
    return (int64_t)block->size;
}

static int64_t free_block(const uint64_t* arguments) {
    size_of_block(arguments);
    end_object(arguments[0]);
    return 0;
}

// Where a `jmp_buf` keeps what it needs. The program may spoil it, so it holds no pointers of ours.
enum { SAVED_SERIAL = 0, SAVED_CALL = 8, SAVED_OWNED_COUNT = 16 };

static int64_t save_position(const uint64_t* arguments) {
    store_number(arguments[0] + SAVED_SERIAL, running_frame->serial);
    store_number(arguments[0] + SAVED_CALL, (uint64_t)running_frame->position->id);
    store_number(arguments[0] + SAVED_OWNED_COUNT, (uint64_t)running_frame->owned_count);
    return 0;
}

static const Value* call_with_id(const Function* function, uint64_t id) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (is_call(value) && (uint64_t)value->id == id) {
                return value;
            }
        }
    }
    return NULL;
}

// It puts the frame back at its call of `setjmp`, which then finishes once more.
static int64_t resume_position(const uint64_t* arguments) {
    uint64_t serial = load_number(arguments[0] + SAVED_SERIAL);
    uint64_t owned_count = load_number(arguments[0] + SAVED_OWNED_COUNT);
    Frame* frame = running_frame;
    while (frame && frame->serial != serial) {
        frame = frame->caller;
    }
    const Value* call =
        frame ? call_with_id(frame->function, load_number(arguments[0] + SAVED_CALL)) : NULL;
    if (!call) {
        fault("jumping to a function that has returned, or never called 'setjmp'");
    }
    while (running_frame != frame) {
        end_running_frame();
    }
    keep_owned_objects(frame, owned_count);
    frame->position = call;
    return (int64_t)arguments[1];
}

static int64_t take_long_square_root(const uint64_t* arguments) {
    store_word(arguments[0], X87_WIDTH, square_root(VALUE_F80, load_word(arguments[0], X87_WIDTH)));
    return 0;
}

static int64_t stop_by_signal(const uint64_t* arguments) {
    fault("signal %d ends the program", (int)arguments[0]);
}

static const Routine own_routines[] = {{"__host_allocate", allocate_block},
                                       {"__host_size_of", size_of_block},
                                       {"__host_free", free_block},
                                       {"setjmp", save_position},
                                       {"_setjmp", save_position},
                                       {"__resume", resume_position},
                                       {"__take_long_square_root", take_long_square_root},
                                       {"__host_stop", stop_by_signal},
                                       {NULL}};

static const Routine* find_in(const Routine* routines, const Symbol* symbol) {
    for (; routines->name; routines++) {
        if (name_is(symbol->name, routines->name)) {
            return routines;
        }
    }
    return NULL;
}

static const Routine* routine_of(const Symbol* symbol) {
    const Routine* own = find_in(own_routines, symbol);
    return own ? own : find_in(host_routines, symbol);
}

void define_interpreter_routine(Symbol* symbol) {
    if (routine_of(symbol)) {
        symbol->kind = SYMBOL_CODE;
    }
}

Word run_routine(const Symbol* symbol, const Value* call) {
    uint64_t arguments[MOST_ROUTINE_ARGUMENTS];
    for (int index = 0; index < MOST_ROUTINE_ARGUMENTS; index++) {
        arguments[index] = operand_of(call, 1 + index).low;
    }
    return (Word){(uint64_t)routine_of(symbol)->run(arguments), 0};
}
