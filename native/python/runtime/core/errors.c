// Raising and catching.

#include "classes.h"
#include "frames.h"

#include "../containers/containers.h"
#include "../text/text.h"

#include <errno.h>
#include <string.h>

#ifdef __linux__
#include <sys/resource.h>
#endif

// Up to the usual limit of recursion, the stack is not measured. Linux keeps 128 MiB free for it.
enum {
    USUAL_RECURSION_LIMIT = 1000,
    USUAL_STACK = 8 << 20,
    LARGEST_STACK = 120 << 20,
    SPARE_STACK = 1 << 20
};

int64_t py_line;
Value py_raised;
Value py_handled;
Catcher* py_catcher;
Frame* py_running;
int py_depth;
int py_unchecked_depth = USUAL_RECURSION_LIMIT;
int py_recursion_limit = USUAL_RECURSION_LIMIT;

static uintptr_t first_stack_address;
static uint64_t stack_size = USUAL_STACK;
static Value memory_error; // Made while there still is memory.

void py_start_errors(void* stack_bottom) {
    first_stack_address = (uintptr_t)stack_bottom;
    py_add_roots(&py_raised, sizeof py_raised);
    py_add_roots(&py_handled, sizeof py_handled);
    memory_error = py_keep(py_new_exception(&py_memory_error, py_tuple(0, NULL)));
}

void py_set_recursion_limit(int limit) {
#ifdef __linux__
    struct rlimit limits;
    getrlimit(RLIMIT_STACK, &limits);
    if (limits.rlim_cur < LARGEST_STACK) {
        limits.rlim_cur = limits.rlim_max < LARGEST_STACK ? limits.rlim_max : LARGEST_STACK;
        setrlimit(RLIMIT_STACK, &limits);
        getrlimit(RLIMIT_STACK, &limits);
    }
    stack_size = limits.rlim_cur < LARGEST_STACK ? limits.rlim_cur : LARGEST_STACK;
#endif
    py_recursion_limit = limit;
    py_unchecked_depth = limit < USUAL_RECURSION_LIMIT ? limit : USUAL_RECURSION_LIMIT;
}

NOT_INLINED void py_check_depth(void) {
    char here = 0;
    if (py_depth > py_recursion_limit) {
        py_fail(&py_recursion_error, "maximum recursion depth exceeded");
    }
    if (first_stack_address - (uintptr_t)&here + SPARE_STACK > stack_size) {
        py_fail(&py_recursion_error, "the stack is full after %d calls", py_depth);
    }
}

void py_open_catcher(Catcher* catcher) {
    catcher->outer = py_catcher;
    catcher->depth = py_depth;
    catcher->running = py_running;
    catcher->handled = py_handled;
    py_catcher = catcher;
}

void py_close_catcher(const Catcher* catcher) {
    py_catcher = catcher->outer;
}

// Each generator that the exception leaves is finished, and none may let StopIteration out.
_Noreturn void py_throw_again(Value exception) {
    for (; py_running != py_catcher->running; py_running = py_running->caller) {
        py_running->state = FRAME_FINISHED;
        if (py_is_subtype(py_type_of(exception), &py_stop_iteration)) {
            Value message = py_text("generator raised StopIteration");
            Exception* outer =
                AS(Exception, py_new_exception(&py_runtime_error, py_tuple(1, &message)));
            outer->cause = exception;
            outer->context = exception;
            outer->suppresses_context = PY_TRUE;
            outer->line = py_line;
            exception = VALUE_OF(outer);
        }
    }
    py_raised = exception;
    py_depth = py_catcher->depth;
    py_handled = py_catcher->handled;
    py_abandon_reprs();
    longjmp(py_catcher->jump, 1);
}

_Noreturn void py_throw(Value exception) {
    Exception* thrown = AS(Exception, exception);
    thrown->line = thrown->line ? thrown->line : py_line;
    if (py_handled && py_handled != exception) {
        // The chain of contexts must not become a ring.
        for (Exception* link = AS(Exception, py_handled); link;
             link = AS(Exception, link->context)) {
            link->context = link->context == exception ? ABSENT : link->context;
        }
        thrown->context = py_handled;
    }
    py_throw_again(exception);
}

