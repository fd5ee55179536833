// A generator, or a function with a `try` or a `with`, keeps its variables in a struct that starts
// with a Frame. Its body begins by jumping to the place that `resume` numbers. So a generator goes
// on where it yielded, and an exception is handled by calling the body again.

#pragma once

#include "functions.h"

#include <setjmp.h>

typedef struct Frame Frame;

struct Frame {
    Type* type;
    Value (*body)(Frame* frame); // It gives what it yields, or ABSENT once it has set `result`.
    int resume;
    int handler; // Where to resume if an exception comes; 0 for nowhere.
    Value result;
    Value handled_outside; // `py_handled` as it was called or resumed.

    // Of a generator.
    const FunctionInfo* info;

    enum { FRAME_NEW, FRAME_SUSPENDED, FRAME_RUNNING, FRAME_FINISHED } state;

    bool has_handlers;
    Value sent;
    Value thrown;
    Value delegate; // The iterator of its `yield from`.
    Frame* caller;  // The generator that was running when this one was resumed.
};

typedef struct Catcher {
    jmp_buf jump;
    struct Catcher* outer;
    int depth;
    Frame* running;
    Value handled;
} Catcher;

extern Catcher* py_catcher;
extern Frame* py_running; // The innermost generator.
extern Type py_generator_type;

// `setjmp(catcher->jump)` follows the first, and gives 1 when an exception comes.
void py_open_catcher(Catcher* catcher);
void py_close_catcher(const Catcher* catcher);

Value py_run_frame(Frame* frame);
Value py_call_frame(Frame* frame); // For a function that is no generator.

void* py_new_generator(size_t size, Value (*body)(Frame* frame), const FunctionInfo* info);
void py_generator_close(Value self);
void py_drop_generator(Value generator); // Closes it, and only reports what that raises.
_Noreturn void py_stop(Value iterator);  // StopIteration, for one that has just ended.

// For a generator that may be suspended in a `try` or a `with`: it is closed after it is dropped.
void py_close_when_dropped(Frame* frame);
void py_close_all_generators(void);

_Noreturn void py_throw_inside(Frame* frame, Value exception);

// One step of a `yield from`: what to yield, or ABSENT with its result in `sent`.
Value py_step_delegate(Frame* frame);

static inline Value py_yield(Frame* frame, int resume, Value yielded) {
    frame->resume = resume;
    return yielded;
}

// The value of a `yield`.
static inline Value py_resumed(Frame* frame) {
    if (UNLIKELY(frame->thrown != ABSENT)) {
        py_throw_inside(frame, frame->thrown);
    }
    return frame->sent;
}
