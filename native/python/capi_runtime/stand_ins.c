// Much of Python looks at its caller's frame: globals(), eval, namedtuple, logging, warnings.
// Compiled code has no such frame. So it calls these from a stand-in: a real frame with the
// caller's file, line, name and globals, whose code does nothing but call back into this file.

#include "calls.h"
#include "program.h"

enum {
    CALLS_OF_A_STAND_IN = 2,
    MOST_CALLERS_SHOWN = 64,
    TICKS_BETWEEN_EVENTS = 250,
    REMEMBERED_CLASSES = 1021
};

// The built-in functions that need a stand-in. After os.kill, it makes the handler run at once.
static struct {
    const char* module;
    const char* name;
    Sight sight;
    Object function;
} onlookers[] = {
    {"builtins", "globals", SHOWS_PLACE, NULL},    {"builtins", "compile", SHOWS_PLACE, NULL},
    {"builtins", "locals", SHOWS_VARIABLES, NULL}, {"builtins", "vars", SHOWS_VARIABLES, NULL},
    {"builtins", "dir", SHOWS_VARIABLES, NULL},    {"builtins", "eval", SHOWS_VARIABLES, NULL},
    {"builtins", "exec", SHOWS_VARIABLES, NULL},   {"sys", "_getframe", SHOWS_EVERYTHING, NULL},
    {"_warnings", "warn", SHOWS_CALLERS, NULL},    {"posix", "kill", SHOWS_PLACE, NULL}};

static Object stand_in_template;

// A library's class may look at the frame that calls it. One that is missing here costs only time.
static Object compiled_classes[REMEMBERED_CLASSES];

void note_compiled_class(Object type) {
    compiled_classes[(uintptr_t)type % REMEMBERED_CLASSES] = type;
}

static Object perform(const ForeignCall* call) {
    if (call->tuple) {
        return PyObject_Call(call->callee, call->tuple, call->keywords);
    }
    if (call->callee) {
        return PyObject_Vectorcall(call->callee, call->arguments, call->count, call->names);
    }
    Value result = call->frame ? run_frame(current_thread(), call->frame) : NONE;
    return result ? to_object(result) : NULL;
}

static Object make_stand_in(Frame* frame) {
    const Code* code = frame->code;
    return changed_code(stand_in_template,
                        Py_BuildValue("{sOsOsOsisi}", "co_filename", file_of_module(code->module),
                                      "co_name", object_of(*code->name), "co_qualname",
                                      object_of(*code->qualified_name), "co_firstlineno",
                                      frame->line, "co_flags",
                                      code->flags & CODE_DEFERS_ANNOTATIONS));
}

static bool is_in_comprehension(const Frame* frame) {
    for (int index = 0; index < frame->code->variable_count; index++) {
        if (frame->slots[index]) {
            return !frame->class_names;
        }
    }
    return false;
}

// What `locals()` gives. Only the dict of the frame that asks is kept for the next time.
static Object variables_shown(Frame* frame, Sight sight, bool is_innermost) {
    bool is_function = frame->code->flags & CODE_IS_FUNCTION;
    if (frame->class_names) {
        return retain(frame->class_names);
    }
    if (!is_function && !is_in_comprehension(frame)) {
        return retain(frame->globals);
    }
    if (!(sight & SHOWS_VARIABLES)) {
        return PyDict_New();
    }
    if (is_function && is_innermost && !frame->locals) {
        frame->locals = PyDict_New();
    }
    Object variables = is_function && is_innermost ? retain(frame->locals) : PyDict_New();
    if (variables && !copy_variables(frame, variables)) {
        replace(&variables, NULL);
    }
    return variables;
}

// The compiled frame adds itself to a traceback, so its stand-in must not be there too.
static void drop_stand_in_from_traceback(void) {
    Object type, exception, traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    replace(&traceback, traceback ? PyObject_GetAttrString(traceback, "tb_next") : NULL);
    if (traceback == none_object) {
        replace(&traceback, NULL);
    }
    if (exception && has_flag(exception, TYPE_IS_EXCEPTION)) {
        PyException_SetTraceback(exception, traceback ? traceback : none_object);
    }
    PyErr_Restore(type, exception, traceback);
}

