// The types of coroutines and asynchronous generators, and of the iterators that drive them.

#include "generators.h"
#include "program.h"

typedef enum { DRIVES_COROUTINE, SENDS, THROWS, CLOSES } Errand;

// What `__await__`, `asend`, `athrow` and `aclose` give.
typedef struct {
    Object generator;
    Object argument; // To send; or the tuple to throw.
    Errand errand;
    GeneratorState state;
} Driver;

static Object driver_type;

// An event loop wants to know of each asynchronous generator, so that it can close it.
static bool call_hooks(Object self) {
    Generator* generator = fields_of(self);
    if (generator->has_hooks) {
        return true;
    }
    generator->has_hooks = true;
    Object getter = PySys_GetObject("get_asyncgen_hooks");
    Object hooks = getter ? PyObject_Vectorcall(getter, NULL, 0, NULL) : NULL;
    if (hooks && PyTuple_GetItem(hooks, 1) != none_object) {
        generator->finalizer = retain(PyTuple_GetItem(hooks, 1));
    }
    if (hooks && PyTuple_GetItem(hooks, 0) != none_object) {
        Py_DecRef(PyObject_CallFunctionObjArgs(PyTuple_GetItem(hooks, 0), self, NULL));
    }
    Py_DecRef(hooks);
    return !PyErr_Occurred();
}

static Object make_driver(Object generator, Errand errand, Object argument) {
    if (errand != DRIVES_COROUTINE && !call_hooks(generator)) {
        return NULL;
    }
    Object self = PyType_GenericAlloc(driver_type, 0);
    if (self) {
        *(Driver*)fields_of(self) =
            (Driver){retain(generator), retain(argument), errand, UNSTARTED};
    }
    return self;
}

// What the generator awaits passes through. What it yields ends the errand.
static Object drive(Driver* driver, Value sent) {
    Generator* generator = fields_of(driver->generator);
    Value result = 0;
    generator->is_awaited = true;
    driver->state = SUSPENDED;
    Step step = advance(generator, sent, &result);
    if (step == YIELDED && generator->frame.delegate) {
        return to_object(result);
    }
    generator->is_awaited = false;
    driver->state = FINISHED;
    if (step == YIELDED && driver->errand != CLOSES) {
        return raise_stop_iteration(result);
    }
    release(result);
    if (step == YIELDED) {
        return PyErr_Format(PyExc_RuntimeError, "async generator ignored GeneratorExit");
    }
    if (step == RETURNED) {
        PyErr_SetObject(PyExc_StopAsyncIteration, NULL);
    }
    if (PyErr_ExceptionMatches(PyExc_StopAsyncIteration) ||
        PyErr_ExceptionMatches(PyExc_GeneratorExit)) {
        generator->is_closed = true;
        if (driver->errand == CLOSES) {
            PyErr_Clear();
            return raise_stop_iteration(NONE);
        }
    }
    return NULL;
}

static Object refuse_reuse(const Driver* driver) {
    return PyErr_Format(PyExc_RuntimeError, "cannot reuse already awaited %s",
                        driver->errand == SENDS ? "__anext__()/asend()" : "aclose()/athrow()");
}

static Object begin_errand(Driver* driver, Object value) {
    static const char* const prefixes[] = {
        [SENDS] = "", [THROWS] = "athrow(): ", [CLOSES] = "aclose(): "};
    Generator* generator = fields_of(driver->generator);
    if (generator->is_awaited) {
        driver->state = FINISHED;
        return PyErr_Format(PyExc_RuntimeError, "%sasynchronous generator is already running",
                            prefixes[driver->errand]);
    }
    if (driver->errand == SENDS) {
        return drive(driver, lent(value == none_object ? driver->argument : value));
    }
    if (generator->state == FINISHED || generator->is_closed) {
        driver->state = FINISHED;
        PyErr_SetObject(
            generator->state == FINISHED ? PyExc_StopIteration : PyExc_StopAsyncIteration, NULL);
        return NULL;
    }
    if (value != none_object) {
        return PyErr_Format(PyExc_RuntimeError,
                            "can't send non-None value to a just-started coroutine");
    }
    if (driver->errand == CLOSES) {
        generator->is_closed = true;
        PyErr_SetObject(PyExc_GeneratorExit, NULL);
    } else if (!raise_thrown(driver->argument)) {
        return NULL;
    }
    return drive(driver, 0);
}

static Object send_to_driver(Object self, Object value) {
    Driver* driver = fields_of(self);
    if (driver->errand == DRIVES_COROUTINE) {
        return send_to_generator(driver->generator, value);
    }
    if (driver->state == FINISHED) {
        return refuse_reuse(driver);
    }
    return driver->state == UNSTARTED ? begin_errand(driver, value) : drive(driver, lent(value));
}

static Object next_of_driver(Object self) {
    return send_to_driver(self, none_object);
}

static Object throw_into_driver(Object self, Object arguments) {
    Driver* driver = fields_of(self);
    if (driver->errand == DRIVES_COROUTINE) {
        return throw_into_generator(driver->generator, arguments);
    }
    if (driver->state == FINISHED) {
        return refuse_reuse(driver);
    }
    bool was_unstarted = driver->state == UNSTARTED;
    Object result = raise_thrown(arguments) ? drive(driver, 0) : NULL;
    // Before 3.13, a throw does not count as the errand's start. asyncio.run() ends that way.
    if (result && was_unstarted && program->minor_version < 13) {
        driver->state = UNSTARTED;
        ((Generator*)fields_of(driver->generator))->is_awaited = false;
    }
    return result;
}