_Noreturn void py_fail_with(Type* type, Value argument) {
    py_throw(py_new_exception(type, py_tuple(argument != ABSENT, &argument)));
}

_Noreturn void py_fail(Type* type, const char* format, ...) {
    Builder out = {0};
    va_list arguments;
    va_start(arguments, format);
    py_append_format_list(&out, format, arguments);
    va_end(arguments);
    py_fail_with(type, py_finish_text(&out));
}

_Noreturn void py_fail_for_memory(void) {
    AS(Exception, memory_error)->line = py_line;
    py_throw_again(memory_error);
}

_Noreturn void py_fail_from_errno(Value filename) {
    int number = errno;
    Value args[] = {SMALL(number), py_text(strerror(number)), filename};
    py_throw(py_new_exception(&py_os_error, py_tuple(filename ? 3 : 2, args)));
}

_Noreturn void py_fail_assertion(Value message) {
    py_fail_with(&py_assertion_error, message);
}

_Noreturn void py_fail_unbound(const char* name, int kind) {
    if (kind == GLOBAL_VARIABLE) {
        py_fail(&py_name_error, "name '%s' is not defined", name);
    }
    bool is_local = kind == LOCAL_VARIABLE;
    py_fail(is_local ? &py_unbound_local_error : &py_name_error,
            "cannot access %s variable '%s' where it is not associated with a value%s",
            is_local ? "local" : "free", name, is_local ? "" : " in enclosing scope");
}

static bool is_exception_class(Value value) {
    return py_is_a(value, &py_type_type) && py_is_subtype(AS(Type, value), &py_base_exception);
}

static Value instance_to_raise(Value raised, const char* role) {
    if (is_exception_class(raised)) {
        return py_construct(AS(Type, raised), 0, NULL, ABSENT);
    }
    if (!py_is_subtype(py_type_of(raised), &py_base_exception)) {
        py_fail(&py_type_error, "%s must derive from BaseException", role);
    }
    return raised;
}

Value py_as_exception(Value raised) {
    return instance_to_raise(raised, "exceptions");
}

_Noreturn void py_raise(Value exception, Value cause) {
    exception = py_as_exception(exception);
    if (cause) {
        AS(Exception, exception)->cause =
            cause == PY_NONE ? ABSENT : instance_to_raise(cause, "exception causes");
        AS(Exception, exception)->suppresses_context = PY_TRUE;
    }
    py_throw(exception);
}

_Noreturn void py_raise_handled(void) {
    if (!py_handled) {
        py_fail(&py_runtime_error, "No active exception to reraise");
    }
    py_throw_again(py_handled);
}

bool py_matches(Value exception, Value classes) {
    bool is_tuple = py_is_a(classes, &py_tuple_type);
    const Value* items = is_tuple ? AS(Tuple, classes)->items : &classes;
    bool matches = false;
    for (int64_t index = 0; index < (is_tuple ? AS(Tuple, classes)->count : 1); index++) {
        if (!is_exception_class(items[index])) {
            py_fail(&py_type_error,
                    "catching classes that do not inherit from BaseException is not allowed");
        }
        matches |= py_is_subtype(py_type_of(exception), AS(Type, items[index]));
    }
    return matches;
}

Value py_attempt(Value (*action)(Value, Value), Value first, Value second, const Type* caught) {
    Catcher catcher;
    const int64_t line = py_line;
    py_open_catcher(&catcher);
    if (setjmp(catcher.jump)) {
        py_close_catcher(&catcher);
        if (!py_is_subtype(py_type_of(py_raised), caught)) {
            py_throw_again(py_raised);
        }
        py_line = line;
        return ABSENT;
    }
    Value result = action(first, second);
    py_close_catcher(&catcher);
    return result;
}

Value py_run_frame(Frame* frame) {
    Catcher catcher;
    py_open_catcher(&catcher);
    if (setjmp(catcher.jump)) {
        if (!frame->handler) {
            py_close_catcher(&catcher);
            py_throw_again(py_raised);
        }
        frame->resume = frame->handler;
    }
    Value yielded = frame->body(frame);
    py_close_catcher(&catcher);
    return yielded;
}

Value py_call_frame(Frame* frame) {
    py_enter();
    frame->handled_outside = py_handled;
    py_run_frame(frame);
    py_leave();
    return frame->result;
}
