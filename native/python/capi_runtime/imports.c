// The import statements.

#include "calls.h"
#include "program.h"

Value py_import(Frame* frame, Value module, Value names) {
    Object function = PyDict_GetItemWithError(builtins_dict, known.import);
    if (!function) {
        return owned(PyErr_Format(PyExc_ImportError, "__import__ not found"));
    }
    Object globals = frame->globals;
    Object locals = frame->code->flags & CODE_IS_FUNCTION ? none_object : globals;
    Object arguments[] = {object_of(module), globals, locals, object_of(names),
                          object_of(boxed_int(0))};
    ForeignCall call = {.callee = retain(function), .arguments = arguments, .count = 5};
    Object result = call_with_stand_in(frame, &call, SHOWS_PLACE);
    Py_DecRef(function);
    return owned(result);
}

static bool is_being_imported(Object module) {
    Object specification = optional_attribute(module, "__spec__");
    Object flag = specification ? optional_attribute(specification, "_initializing") : NULL;
    Py_DecRef(flag);
    Py_DecRef(specification);
    PyErr_Clear();
    return flag == true_object;
}

static void raise_missing_name(Object module, Object module_name, Object name) {
    Object file = PyModule_GetFilenameObject(module);
    PyErr_Clear();
    const char* format = file && is_being_imported(module)
                             ? "cannot import name %R from partially initialized module %R (most "
                               "likely due to a circular import) (%V)"
                             : "cannot import name %R from %R (%V)";
    Object message = PyUnicode_FromFormat(format, name, module_name, file, "unknown location");
    if (message) {
        PyErr_SetImportError(message, module_name, file);
    }
    Py_DecRef(message);
    Py_DecRef(file);
}

// In a circular import, a package does not yet have its part as an attribute.
static Object find_unfinished_part(Object module, Object name) {
    Object module_name = PyObject_GetAttrString(module, "__name__");
    if (!module_name || !has_flag(module_name, TYPE_IS_STRING)) {
        PyErr_Clear();
        replace(&module_name, PyUnicode_InternFromString("<unknown module name>"));
    }
    Object full_name = module_name ? PyUnicode_FromFormat("%U.%U", module_name, name) : NULL;
    Object part = full_name ? PyImport_GetModule(full_name) : NULL;
    if (!part && !PyErr_Occurred()) {
        raise_missing_name(module, module_name, name);
    }
    Py_DecRef(full_name);
    Py_DecRef(module_name);
    return part;
}

Value py_import_from(Value module, Value name) {
    Object result = PyObject_GetAttr(object_of(module), object_of(name));
    if (!result && PyErr_ExceptionMatches(PyExc_AttributeError)) {
        PyErr_Clear();
        result = find_unfinished_part(object_of(module), object_of(name));
    }
    release(module);
    return owned(result);
}

static bool import_name(Frame* frame, Object module, Object name, bool is_listed) {
    if (!has_flag(name, TYPE_IS_STRING)) {
        raise_about(PyExc_TypeError, "Item in __all__ must be str, not %U", name);
        return false;
    }
    Object underscore = PyUnicode_InternFromString("_");
    bool is_private = !is_listed && PyUnicode_Tailmatch(name, underscore, 0, 1, -1) > 0;
    Py_DecRef(underscore);
    if (is_private) {
        return true;
    }
    Object value = PyObject_GetAttr(module, name);
    bool succeeded = value && PyDict_SetItem(frame->globals, name, value) == 0;
    Py_DecRef(value);
    return succeeded;
}

bool py_import_all(Frame* frame, Value module) {
    Object names = optional_attribute(object_of(module), "__all__");
    bool is_listed = names != NULL;
    if (!names && !PyErr_Occurred()) {
        names = PyObject_GetAttrString(object_of(module), "__dict__");
    }
    replace(&names, names ? PySequence_List(names) : NULL);
    bool succeeded = names != NULL;
    for (Size index = 0; succeeded && index < PyList_Size(names); index++) {
        succeeded = import_name(frame, object_of(module), PyList_GetItem(names, index), is_listed);
    }
    Py_DecRef(names);
    release(module);
    return succeeded;
}
