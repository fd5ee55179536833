// Running a generator of any kind from one suspension to the next.

#include "exceptions.h"
#include "generators.h"

const char* kind_of_generator(const Generator* generator) {
    return generator->flags & CODE_IS_COROUTINE         ? "coroutine"
           : generator->flags & CODE_IS_ASYNC_GENERATOR ? "async generator"
                                                        : "generator";
}

static Step step_after_failure(Object* result) {
    if (!PyErr_ExceptionMatches(PyExc_StopIteration)) {
        return FAILED;
    }
    Object stop = fetch_exception();
    *result = PyObject_GetAttrString(stop, "value");
    Py_DecRef(stop);
    return *result ? RETURNED : FAILED;
}

// A GeneratorExit closes the delegate. An asynchronous generator's may still have to wait.
static Step throw_into_delegate(const Generator* generator, Object* result) {
    Object exception = fetch_exception();
    bool closes =
        PyErr_GivenExceptionMatches(exception, PyExc_GeneratorExit) && !generator->is_awaited;
    Object method = optional_attribute(generator->frame.delegate, closes ? "close" : "throw");
    if (!method && closes && PyErr_Occurred()) {
        PyErr_WriteUnraisable(generator->frame.delegate);
    }
    Object answer = method ? PyObject_Vectorcall(method, &exception, !closes, NULL) : NULL;
    Step step = FAILED;
    if (method && !closes) {
        *result = answer;
        step = answer ? YIELDED : step_after_failure(result);
    } else {
        Py_DecRef(answer);
        if (!PyErr_Occurred()) {
            restore_exception(retain(exception));
        }
    }
    Py_DecRef(method);
    Py_DecRef(exception);
    return step;
}

// What is thrown into a handler gets that handler's exception as its context.
static void chain_thrown(void) {
    Object exception = fetch_exception();
    PyErr_SetObject(type_of(exception), exception);
    Py_DecRef(exception);
}

static Value run_until_suspended(Generator* generator, Value sent) {
    Frame* frame = &generator->frame;
    for (;; sent = NONE) {
        bool is_thrown = !sent;
        if (frame->delegate) {
            Object result = NULL;
            Step step = sent ? PyIter_Send(frame->delegate, object_of(sent), &result)
                             : throw_into_delegate(generator, &result);
            if (step == YIELDED) {
                return owned(result);
            }
            replace(&frame->delegate, NULL);
            sent = owned(result);
        }
        if (is_thrown && !sent && frame->handled) {
            chain_thrown();
        }
        frame->sent = keep(sent);
        frame->is_suspended = false;
        Value value = frame->code->run(frame);
        if (!frame->delegate) {
            return value;
        }
    }
}

// It must not look like the generator's own end.
static void disguise_stop(const Generator* generator) {
    const char* name = PyErr_ExceptionMatches(PyExc_StopIteration) ? "StopIteration"
                       : generator->flags & CODE_IS_ASYNC_GENERATOR &&
                               PyErr_ExceptionMatches(PyExc_StopAsyncIteration)
                           ? "StopAsyncIteration"
                           : NULL;
    if (name) {
        Object stop = fetch_exception();
        PyErr_Format(PyExc_RuntimeError, "%s raised %s", kind_of_generator(generator), name);
        blame(stop);
    }
}

static Step refuse_to_advance(const Generator* generator, Value sent, Value* result) {
    const char* kind = kind_of_generator(generator);
    if (generator->state == RUNNING) {
        PyErr_Format(PyExc_ValueError, "%s already executing", kind);
    } else if (generator->state == UNSTARTED) {
        PyErr_Format(PyExc_TypeError, "can't send non-None value to a just-started %s", kind);
    } else if (generator->flags & CODE_IS_COROUTINE) {
        PyErr_Format(PyExc_RuntimeError, "cannot reuse already awaited coroutine");
    } else if (sent) {
        *result = NONE;
        return RETURNED;
    }
    return FAILED;
}

Step advance(Generator* generator, Value sent, Value* result) {
    Frame* frame = &generator->frame;
    bool is_new = generator->state == UNSTARTED;
    if (generator->state != SUSPENDED && !(is_new && (!sent || sent == NONE))) {
        return refuse_to_advance(generator, sent, result);
    }
    if (!enter_frame(current_thread(), frame)) {
        return FAILED;
    }
    generator->state = RUNNING;
    if (frame->handled) {
        show_handled(frame);
    }
    *result = is_new && !sent ? 0 : run_until_suspended(generator, is_new ? INT(0) : sent);
    leave_frame(frame);
    if (frame->is_suspended) {
        if (frame->handled) {
            hide_handled(frame);
        }
        generator->state = SUSPENDED;
        return YIELDED;
    }
    if (!*result) {
        add_traceback(frame);
        disguise_stop(generator);
    }
    generator->state = FINISHED;
    finish_frame(frame);
    replace(&generator->function, NULL);
    return *result ? RETURNED : FAILED;
}

Object raise_stop_iteration(Value result) {
    Object value = to_object(result);
    Object stop = PyObject_Vectorcall(PyExc_StopIteration, &value, value != none_object, NULL);
    if (stop) {
        PyErr_SetObject(PyExc_StopIteration, stop);
    }
    Py_DecRef(stop);
    Py_DecRef(value);
    return NULL;
}

static Object answer_of(Object self, Value sent) {
    Value result = 0;
    Step step = advance(fields_of(self), sent, &result);
    return step == YIELDED    ? to_object(result)
           : step == RETURNED ? raise_stop_iteration(result)
                              : NULL;
}

Object send_to_generator(Object self, Object value) {
    return answer_of(self, lent(value));
}

bool raise_thrown(Object arguments) {
    Object type, value = none_object, traceback = none_object;
    if (!PyArg_UnpackTuple(arguments, "throw", 1, 3, &type, &value, &traceback)) {
        return false;
    }
    if (traceback != none_object && type_of(traceback) != traceback_type) {
        return PyErr_Format(PyExc_TypeError, "throw() third argument must be a traceback object");
    }
    traceback = traceback == none_object ? NULL : traceback;
    if (has_flag(type, TYPE_IS_TYPE) && PyType_GetFlags(type) & TYPE_IS_EXCEPTION) {
        PyErr_Restore(retain(type), retain(value), retain(traceback));
    } else if (!has_flag(type, TYPE_IS_EXCEPTION)) {
        return raise_about(
            PyExc_TypeError,
            "exceptions must be classes or instances deriving from BaseException, not %U", type);
    } else if (value != none_object) {
        return PyErr_Format(PyExc_TypeError, "instance exception may not have a separate value");
    } else {
        PyErr_Restore(PyObject_Type(type), retain(type),
                      traceback ? retain(traceback) : PyException_GetTraceback(type));
    }
    return true;
}

Object throw_into_generator(Object self, Object arguments) {
    return raise_thrown(arguments) ? answer_of(self, 0) : NULL;
}

Object close_generator(Object self, Object nothing) {
    (void)nothing;
    Generator* generator = fields_of(self);
    if (generator->state == FINISHED) {
        return retain(none_object);
    }
    PyErr_SetObject(PyExc_GeneratorExit, NULL);
    Value result = 0;
    Step step = advance(generator, 0, &result);
    release(result);
    if (step == YIELDED) {
        return PyErr_Format(PyExc_RuntimeError, "%s ignored GeneratorExit",
                            kind_of_generator(generator));
    }
    if (step == FAILED && !PyErr_ExceptionMatches(PyExc_GeneratorExit)) {
        return NULL;
    }
    PyErr_Clear();
    return retain(none_object);
}
