#include "exceptions.h"

#include "program.h"

static bool is_exception_class(Object object) {
    return has_flag(object, TYPE_IS_TYPE) && PyType_GetFlags(object) & TYPE_IS_EXCEPTION;
}

static Object instantiate(Object given, const char* complaint) {
    if (!is_exception_class(given)) {
        return has_flag(given, TYPE_IS_EXCEPTION) ? retain(given)
                                                  : PyErr_Format(PyExc_TypeError, complaint);
    }
    Object instance = PyObject_Vectorcall(given, NULL, 0, NULL);
    if (instance && !has_flag(instance, TYPE_IS_EXCEPTION)) {
        replace(&instance,
                PyErr_Format(PyExc_TypeError,
                             "calling %R should have returned an instance of BaseException, not %R",
                             given, type_of(instance)));
    }
    return instance;
}

void py_raise(Value exception, Value cause) {
    Object instance =
        instantiate(object_in(&exception), "exceptions must derive from BaseException");
    if (instance && cause) {
        Object origin =
            object_in(&cause) == none_object
                ? NULL
                : instantiate(object_of(cause), "exception causes must derive from BaseException");
        if (PyErr_Occurred()) {
            replace(&instance, NULL);
        } else {
            PyException_SetCause(instance, origin);
        }
    }
    if (instance) {
        PyErr_SetObject(type_of(instance), instance);
    }
    Py_DecRef(instance);
    release(exception);
    release(cause);
}

void py_raise_again(Frame* frame) {
    Object exception = PyErr_GetHandledException();
    if (exception) {
        restore_exception(exception);
        frame->is_traced = true;
    } else {
        PyErr_Format(PyExc_RuntimeError, "No active exception to reraise");
    }
}

void py_fail_assertion(Value message) {
    Object exception =
        PyObject_CallFunctionObjArgs(PyExc_AssertionError, object_in(&message), NULL);
    release(message);
    if (exception) {
        py_raise(owned(exception), 0);
    }
}

void hide_handled(Frame* frame) {
    PyErr_SetHandledException(frame->handled_outside);
    replace(&frame->handled_outside, NULL);
}

void show_handled(Frame* frame) {
    frame->handled_outside = PyErr_GetHandledException();
    PyErr_SetHandledException(frame->handled);
}

// It consumes the exception.
void handle(Frame* frame, Value* handler, Object exception) {
    handler[0] = owned(exception);
    handler[1] = lent(frame->handled);
    if (!frame->handled) {
        frame->handled_outside = PyErr_GetHandledException();
    }
    frame->handled = exception;
    PyErr_SetHandledException(exception);
}

void py_catch(Frame* frame, Value* handler) {
    add_traceback(frame);
    handle(frame, handler, fetch_exception());
}

void py_leave_handler(Frame* frame, Value* handler) {
    if (!handler[1]) {
        return;
    }
    frame->handled = object_of(take(&handler[1]));
    if (frame->handled) {
        PyErr_SetHandledException(frame->handled);
    } else {
        hide_handled(frame);
    }
    clear(&handler[0]);
}

void py_pass_on(Frame* frame, const Value* handler) {
    restore_exception(retain(object_of(handler[0])));
    frame->is_traced = true;
}

bool check_catchable(Object classes) {
    bool is_tuple = has_flag(classes, TYPE_IS_TUPLE);
    for (Size index = 0; index < (is_tuple ? PyTuple_Size(classes) : 1); index++) {
        if (!is_exception_class(is_tuple ? PyTuple_GetItem(classes, index) : classes)) {
            PyErr_Format(PyExc_TypeError,
                         "catching classes that do not inherit from BaseException is not allowed");
            return false;
        }
    }
    return true;
}

int py_catches(const Value* handler, Value classes) {
    int truth = check_catchable(object_in(&classes))
                    ? PyErr_GivenExceptionMatches(object_of(handler[0]), object_of(classes))
                    : -1;
    release(classes);
    return truth;
}

static void raise_no_manager(Object manager, bool is_async, bool can_enter) {
    static const char* const complaints[2][2] = {
        {"'%U' object does not support the context manager protocol",
         "'%U' object does not support the context manager protocol (missed __exit__ method)"},
        {"'%U' object does not support the asynchronous context manager protocol",
         "'%U' object does not support the asynchronous context manager protocol (missed "
         "__aexit__ method)"}};
    raise_about(PyExc_TypeError, complaints[is_async][can_enter], manager);
}

Value py_enter(Value* with, Value manager, bool is_async) {
    Object object = object_in(&manager);
    Object enter = special_method(object, is_async ? known.async_enter : known.enter);
    if (enter) {
        with[0] = owned(special_method(object, is_async ? known.async_exit : known.exit));
    }
    if (!with[0] && !PyErr_Occurred()) {
        raise_no_manager(object, is_async, enter != NULL);
    }
    release(manager);
    Object result = with[0] ? PyObject_Vectorcall(enter, NULL, 0, NULL) : NULL;
    Py_DecRef(enter);
    return owned(result);
}

Value py_exit(Value* with) {
    Object exception = object_of(with[1]);
    Object traceback = exception ? PyException_GetTraceback(exception) : NULL;
    Object arguments[] = {exception ? type_of(exception) : none_object,
                          exception ? exception : none_object, traceback ? traceback : none_object};
    Object result = PyObject_Vectorcall(object_of(with[0]), arguments, 3, NULL);
    Py_DecRef(traceback);
    clear(&with[0]);
    return owned(result);
}