static Object enter_stand_in(Frame* frame, ForeignCall* call) {
    Object code = code_for_line(frame, &frame->code->stand_ins, make_stand_in);
    Object variables = code ? variables_shown(frame, call->sight, call->caller_count == 0) : NULL;
    if (!variables) {
        return NULL;
    }
    Thread* thread = current_thread();
    ForeignCall* interrupted = thread->pending_call;
    thread->pending_call = call;
    frame->has_stand_in = call->callee != NULL;
    allow_calls(CALLS_OF_A_STAND_IN);
    Object result = PyEval_EvalCode(code, frame->globals, variables);
    disallow_calls(CALLS_OF_A_STAND_IN);
    frame->has_stand_in = false;
    thread->pending_call = interrupted;
    Py_DecRef(variables);
    if (!result) {
        drop_stand_in_from_traceback();
    }
    return result;
}

static Object continue_call(Object self, Object nothing) {
    (void)self;
    (void)nothing;
    ForeignCall* call = current_thread()->pending_call;
    if (!call) {
        return PyErr_Format(PyExc_RuntimeError, "this code only stands in for compiled code");
    }
    return call->caller_count > 0 ? enter_stand_in(call->callers[--call->caller_count], call)
                                  : perform(call);
}

static Object call_showing_callers(Frame* frame, ForeignCall* call) {
    Frame* frames[MOST_CALLERS_SHOWN];
    int count = 0;
    for (; frame && !frame->has_stand_in && count < MOST_CALLERS_SHOWN; frame = frame->caller) {
        frames[count++] = frame;
    }
    call->callers = frames;
    call->caller_count = count - 1;
    Object result = enter_stand_in(frames[count - 1], call);
    call->callers = NULL;
    return result;
}

Object call_with_stand_in(Frame* frame, ForeignCall* call, Sight sight) {
    call->sight = sight;
    return sight & SHOWS_CALLERS ? call_showing_callers(frame, call) : enter_stand_in(frame, call);
}

// Whatever is reached by other ways, such as an operator, finds at least a module's frame.
Object run_module_frame(Frame* frame) {
    return enter_stand_in(frame, &(ForeignCall){.frame = frame});
}

// CPython attends to its events whenever it enters a frame.
bool attend_to_events(Frame* frame) {
    ticks_left = TICKS_BETWEEN_EVENTS;
    Object result = enter_stand_in(frame, &(ForeignCall){0});
    Py_DecRef(result);
    return result != NULL;
}

static bool may_look_at_caller(const ForeignCall* call) {
    Object type = call->callee;
    if (type == type_type) {
        return (call->count & ~HAS_SPARE_PLACE) != 1;
    }
    return compiled_classes[(uintptr_t)type % REMEMBERED_CLASSES] != type &&
           PyType_GetFlags(type) & TYPE_IS_ON_HEAP;
}

Object call_foreign(Frame* frame, ForeignCall* call, Object callee_type, Sight sight) {
    if (callee_type == builtin_type) {
        for (int index = 0; index < COUNT_OF(onlookers); index++) {
            if (call->callee == onlookers[index].function) {
                return call_with_stand_in(frame, call, sight | onlookers[index].sight);
            }
        }
    }
    bool is_class = callee_type == type_type ||
                    (callee_type != builtin_type && PyType_GetFlags(callee_type) & TYPE_IS_TYPE);
    if (sight != SHOWS_PLACE || callee_type == function_type ||
        (is_class && may_look_at_caller(call))) {
        return call_with_stand_in(frame, call, sight);
    }
    return perform(call);
}

// The template calls its constant '', which is then replaced.
static bool make_stand_in_template(void) {
    static const MethodEntry entry = {"stand_in", (AnyFunction)continue_call, TAKES_NOTHING, NULL};
    Object code = Py_CompileStringExFlags("('' if 1 else 0)()", "", EXPRESSION_INPUT, NULL, -1);
    Object constants = code ? PyObject_GetAttrString(code, "co_consts") : NULL;
    replace(&constants, constants ? PySequence_List(constants) : NULL);
    if (!constants) {
        return false;
    }
    for (Size index = 0; index < PyList_Size(constants); index++) {
        if (type_of(PyList_GetItem(constants, index)) == string_type) {
            PyList_SetItem(constants, index, PyCFunction_NewEx(&entry, NULL, NULL));
        }
    }
    stand_in_template =
        changed_code(code, Py_BuildValue("{sN}", "co_consts", PyList_AsTuple(constants)));
    Py_DecRef(constants);
    Py_DecRef(code);
    return stand_in_template != NULL;
}

bool start_foreign_calls(void) {
    for (int index = 0; index < COUNT_OF(onlookers); index++) {
        Object module = PyImport_ImportModule(onlookers[index].module);
        if (!module) {
            return false;
        }
        onlookers[index].function = optional_attribute(module, onlookers[index].name);
        Py_DecRef(module);
    }
    return make_stand_in_template();
}
