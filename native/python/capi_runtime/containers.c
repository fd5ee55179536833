#include "containers.h"

Value py_attribute(Value object, Value name) {
    Object result = PyObject_GetAttr(object_in(&object), object_of(name));
    release(object);
    return owned(result);
}

bool py_set_attribute(Value object, Value name, Value value) {
    int status = PyObject_SetAttr(object_in(&object), object_of(name), object_in(&value));
    release(value);
    release(object);
    return status == 0;
}

bool py_delete_attribute(Value object, Value name) {
    return py_set_attribute(object, name, lent(NULL));
}

// CPython checks the result against the list's length.
static Size place_in_list(Object list, Value index) {
    return int_of(index) < 0 ? int_of(index) + PyList_Size(list) : int_of(index);
}

Value py_item(Value container, Value index) {
    Object object = object_in(&container);
    Object result;
    if (is_int(index) && type_of(object) == list_type) {
        result = retain(PyList_GetItem(object, place_in_list(object, index)));
    } else {
        result = PyObject_GetItem(object, object_in(&index));
    }
    release(container);
    release(index);
    return owned(result);
}

bool py_set_item(Value container, Value index, Value value) {
    Object object = object_in(&container);
    int status;
    if (is_int(index) && type_of(object) == list_type) {
        status = PyList_SetItem(object, place_in_list(object, index), to_object(value));
    } else {
        status = PyObject_SetItem(object, object_in(&index), object_in(&value));
        release(value);
    }
    release(container);
    release(index);
    return status == 0;
}

bool py_delete_item(Value container, Value index) {
    int status = PyObject_DelItem(object_in(&container), object_in(&index));
    release(container);
    release(index);
    return status == 0;
}

Value py_slice(Value start, Value stop, Value step) {
    Object slice = PySlice_New(object_in(&start), object_in(&stop), object_in(&step));
    release(start);
    release(stop);
    release(step);
    return owned(slice);
}

Value py_tuple(Value* items, Size count) {
    Object tuple = PyTuple_New(count);
    for (Size index = 0; tuple && index < count; index++) {
        PyTuple_SetItem(tuple, index, to_object(take(&items[index])));
    }
    return owned(tuple);
}

Value py_list(Value* items, Size count) {
    Object list = PyList_New(count);
    for (Size index = 0; list && index < count; index++) {
        PyList_SetItem(list, index, to_object(take(&items[index])));
    }
    return owned(list);
}

Value py_join(Value* pieces, Size count) {
    static Object nothing;
    nothing = nothing ? nothing : PyUnicode_InternFromString("");
    Object tuple = object_of(py_tuple(pieces, count));
    Object text = tuple ? PyUnicode_Join(nothing, tuple) : NULL;
    Py_DecRef(tuple);
    return owned(text);
}

Value py_set(void) {
    return owned(PySet_New(NULL));
}

Value py_dict(void) {
    return owned(PyDict_New());
}

Value py_list_of(Value constant) {
    return owned(PySequence_List(object_of(constant)));
}

Value py_list_to_tuple(Value list) {
    Object tuple = PyList_AsTuple(object_of(list));
    release(list);
    return owned(tuple);
}

bool py_append(Value list, Value item) {
    int status = PyList_Append(object_of(list), object_in(&item));
    release(item);
    return status == 0;
}

bool is_iterable(Object object) {
    return PyType_GetSlot(type_of(object), SLOT_ITERATE) || PySequence_Check(object);
}

bool py_extend(Value list, Value items) {
    Object object = object_in(&items);
    Object result =
        is_iterable(object)
            ? PySequence_InPlaceConcat(object_of(list), object)
            : raise_about(PyExc_TypeError, "Value after * must be an iterable, not %U", object);
    release(items);
    Py_DecRef(result);
    return result != NULL;
}

bool py_add_member(Value set, Value item) {
    int status = PySet_Add(object_of(set), object_in(&item));
    release(item);
    return status == 0;
}

bool py_add_members(Value set, Value items) {
    Object result = PyObject_CallMethod(object_of(set), "update", "(O)", object_in(&items));
    release(items);
    Py_DecRef(result);
    return result != NULL;
}

bool py_add_entry(Value dict, Value key, Value value) {
    int status = PyDict_SetItem(object_of(dict), object_in(&key), object_in(&value));
    release(key);
    release(value);
    return status == 0;
}

bool py_add_entries(Value dict, Value mapping) {
    int status = PyDict_Update(object_of(dict), object_in(&mapping));
    if (status < 0 && PyErr_ExceptionMatches(PyExc_AttributeError)) {
        raise_about(PyExc_TypeError, "'%U' object is not a mapping", object_of(mapping));
    }
    release(mapping);
    return status == 0;
}

static bool unpack_rest(Object iterator, Value* items, int before, int after) {
    Object rest = PySequence_List(iterator);
    if (!rest) {
        return false;
    }
    Size starred = PyList_Size(rest) - after;
    if (starred < 0) {
        PyErr_Format(PyExc_ValueError,
                     "not enough values to unpack (expected at least %d, got %zd)", before + after,
                     before + after + starred);
    } else {
        items[before] = owned(PyList_GetSlice(rest, 0, starred));
        for (int index = 0; index < after; index++) {
            items[before + 1 + index] = owned(retain(PyList_GetItem(rest, starred + index)));
        }
    }
    Py_DecRef(rest);
    return items[before] != 0;
}

static bool unpack_iterator(Object iterator, Value* items, int before, int after) {
    for (int index = 0; index < before; index++) {
        items[index] = owned(PyIter_Next(iterator));
        if (!items[index]) {
            if (!PyErr_Occurred()) {
                PyErr_Format(PyExc_ValueError,
                             "not enough values to unpack (expected %s%d, got %d)",
                             after == NO_STAR ? "" : "at least ",
                             after == NO_STAR ? before : before + after, index);
            }
            return false;
        }
    }
    if (after != NO_STAR) {
        return unpack_rest(iterator, items, before, after);
    }
    Object extra = PyIter_Next(iterator);
    if (extra) {
        Py_DecRef(extra);
        PyErr_Format(PyExc_ValueError, "too many values to unpack (expected %d)", before);
    }
    return !PyErr_Occurred();
}

bool py_unpack(Value source, Value* items, int before, int after) {
    Object object = object_in(&source);
    Object type = type_of(object);
    bool succeeded = true;
    if (after == NO_STAR &&
        (type == tuple_type ? PyTuple_Size(object) == before
                            : type == list_type && PyList_Size(object) == before)) {
        Object (*item_at)(Object, Size) = type == tuple_type ? PyTuple_GetItem : PyList_GetItem;
        for (int index = 0; index < before; index++) {
            items[index] = owned(retain(item_at(object, index)));
        }
    } else {
        Object iterator =
            is_iterable(object)
                ? PyObject_GetIter(object)
                : raise_about(PyExc_TypeError, "cannot unpack non-iterable %U object", object);
        succeeded = iterator && unpack_iterator(iterator, items, before, after);
        Py_DecRef(iterator);
    }
    release(source);
    return succeeded;
}

Value py_format(Value value, int conversion, Value specification) {
    Object object = to_object(value);
    if (conversion) {
        Object (*convert)(Object) = conversion == 'r'   ? PyObject_Repr
                                    : conversion == 's' ? PyObject_Str
                                                        : PyObject_ASCII;
        replace(&object, convert(object));
    }
    if (object) {
        replace(&object, PyObject_Format(object, object_of(specification)));
    }
    release(specification);
    return owned(object);
}
