#include "frames.h"

#include "program.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

Object builtins_dict;
int ticks_left;
bool shares_call_count;
static pthread_key_t thread_key;

void allow_calls(int count) {
    for (int index = 0; index < count; index++) {
        Py_LeaveRecursiveCall();
    }
}

// This fails only if the limit has been lowered meanwhile. That must not disturb the result.
void disallow_calls(int count) {
    Object type, exception, traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    for (int index = 0; index < count; index++) {
        Py_EnterRecursiveCall("");
    }
    PyErr_Restore(type, exception, traceback);
}

Thread* current_thread(void) {
    enum { ROOM_FOR_LIBRARIES = 256 << 10 };

    Thread* thread = pthread_getspecific(thread_key);
    if (thread) {
        return thread;
    }
    thread = calloc(1, sizeof *thread);
    pthread_attr_t attributes;
    if (!thread || pthread_getattr_np(pthread_self(), &attributes) != 0) {
        abort();
    }
    void* stack;
    size_t size;
    pthread_attr_getstack(&attributes, &stack, &size);
    pthread_attr_destroy(&attributes);
    thread->stack_end =
        (uintptr_t)stack + (size / 4 < ROOM_FOR_LIBRARIES ? size / 4 : ROOM_FOR_LIBRARIES);
    pthread_setspecific(thread_key, thread);
    return thread;
}

Value run_frame(Thread* thread, Frame* frame) {
    Value result = 0;
    if (enter_frame(thread, frame)) {
        result = py_tick(frame) ? frame->code->run(frame) : 0;
        if (!result) {
            add_traceback(frame);
        }
        leave_frame(frame);
    }
    finish_frame(frame);
    return result;
}

// As in CPython, a traceback keeps the variables of its frames alive.
static void hand_over_variables(Frame* frame) {
    Object type, exception, traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    copy_variables(frame, frame->traced_locals);
    PyErr_Restore(type, exception, traceback);
}

void finish_frame(Frame* frame) {
    const Code* code = frame->code;
    if (frame->traced_locals) {
        hand_over_variables(frame);
    }
    for (int index = 0; index < code->slot_count; index++) {
        if (frame->slots[index]) {
            clear(&frame->slots[index]);
        }
    }
    if (frame->locals || frame->traced_locals) {
        replace(&frame->locals, NULL);
        replace(&frame->traced_locals, NULL);
    }
}

static Object variable_in(Frame* frame, int index) {
    Object object = object_in(&frame->slots[index]);
    char kind = frame->code->variable_kinds[index];
    bool is_plain = kind == PLAIN_VARIABLE || kind == PLAIN_INNER_VARIABLE;
    return is_plain || !object ? retain(object) : PyCell_Get(object);
}

// A comprehension's variable may have the name of another, so the unbound ones go out first.
bool copy_variables(Frame* frame, Object dict) {
    const Code* code = frame->code;
    bool succeeded = true;
    for (int pass = 0; pass < 2; pass++) {
        for (int index = 0; succeeded && index < code->variable_count; index++) {
            Object name = PyTuple_GetItem(object_of(*code->variable_names), index);
            Object value = variable_in(frame, index);
            if (pass == 0 && !value && PyDict_Contains(dict, name) > 0) {
                succeeded = PyDict_DelItem(dict, name) == 0;
            } else if (pass == 1 && value) {
                succeeded = PyDict_SetItem(dict, name, value) == 0;
            }
            Py_DecRef(value);
        }
    }
    return succeeded;
}

Object changed_code(Object code, Object changes) {
    Object method = changes ? PyObject_GetAttrString(code, "replace") : NULL;
    Object nothing = PyTuple_New(0);
    Object result = method ? PyObject_Call(method, nothing, changes) : NULL;
    Py_DecRef(nothing);
    Py_DecRef(method);
    Py_DecRef(changes);
    return result;
}

Object code_for_line(Frame* frame, CodesByLine* cache, Object (*make)(Frame* frame)) {
    int index = frame->line > frame->code->line ? frame->line - frame->code->line : 0;
    if (index >= cache->count) {
        int count = 2 * index + 1;
        Object* codes = realloc(cache->codes, count * sizeof *codes);
        if (!codes) {
            return PyErr_NoMemory();
        }
        memset(codes + cache->count, 0, (count - cache->count) * sizeof *codes);
        *cache = (CodesByLine){codes, count};
    }
    if (!cache->codes[index]) {
        allow_calls(1);
        Object made = make(frame); // Another thread may run meanwhile, and move the array.
        disallow_calls(1);
        if (cache->codes[index]) {
            Py_DecRef(made);
        } else {
            cache->codes[index] = made;
        }
    }
    return cache->codes[index];
}

static Object make_position(Frame* frame) {
    const Code* code = frame->code;
    Object empty = PyCode_NewEmpty("", "", frame->line);
    if (!empty) {
        return NULL;
    }
    Object position =
        changed_code(empty, Py_BuildValue("{sOsOsO}", "co_filename", file_of_module(code->module),
                                          "co_name", object_of(*code->name), "co_qualname",
                                          object_of(*code->qualified_name)));
    Py_DecRef(empty);
    return position;
}

Object describe_frame(Frame* frame) {
    bool is_function = frame->code->flags & CODE_IS_FUNCTION;
    if (is_function && !frame->traced_locals && !(frame->traced_locals = PyDict_New())) {
        return NULL;
    }
    Object position = code_for_line(frame, &frame->code->positions, make_position);
    return position ? PyFrame_New(PyThreadState_Get(), position, frame->globals,
                                  is_function ? frame->traced_locals : frame->globals)
                    : NULL;
}

// If there is no memory left to describe the frame, the exception goes on without it.
void add_traceback(Frame* frame) {
    if (frame->is_traced) {
        frame->is_traced = false;
        return;
    }
    Object type, exception, traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    Object description = describe_frame(frame);
    PyErr_Restore(type, exception, traceback);
    if (description) {
        PyTraceBack_Here(description);
        Py_DecRef(description);
    }
}

void start_frames(void) {
    shares_call_count = program->minor_version == 11;
    pthread_key_create(&thread_key, free);
    builtins_dict = retain(PyEval_GetBuiltins());
}