static Object close_driver(Object self, Object nothing) {
    Driver* driver = fields_of(self);
    driver->state = FINISHED;
    return driver->errand == DRIVES_COROUTINE ? close_generator(driver->generator, nothing)
                                              : retain(none_object);
}

static int traverse_driver(Object self, Visitor visit, void* context) {
    const Driver* driver = fields_of(self);
    Object fields[] = {driver_type, driver->generator, driver->argument};
    int status = 0;
    for (int index = 0; status == 0 && index < COUNT_OF(fields); index++) {
        status = fields[index] ? visit(fields[index], context) : 0;
    }
    return status;
}

static void free_driver(Object self) {
    Driver* driver = fields_of(self);
    PyObject_GC_UnTrack(self);
    Py_DecRef(driver->generator);
    Py_DecRef(driver->argument);
    free_object(self);
}

static Object await_coroutine(Object self) {
    return make_driver(self, DRIVES_COROUTINE, NULL);
}

static Object async_next(Object self) {
    return make_driver(self, SENDS, none_object);
}

static Object async_send(Object self, Object value) {
    return make_driver(self, SENDS, value);
}

static Object async_throw(Object self, Object arguments) {
    return make_driver(self, THROWS, arguments);
}

static Object async_close(Object self, Object nothing) {
    return make_driver(self, CLOSES, nothing);
}

static Object make_driver_type(void) {
    static const MethodEntry methods[] = {
        {"send", (AnyFunction)send_to_driver, TAKES_ONE, NULL},
        {"throw", (AnyFunction)throw_into_driver, TAKES_TUPLE, NULL},
        {"close", (AnyFunction)close_driver, TAKES_NOTHING, NULL},
        {0}};
    static const TypeSlot slots[] = {{SLOT_AWAIT, {(AnyFunction)iterate_itself}},
                                     {SLOT_ITERATE, {(AnyFunction)iterate_itself}},
                                     {SLOT_NEXT, {(AnyFunction)next_of_driver}},
                                     {SLOT_TRAVERSE, {(AnyFunction)traverse_driver}},
                                     {SLOT_DEALLOCATE, {(AnyFunction)free_driver}},
                                     {SLOT_METHODS, {.table = methods}},
                                     {0}};
    return make_type("builtins.coroutine_wrapper", sizeof(Driver), 0, slots);
}

static Object make_coroutine_type(void) {
    static const PropertyEntry properties[] = {
        {"__name__", get_field, set_name_field, NULL, FIELD(Generator, name)},
        {"__qualname__", get_field, set_name_field, NULL, FIELD(Generator, qualified_name)},
        {"__class__", get_global_object, NULL, NULL, &coroutine_type},
        {"cr_origin", get_global_object, NULL, NULL, &none_object},
        {"cr_code", get_generator_detail, NULL, NULL, (void*)DETAIL_CODE},
        {"cr_frame", get_generator_detail, NULL, NULL, (void*)DETAIL_FRAME},
        {"cr_await", get_generator_detail, NULL, NULL, (void*)DETAIL_DELEGATE},
        {"cr_running", get_generator_detail, NULL, NULL, (void*)DETAIL_RUNNING},
        {"cr_suspended", get_generator_detail, NULL, NULL, (void*)DETAIL_SUSPENDED},
        {0}};
    static const TypeSlot slots[] = {{SLOT_AWAIT, {(AnyFunction)await_coroutine}},
                                     {SLOT_SEND, {(AnyFunction)send_and_tell}},
                                     {SLOT_METHODS, {.table = generator_methods}},
                                     {0}};
    return make_generator_type("builtins.coroutine", slots, properties);
}

static Object make_async_generator_type(void) {
    static const PropertyEntry properties[] = {
        {"__name__", get_field, set_name_field, NULL, FIELD(Generator, name)},
        {"__qualname__", get_field, set_name_field, NULL, FIELD(Generator, qualified_name)},
        {"__class__", get_global_object, NULL, NULL, &async_generator_type},
        {"ag_code", get_generator_detail, NULL, NULL, (void*)DETAIL_CODE},
        {"ag_frame", get_generator_detail, NULL, NULL, (void*)DETAIL_FRAME},
        {"ag_await", get_generator_detail, NULL, NULL, (void*)DETAIL_DELEGATE},
        {"ag_running", get_generator_detail, NULL, NULL, (void*)DETAIL_RUNNING},
        {0}};
    static const MethodEntry methods[] = {{"asend", (AnyFunction)async_send, TAKES_ONE, NULL},
                                          {"athrow", (AnyFunction)async_throw, TAKES_TUPLE, NULL},
                                          {"aclose", (AnyFunction)async_close, TAKES_NOTHING, NULL},
                                          {0}};
    static const TypeSlot slots[] = {{SLOT_ASYNC_ITERATE, {(AnyFunction)iterate_itself}},
                                     {SLOT_ASYNC_NEXT, {(AnyFunction)async_next}},
                                     {SLOT_METHODS, {.table = methods}},
                                     {0}};
    return make_generator_type("builtins.async_generator", slots, properties);
}

bool start_coroutines(void) {
    driver_type = make_driver_type();
    compiled_coroutine_type = make_coroutine_type();
    compiled_async_generator_type = make_async_generator_type();
    return driver_type && compiled_coroutine_type && compiled_async_generator_type;
}
