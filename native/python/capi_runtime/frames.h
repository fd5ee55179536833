#pragma once

// A compiled function keeps its variables and temporaries in the slots of a Frame. So one loop
// releases them on any path, a generator needs no saving, and `locals()` can find them.

#include "values.h"

// The first is for what gives a Value or a bool, the second for what gives an int.
#define TRY(operation, handler)                                                                    \
    if (!(operation))                                                                              \
    goto handler
#define TEST(operation, handler)                                                                   \
    if ((truth = (operation)) < 0)                                                                 \
    goto handler

typedef struct Frame Frame;

// A letter for each variable of a Code.
enum {
    PLAIN_VARIABLE = 'p',
    CELL_VARIABLE = 'c',
    FREE_VARIABLE = 'f',
    PLAIN_INNER_VARIABLE = 'P', // Of a comprehension or a class, which runs in the frame.
    CELL_INNER_VARIABLE = 'C'
};

// Code objects, made as they are needed, from a function's first line on.
typedef struct {
    Object* codes;
    int count;
} CodesByLine;

// The slots are: parameters as `co_varnames` orders them, other variables, free ones, temporaries.
typedef struct {
    Value (*run)(Frame* frame);
    Value* name;
    Value* qualified_name;
    Value* documentation; // May be null.
    int module;
    int line;
    int flags;
    int positional_only_count;
    int positional_count;
    int keyword_only_count;
    int free_count;
    bool has_cells;
    int variable_count;
    int slot_count;
    Value* variable_names; // A tuple.
    const char* variable_kinds;

    Object description;    // The code object that `__code__` shows.
    CodesByLine positions; // For tracebacks.
    CodesByLine stand_ins; // For calls of library code.
} Code;

typedef struct {
    Frame* top;
    int depth;
    uintptr_t stack_end;
    struct ForeignCall* pending_call;
} Thread;

struct Frame {
    Code* code;
    Value* slots;
    Object globals;
    Thread* thread;
    Frame* caller;
    int line;
    int resume_point;
    bool is_traced;    // The pending exception already has this frame in its traceback.
    bool has_stand_in; // One of CPython's frames speaks for it at present.
    bool is_suspended;
    Object class_names;   // The namespace of the class whose body is running.
    Object locals;        // The dict that `locals()` gives, once there is one.
    Object traced_locals; // The one that its tracebacks show.
    Object handled;       // The exception of its innermost running handler.
    Object handled_outside;
    Value sent;
    Object delegate; // Of a `yield from` or an `await`.
};

extern Object builtins_dict;
extern int ticks_left;

Thread* current_thread(void);
bool attend_to_events(Frame* frame);

// Lets signal handlers, other threads and the collector run now and then.
static inline bool py_tick(Frame* frame) {
    return --ticks_left > 0 || attend_to_events(frame);
}

// 3.11 counts all calls together. Later versions count those in C apart, and allow few of them.
extern bool shares_call_count;

// Our own uses of CPython must not bring the program's recursion limit nearer.
void allow_calls(int count);
void disallow_calls(int count);

// It fails at the recursion limit, or near the end of the stack.
static inline bool enter_frame(Thread* thread, Frame* frame) {
    if ((uintptr_t)&thread < thread->stack_end ||
        (!shares_call_count && thread->depth >= Py_GetRecursionLimit())) {
        PyErr_Format(PyExc_RecursionError, "maximum recursion depth exceeded");
        return false;
    }
    if (shares_call_count && Py_EnterRecursiveCall("") != 0) {
        return false;
    }
    frame->thread = thread;
    frame->caller = thread->top;
    thread->top = frame;
    thread->depth++;
    return true;
}

static inline void leave_frame(Frame* frame) {
    frame->thread->top = frame->caller;
    frame->thread->depth--;
    if (shares_call_count) {
        Py_LeaveRecursiveCall();
    }
}

// Runs a frame that is no generator's to its end, and releases its slots.
Value run_frame(Thread* thread, Frame* frame);
void finish_frame(Frame* frame);

// Puts the frame's variables into a dict.
bool copy_variables(Frame* frame, Object dict);

// A new frame object of CPython's, that shows where this frame is.
Object describe_frame(Frame* frame);
void add_traceback(Frame* frame);

// The code object of `cache` for that line, lent. `make` gives one if there is none yet.
Object code_for_line(Frame* frame, CodesByLine* cache, Object (*make)(Frame* frame));

// `code.replace(**changes)`. It consumes the changes, which may be null after a failure.
Object changed_code(Object code, Object changes);

void start_frames(void);
