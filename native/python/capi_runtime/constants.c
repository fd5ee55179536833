#include "program.h"

struct KnownNames known;
Value none_constant, true_constant, false_constant, ellipsis_constant;

static Object make_tuple_constant(const Constant* constant) {
    Object tuple = PyTuple_New(constant->size);
    for (Size index = 0; tuple && index < constant->size; index++) {
        PyTuple_SetItem(tuple, index, to_object(*constant->items[index]));
    }
    return tuple;
}

// CPython's compiler builds it twice, and that decides the order of its members.
static Object make_set_constant(const Constant* constant) {
    Object set = make_tuple_constant(constant);
    replace(&set, set ? PyFrozenSet_New(set) : NULL);
    replace(&set, set ? PySequence_Tuple(set) : NULL);
    replace(&set, set ? PyFrozenSet_New(set) : NULL);
    return set;
}

static Object make_constant(const Constant* constant) {
    switch (constant->kind) {
    case BYTES_CONSTANT:
        return PyBytes_FromStringAndSize(constant->text, constant->size);
    case INT_CONSTANT:
        return PyLong_FromString(constant->text, NULL, 0);
    case FLOAT_CONSTANT:
        return PyFloat_FromDouble(constant->number);
    case IMAGINARY_CONSTANT:
        return PyComplex_FromDoubles(0, constant->number);
    case TUPLE_CONSTANT:
        return make_tuple_constant(constant);
    case FROZEN_SET_CONSTANT:
        return make_set_constant(constant);
    default:
        break;
    }
    Object text = PyUnicode_DecodeUTF8(constant->text, constant->size, "surrogatepass");
    if (text && constant->kind == NAME_CONSTANT) {
        PyUnicode_InternInPlace(&text);
    }
    return text;
}

bool make_constants(void) {
    known = (struct KnownNames){.annotations = PyUnicode_InternFromString("__annotations__"),
                                .enter = PyUnicode_InternFromString("__enter__"),
                                .exit = PyUnicode_InternFromString("__exit__"),
                                .async_enter = PyUnicode_InternFromString("__aenter__"),
                                .async_exit = PyUnicode_InternFromString("__aexit__"),
                                .import = PyUnicode_InternFromString("__import__")};
    none_constant = NONE;
    true_constant = TRUE;
    false_constant = FALSE;
    ellipsis_constant = ELLIPSIS;
    for (const Constant* constant = program->constants; constant->place; constant++) {
        Object object = make_constant(constant);
        if (!object) {
            return false;
        }
        *constant->place = lent(object);
    }
    return true;
}
