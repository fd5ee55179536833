// The class statement, around its body.

#include "calls.h"
#include "containers.h"
#include "variables.h"

// A base that is no class, such as `Generic[T]`, may name others in its place.
static Object resolve_bases(Object given) {
    Object bases = PyList_New(0);
    bool is_changed = false;
    for (Size index = 0; bases && index < PyTuple_Size(given); index++) {
        Object base = PyTuple_GetItem(given, index);
        Object entries =
            has_flag(base, TYPE_IS_TYPE) ? NULL : optional_attribute(base, "__mro_entries__");
        if (entries) {
            is_changed = true;
            replace(&entries, PyObject_CallFunctionObjArgs(entries, given, NULL));
            if (entries && !has_flag(entries, TYPE_IS_TUPLE)) {
                PyErr_Format(PyExc_TypeError, "__mro_entries__ must return a tuple");
            }
        }
        if (PyErr_Occurred() || !(entries ? py_extend(lent(bases), lent(entries))
                                          : py_append(lent(bases), lent(base)))) {
            replace(&bases, NULL);
        }
        Py_DecRef(entries);
    }
    replace(&bases, !bases ? NULL : is_changed ? PyList_AsTuple(bases) : retain(given));
    return bases;
}

static Object most_derived_metaclass(Object winner, Object bases) {
    for (Size index = 0; index < PyTuple_Size(bases); index++) {
        Object other = type_of(PyTuple_GetItem(bases, index));
        if (PyType_IsSubtype(other, winner)) {
            winner = other;
        } else if (!PyType_IsSubtype(winner, other)) {
            return PyErr_Format(PyExc_TypeError,
                                "metaclass conflict: the metaclass of a derived class must be a "
                                "(non-strict) subclass of the metaclasses of all its bases");
        }
    }
    return retain(winner);
}

static Object choose_metaclass(Object bases, Object keywords) {
    Object chosen = keywords ? retain(PyDict_GetItemString(keywords, "metaclass")) : NULL;
    if (chosen) {
        Object key = PyUnicode_InternFromString("metaclass");
        PyDict_DelItem(keywords, key);
        Py_DecRef(key);
    } else {
        chosen = retain(PyTuple_Size(bases) > 0 ? type_of(PyTuple_GetItem(bases, 0)) : type_type);
    }
    if (has_flag(chosen, TYPE_IS_TYPE)) {
        replace(&chosen, most_derived_metaclass(chosen, bases));
    }
    return chosen;
}

static Object prepare_names(const Value* places, Value name) {
    Object prepare = optional_attribute(object_of(places[CLASS_META]), "__prepare__");
    if (!prepare) {
        return PyErr_Occurred() ? NULL : PyDict_New();
    }
    Object arguments = Py_BuildValue("(OO)", object_of(name), object_of(places[CLASS_BASES]));
    Object names =
        arguments ? PyObject_Call(prepare, arguments, object_of(places[CLASS_KEYWORDS])) : NULL;
    Py_DecRef(arguments);
    Py_DecRef(prepare);
    if (names && !PyMapping_Check(names)) {
        replace(&names,
                raise_about(PyExc_TypeError, "__prepare__() must return a mapping, not %U", names));
    }
    return names;
}

// It consumes the value.
static bool set_class_name(Object names, const char* key, Value value) {
    Object interned = PyUnicode_InternFromString(key);
    if (!interned) {
        release(value);
    }
    return interned && py_set_item(lent(names), owned(interned), value);
}

static bool name_the_class(Frame* frame, Value qualified_name) {
    Object key = PyUnicode_InternFromString("__name__");
    Value module = 0;
    if (key && py_find_in_class(frame, lent(key), &module) == 0) {
        module = py_global(frame, lent(key));
    }
    Py_DecRef(key);
    return module && set_class_name(frame->class_names, "__module__", module) &&
           set_class_name(frame->class_names, "__qualname__", qualified_name);
}

bool py_begin_class(Frame* frame, Value* places, Value name, Value qualified_name) {
    places[CLASS_OUTER] = lent(frame->class_names);
    places[CLASS_GIVEN_BASES] = take(&places[CLASS_BASES]);
    Object bases = resolve_bases(object_of(places[CLASS_GIVEN_BASES]));
    places[CLASS_BASES] = owned(bases);
    if (bases) {
        places[CLASS_META] = owned(choose_metaclass(bases, object_of(places[CLASS_KEYWORDS])));
    }
    if (places[CLASS_META]) {
        places[CLASS_NAMES] = owned(prepare_names(places, name));
    }
    frame->class_names = object_of(places[CLASS_NAMES]);
    return frame->class_names && name_the_class(frame, qualified_name);
}

void py_leave_class(Frame* frame, Value* places) {
    frame->class_names = object_of(places[CLASS_OUTER]);
}

// `type` does this for CPython's own functions only.
bool wrap_implicit_methods(Object type) {
    static const char* const methods[] = {"__new__", "__init_subclass__", "__class_getitem__"};
    Object names = PyObject_GetAttrString(type, "__dict__");
    bool succeeded = names != NULL;
    for (int index = 0; succeeded && index < COUNT_OF(methods); index++) {
        Object function = PyObject_CallMethod(names, "get", "s", methods[index]);
        if (function && type_of(function) == compiled_function_type) {
            Object wrapped = (index == 0 ? PyStaticMethod_New : PyClassMethod_New)(function);
            replace(&function, PyObject_CallMethod(type_type, "__setattr__", "OsN", type,
                                                   methods[index], wrapped));
        }
        succeeded = function != NULL;
        Py_DecRef(function);
    }
    Py_DecRef(names);
    return succeeded;
}

static bool check_class_cell(Object cell, Object name, Object type) {
    Object held = PyCell_Get(cell);
    if (!held) {
        PyErr_Format(PyExc_RuntimeError,
                     "__class__ not set defining %R as %R. Was __classcell__ propagated to "
                     "type.__new__?",
                     name, type);
    } else if (held != type) {
        PyErr_Format(PyExc_TypeError, "__class__ set to %R defining %R as %R", held, name, type);
    }
    Py_DecRef(held);
    return held == type;
}

Value py_finish_class(Frame* frame, Value* places, Value name, Value class_cell) {
    Object names = object_of(places[CLASS_NAMES]);
    Object bases = object_of(places[CLASS_BASES]);
    if ((class_cell && !set_class_name(names, "__classcell__", peek(class_cell))) ||
        (bases != object_of(places[CLASS_GIVEN_BASES]) &&
         !set_class_name(names, "__orig_bases__", peek(places[CLASS_GIVEN_BASES])))) {
        return 0;
    }
    ForeignCall call = {.callee = object_of(places[CLASS_META]),
                        .tuple = Py_BuildValue("(OOO)", object_of(name), bases, names),
                        .keywords = object_of(places[CLASS_KEYWORDS])};
    Object type = call.tuple ? call_with_stand_in(frame, &call, SHOWS_PLACE) : NULL;
    Py_DecRef(call.tuple);
    if (type && has_flag(type, TYPE_IS_TYPE)) {
        note_compiled_class(type);
        if (!wrap_implicit_methods(type) ||
            (class_cell && !check_class_cell(object_of(class_cell), object_of(name), type))) {
            replace(&type, NULL);
        }
    }
    clear_all(places, CLASS_OUTER + 1);
    return owned(type);
}
