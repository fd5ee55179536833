// What `await`, `yield from` and `async for` make of their operands.

#include "generators.h"

static bool is_coroutine(Object object) {
    return type_of(object) == compiled_coroutine_type || type_of(object) == coroutine_type;
}

// One that `types.coroutine` has marked.
static bool is_awaitable_generator(Object object) {
    if (type_of(object) != generator_type) {
        return type_of(object) == awaitable_generator_type;
    }
    Object flags = PyObject_GetAttrString(object, "gi_code");
    replace(&flags, flags ? PyObject_GetAttrString(flags, "co_flags") : NULL);
    int overflow;
    bool is_marked =
        flags && PyLong_AsLongAndOverflow(flags, &overflow) & CODE_IS_AWAITABLE_GENERATOR;
    Py_DecRef(flags);
    return is_marked;
}

static bool has_slot(Object object, int number) {
    return PyType_GetSlot(type_of(object), number) != NULL;
}

static Object call_slot(Object object, int number) {
    TypeSlot slot = {.table = PyType_GetSlot(type_of(object), number)};
    return ((Object(*)(Object))slot.function)(object);
}

static Object raise_not_awaitable(Object object, const char* method) {
    if (!method) {
        return raise_about(PyExc_TypeError, "object %U can't be used in 'await' expression",
                           object);
    }
    Object name = name_of_type(type_of(object));
    if (name) {
        PyErr_Format(
            PyExc_TypeError,
            "'async with' received an object from %s that does not implement __await__: %U", method,
            name);
    }
    Py_DecRef(name);
    return NULL;
}

static Object iterator_to_await(Object object, const char* method) {
    if (is_coroutine(object) || is_awaitable_generator(object)) {
        return retain(object);
    }
    if (!has_slot(object, SLOT_AWAIT)) {
        return raise_not_awaitable(object, method);
    }
    Object iterator = call_slot(object, SLOT_AWAIT);
    if (iterator && (is_coroutine(iterator) || is_awaitable_generator(iterator))) {
        replace(&iterator, PyErr_Format(PyExc_TypeError, "__await__() returned a coroutine"));
    } else if (iterator && !PyIter_Check(iterator)) {
        replace(&iterator, raise_about(PyExc_TypeError,
                                       "__await__() returned non-iterator of type '%U'", iterator));
    }
    return iterator;
}

static bool is_waiting(Object coroutine) {
    if (type_of(coroutine) == compiled_coroutine_type) {
        return ((Generator*)fields_of(coroutine))->frame.delegate != NULL;
    }
    Object awaited = PyObject_GetAttrString(coroutine, "cr_await");
    Py_DecRef(awaited);
    return awaited != none_object;
}

Value py_awaitable(Value value, const char* method) {
    Object iterator = iterator_to_await(object_in(&value), method);
    release(value);
    if (iterator && is_coroutine(iterator) && is_waiting(iterator)) {
        replace(&iterator, PyErr_Format(PyExc_RuntimeError, "coroutine is being awaited already"));
    }
    return owned(iterator);
}

Value py_yielded_from(Frame* frame, Value iterable) {
    if (!is_coroutine(object_in(&iterable))) {
        return py_iterator(iterable);
    }
    if (((Generator*)frame)->flags & CODE_IS_AWAITABLE_GENERATOR) {
        return iterable;
    }
    release(iterable);
    return owned(PyErr_Format(
        PyExc_TypeError, "cannot 'yield from' a coroutine object in a non-coroutine generator"));
}

Value py_async_iterator(Value iterable) {
    Object object = object_in(&iterable);
    Object iterator =
        has_slot(object, SLOT_ASYNC_ITERATE)
            ? call_slot(object, SLOT_ASYNC_ITERATE)
            : raise_about(PyExc_TypeError,
                          "'async for' requires an object with __aiter__ method, got %U", object);
    release(iterable);
    if (iterator && !has_slot(iterator, SLOT_ASYNC_NEXT)) {
        replace(&iterator, raise_about(PyExc_TypeError,
                                       "'async for' received an object from __aiter__ that does "
                                       "not implement __anext__: %U",
                                       iterator));
    }
    return owned(iterator);
}

Value py_async_next(Value iterator) {
    Object object = object_of(iterator);
    Object next =
        has_slot(object, SLOT_ASYNC_NEXT)
            ? call_slot(object, SLOT_ASYNC_NEXT)
            : raise_about(PyExc_TypeError,
                          "'async for' requires an iterator with __anext__ method, got %U", object);
    release(iterator);
    Object awaited = next ? iterator_to_await(next, NULL) : NULL;
    if (next && !awaited) {
        Object cause = fetch_exception();
        raise_about(PyExc_TypeError, "'async for' received an invalid object from __anext__: %U",
                    next);
        blame(cause);
    }
    Py_DecRef(next);
    return owned(awaited);
}

bool py_ends_async_loop(void) {
    bool ends = PyErr_ExceptionMatches(PyExc_StopAsyncIteration);
    if (ends) {
        PyErr_Clear();
    }
    return ends;
}
