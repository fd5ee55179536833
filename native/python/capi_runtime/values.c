// Objects for numbers, and what every other file needs of objects, exceptions and types.

#include "values.h"

#include <stdio.h>
#include <stdlib.h>

Size header_size;
static Value small_ints[SMALL_INT_COUNT];

// Generated code has no path for a failure here.
static Value checked_box(Object number) {
    if (!number) {
        fputs("MemoryError: there is no room for a number\n", stderr);
        exit(1);
    }
    return owned(number);
}

static bool is_small_int(int64_t number) {
    return (uint64_t)number - LEAST_SMALL_INT < SMALL_INT_COUNT;
}

Value boxed_int(int64_t number) {
    return is_small_int(number) ? small_ints[number - LEAST_SMALL_INT]
                                : checked_box(PyLong_FromLong(number));
}

Value boxed_float(double number) {
    return checked_box(PyFloat_FromDouble(number));
}

Value boxed(Value number) {
    return is_int(number) ? boxed_int(int_of(number)) : boxed_float(float_of(number));
}

Value share_number(Value* place) {
    if (is_int(*place) && is_small_int(int_of(*place))) {
        return *place;
    }
    *place = boxed(*place);
    return *place | LENT_BIT;
}

void clear_all(Value* places, Size count) {
    for (Size index = 0; index < count; index++) {
        if (places[index]) {
            clear(&places[index]);
        }
    }
}

void replace(Object* place, Object object) {
    Object old = *place;
    *place = object;
    Py_DecRef(old);
}

Object optional_attribute(Object object, const char* name) {
    Object interned = PyUnicode_InternFromString(name);
    Object result = interned ? PyObject_GetAttr(object, interned) : NULL;
    Py_DecRef(interned);
    if (!result && PyErr_ExceptionMatches(PyExc_AttributeError)) {
        PyErr_Clear();
    }
    return result;
}

Object special_method(Object object, Object name) {
    Object type = type_of(object);
    Object found = retain(_PyType_Lookup(type, name));
    if (!found) {
        return NULL;
    }
    TypeSlot slot = {.table = PyType_GetSlot(type_of(found), SLOT_DESCRIPTOR_GET)};
    if (slot.table) {
        replace(&found, ((Object(*)(Object, Object, Object))slot.function)(found, object, type));
    }
    return found;
}

// CPython's messages name the module of a type that is written in C.
Object name_of_type(Object type) {
    Object name = PyType_GetName(type);
    if (!name || !(PyType_GetFlags(type) & TYPE_IS_IMMUTABLE)) {
        return name;
    }
    Object module = optional_attribute(type, "__module__");
    if (module && has_flag(module, TYPE_IS_STRING) &&
        PyUnicode_CompareWithASCIIString(module, "builtins") != 0) {
        replace(&name, PyUnicode_FromFormat("%U.%U", module, name));
    }
    Py_DecRef(module);
    return name;
}

Object raise_about(Object exception, const char* format, Object object) {
    PyErr_Clear();
    Object name = name_of_type(type_of(object));
    if (name) {
        PyErr_Format(exception, format, name);
    }
    Py_DecRef(name);
    return NULL;
}

Object fetch_exception(void) {
    Object type, exception, traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    PyErr_NormalizeException(&type, &exception, &traceback);
    if (traceback) {
        PyException_SetTraceback(exception, traceback);
    }
    Py_DecRef(type);
    Py_DecRef(traceback);
    return exception;
}

void restore_exception(Object exception) {
    PyErr_Restore(PyObject_Type(exception), exception, PyException_GetTraceback(exception));
}

void blame(Object cause) {
    Object exception = fetch_exception();
    PyException_SetCause(exception, retain(cause));
    PyException_SetContext(exception, cause);
    restore_exception(exception);
}

// A type without a member __module__ needs a dotted name. Setting __name__ then keeps its first
// part out of CPython's messages.
Object make_type(const char* name, int size, unsigned flags, const TypeSlot* slots) {
    for (const TypeSlot* slot = slots; slot->number; slot++) {
        if (slot->number == SLOT_MEMBERS) {
            for (MemberEntry* member = (MemberEntry*)slot->table; member->name; member++) {
                member->offset += header_size;
            }
        }
    }
    flags |= TYPE_IS_COLLECTED | TYPE_HAS_NO_CONSTRUCTOR;
    Object type = PyType_FromSpec(&(TypeSpecification){name, header_size + size, 0, flags, slots});
    if (type && !(flags & TYPE_IS_IMMUTABLE)) {
        PyObject_SetAttrString(type, "__name__", PyType_GetName(type));
    }
    return type;
}

void free_object(Object object) {
    Object type = type_of(object);
    PyObject_GC_Del(object);
    Py_DecRef(type);
}

Object get_field(Object self, void* offset) {
    Object field = *(Object*)((char*)fields_of(self) + (size_t)offset);
    return retain(field ? field : none_object);
}

int set_name_field(Object self, Object name, void* offset) {
    if (!name || !has_flag(name, TYPE_IS_STRING)) {
        PyErr_Format(PyExc_TypeError, "__name__ and __qualname__ must be set to a string object");
        return -1;
    }
    replace((Object*)((char*)fields_of(self) + (size_t)offset), retain(name));
    return 0;
}

Object get_global_object(Object self, void* variable) {
    (void)self;
    return retain(*(Object*)variable);
}

void start_values(void) {
    for (int index = 0; index < SMALL_INT_COUNT; index++) {
        small_ints[index] = peek(checked_box(PyLong_FromLong(LEAST_SMALL_INT + index)));
    }
    int overflow;
    Object size = PyObject_GetAttrString(object_type, "__basicsize__");
    header_size = PyLong_AsLongAndOverflow(size, &overflow);
    Py_DecRef(size);
}
