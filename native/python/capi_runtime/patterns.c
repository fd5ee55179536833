#include "patterns.h"

#include "containers.h"

#include <string.h>

int py_match_sequence(Value subject, Value* parts, int before, int after, const char* wanted) {
    if (is_number(subject) || !has_flag(object_of(subject), TYPE_IS_SEQUENCE)) {
        return 0;
    }
    if (before == 0 && after == 0 && wanted[0] != 'y') {
        return 1;
    }
    Size length = PyObject_Size(object_of(subject));
    if (length < 0) {
        return -1;
    }
    if (after == NO_STAR ? length != before : length < before + after) {
        return 0;
    }
    if (!strchr(wanted, 'y')) {
        return 1;
    }
    if (after == NO_STAR || wanted[before] == 'y') {
        return py_unpack(peek(subject), parts, before, after) ? 1 : -1;
    }
    for (int index = 0; index <= before + after; index++) {
        if (wanted[index] == 'y') {
            Size place = index < before ? index : length - (before + after + 1 - index);
            parts[index] = py_item(peek(subject), from_int(place));
            if (!parts[index]) {
                return -1;
            }
        }
    }
    return 1;
}

int py_match_mapping(Value subject, int count) {
    if (is_number(subject) || !has_flag(object_of(subject), TYPE_IS_MAPPING)) {
        return 0;
    }
    Size length = count > 0 ? PyObject_Size(object_of(subject)) : 0;
    return length < 0 ? -1 : length >= count;
}

// `get` does not make a defaultdict grow. The set of keys serves as the mark for a missing one.
static int find_key(Object subject, Value* part, Object seen) {
    Object key = object_in(part);
    int is_seen = PySequence_Contains(seen, key);
    if (is_seen > 0) {
        PyErr_Format(PyExc_ValueError, "mapping pattern checks duplicate key (%R)", key);
    }
    if (is_seen != 0 || PySet_Add(seen, key) < 0) {
        return -1;
    }
    Object value = PyObject_CallMethod(subject, "get", "OO", key, seen);
    store(part, owned(value));
    return value ? value != seen : -1;
}

static Value rest_of_mapping(Value subject, Object keys) {
    Value rest = py_dict();
    Object list = rest ? PySequence_List(keys) : NULL;
    bool succeeded = list && py_add_entries(rest, peek(subject));
    for (Size index = 0; succeeded && index < PyList_Size(list); index++) {
        succeeded = PyDict_DelItem(object_of(rest), PyList_GetItem(list, index)) == 0;
    }
    Py_DecRef(list);
    if (!succeeded) {
        clear(&rest);
    }
    return rest;
}

int py_match_keys(Value subject, Value* parts, int count, bool wants_rest) {
    Object seen = PySet_New(NULL);
    int truth = seen ? 1 : -1;
    for (int index = 0; truth > 0 && index < count; index++) {
        truth = find_key(object_of(subject), &parts[index], seen);
    }
    if (truth > 0 && wants_rest) {
        parts[count] = rest_of_mapping(subject, seen);
        truth = parts[count] ? 1 : -1;
    }
    Py_DecRef(seen);
    return truth;
}

static Object raise_too_many_patterns(Object type, Size allowed, int given) {
    Object name = name_of_type(type);
    if (name) {
        PyErr_Format(PyExc_TypeError, "%U() accepts %zd positional sub-pattern%s (%d given)", name,
                     allowed, allowed == 1 ? "" : "s", given);
    }
    Py_DecRef(name);
    return NULL;
}

// A tuple of at least `count` names; or None if the subject is its own only part, as for `int`.
static Object positional_names(Object type, int count) {
    Object names = count > 0 ? optional_attribute(type, "__match_args__") : PyTuple_New(0);
    if (PyErr_Occurred()) {
        return NULL;
    }
    if (names && type_of(names) != tuple_type) {
        Object name = name_of_type(type);
        Object other = name_of_type(type_of(names));
        replace(&names, PyErr_Format(PyExc_TypeError, "%V.__match_args__ must be a tuple (got %V)",
                                     name, "", other, ""));
        Py_DecRef(name);
        Py_DecRef(other);
        return NULL;
    }
    Size allowed = names ? PyTuple_Size(names) : !!(PyType_GetFlags(type) & TYPE_MATCHES_ITSELF);
    if (allowed < count) {
        Py_DecRef(names);
        return raise_too_many_patterns(type, allowed, count);
    }
    return names ? names : retain(none_object);
}

static int find_attribute(Object subject, Object type, Object name, Object seen, Value* part) {
    if (type_of(name) != string_type) {
        raise_about(PyExc_TypeError, "__match_args__ elements must be strings (got %U)", name);
        return -1;
    }
    if (PySequence_Contains(seen, name) > 0) {
        Object type_name = name_of_type(type);
        PyErr_Format(PyExc_TypeError, "%V() got multiple sub-patterns for attribute %R", type_name,
                     "", name);
        Py_DecRef(type_name);
        return -1;
    }
    *part = PyList_Append(seen, name) == 0 ? owned(PyObject_GetAttr(subject, name)) : 0;
    if (!*part && PyErr_ExceptionMatches(PyExc_AttributeError)) {
        PyErr_Clear();
        return 0;
    }
    return *part ? 1 : -1;
}

static int find_attributes(Object subject, Object type, Value* parts, int count, Object keywords) {
    Object names = positional_names(type, count);
    Object seen = names ? PyList_New(0) : NULL;
    int truth = seen ? 1 : -1;
    for (int index = 0; truth > 0 && index < count + PyTuple_Size(keywords); index++) {
        if (index < count && names == none_object) {
            parts[index] = owned(retain(subject));
            continue;
        }
        Object name = index < count ? PyTuple_GetItem(names, index)
                                    : PyTuple_GetItem(keywords, index - count);
        truth = find_attribute(subject, type, name, seen, &parts[index]);
    }
    Py_DecRef(seen);
    Py_DecRef(names);
    return truth;
}

int py_match_class(Value subject, Value type, Value* parts, int positional_count, Value names) {
    int truth = -1;
    subject = peek(subject);
    if (has_flag(object_in(&type), TYPE_IS_TYPE)) {
        truth = PyObject_IsInstance(object_in(&subject), object_of(type));
    } else {
        PyErr_Format(PyExc_TypeError, "called match pattern must be a type");
    }
    if (truth > 0) {
        truth = find_attributes(object_of(subject), object_of(type), parts, positional_count,
                                object_of(names));
    }
    release(subject);
    release(type);
    return truth;
}
