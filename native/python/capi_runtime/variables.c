#include "variables.h"

#include "containers.h"
#include "program.h"

bool py_is_debugging;

// The name lets CPython suggest another.
static bool raise_name_error(const char* format, Value name) {
    PyErr_Clear();
    PyErr_Format(PyExc_NameError, format, object_of(name));
    Object exception = fetch_exception();
    PyObject_SetAttrString(exception, "name", object_of(name));
    restore_exception(exception);
    return false;
}

static bool raise_undefined(Value name) {
    return raise_name_error("name '%U' is not defined", name);
}

bool py_unbound(Value name, bool is_free) {
    if (is_free) {
        return raise_name_error("cannot access free variable '%U' where it is not associated with "
                                "a value in enclosing scope",
                                name);
    }
    PyErr_Format(PyExc_UnboundLocalError,
                 "cannot access local variable '%U' where it is not associated with a value",
                 object_of(name));
    return false;
}

Value py_global(Frame* frame, Value name) {
    Object value = PyDict_GetItemWithError(frame->globals, object_of(name));
    if (!value && !(value = PyDict_GetItemWithError(builtins_dict, object_of(name)))) {
        return raise_undefined(name);
    }
    return owned(retain(value));
}

bool py_set_global(Frame* frame, Value name, Value value) {
    return py_add_entry(lent(frame->globals), name, value);
}

bool py_delete_global(Frame* frame, Value name) {
    return PyDict_DelItem(frame->globals, object_of(name)) == 0 || raise_undefined(name);
}

Value py_new_cell(void) {
    return owned(PyCell_New(NULL));
}

Value py_cell(Value cell, Value name, bool is_free) {
    Object value = PyCell_Get(object_of(cell));
    return value ? owned(value) : py_unbound(name, is_free);
}

void py_set_cell(Value cell, Value value) {
    PyCell_Set(object_of(cell), object_in(&value));
    release(value);
}

static Object names_of(const Frame* frame) {
    return frame->class_names ? frame->class_names : frame->globals;
}

int py_find_in_class(Frame* frame, Value name, Value* result) {
    Object names = names_of(frame);
    if (type_of(names) == dict_type) {
        *result = owned(retain(PyDict_GetItemWithError(names, object_of(name))));
        return *result != 0;
    }
    *result = owned(PyObject_GetItem(names, object_of(name)));
    if (!*result && !PyErr_ExceptionMatches(PyExc_KeyError)) {
        return -1;
    }
    PyErr_Clear();
    return *result != 0;
}

bool py_set_in_class(Frame* frame, Value name, Value value) {
    return py_set_item(lent(names_of(frame)), name, value);
}

bool py_delete_in_class(Frame* frame, Value name) {
    return PyObject_DelItem(frame->class_names, object_of(name)) == 0 || raise_undefined(name);
}

void py_forget(Object names, Value name) {
    Object type, exception, traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    PyObject_DelItem(names, object_of(name));
    PyErr_Restore(type, exception, traceback);
}

bool py_prepare_annotations(Frame* frame) {
    Value annotations;
    int is_there = py_find_in_class(frame, lent(known.annotations), &annotations);
    if (is_there != 0) {
        release(annotations);
        return is_there > 0;
    }
    annotations = py_dict();
    return annotations && py_set_in_class(frame, lent(known.annotations), annotations);
}

bool py_annotate(Frame* frame, Value name, Value annotation) {
    Value annotations;
    if (py_find_in_class(frame, lent(known.annotations), &annotations) == 0) {
        annotations = py_global(frame, lent(known.annotations));
    }
    if (!annotations) {
        release(annotation);
        return false;
    }
    return py_set_item(annotations, name, annotation);
}
