// A call of a compiled function goes straight to its code. All others go through CPython.

#include "calls.h"

#include "containers.h"
#include "exceptions.h"
#include "generators.h"

enum {
    CODE_IS_RESUMABLE = CODE_IS_GENERATOR | CODE_IS_COROUTINE | CODE_IS_ASYNC_GENERATOR,
    CODE_TAKES_EXTRAS = CODE_HAS_REST | CODE_HAS_KEYWORDS
};

static Object builtin_len, group_split, group_subgroup;

void start_calls(void) {
    builtin_len = retain(PyDict_GetItemString(builtins_dict, "len"));
    group_split = PyObject_GetAttrString(PyExc_BaseExceptionGroup, "split");
    group_subgroup = PyObject_GetAttrString(PyExc_BaseExceptionGroup, "subgroup");
}

// The function outlives the call, so its cells are only lent.
static bool prepare_cells(const Function* function, Value* slots) {
    const Code* code = function->code;
    int first_free = code->variable_count - code->free_count;
    for (int index = 0; index < code->free_count; index++) {
        slots[first_free + index] = lent(PyTuple_GetItem(function->closure, index));
    }
    for (int index = 0; index < first_free; index++) {
        if (code->variable_kinds[index] == CELL_VARIABLE) {
            store(&slots[index], owned(PyCell_New(object_in(&slots[index]))));
            if (!slots[index]) {
                return false;
            }
        }
    }
    return true;
}

Value call_compiled(Thread* thread, Object callee, Value* arguments, Size count, Object names) {
    const Function* function = fields_of(callee);
    Code* code = function->code;
    Value slots[code->slot_count + 1];
    bool is_simple = count == code->positional_count && !names && !code->keyword_only_count &&
                     !(code->flags & CODE_TAKES_EXTRAS);
    int filled = 0;
    for (; is_simple && filled < count; filled++) {
        slots[filled] = take(&arguments[filled]);
    }
    for (; filled < code->slot_count; filled++) {
        slots[filled] = 0;
    }
    if ((!is_simple && !bind_arguments(function, arguments, count, names, slots)) ||
        (code->has_cells && !prepare_cells(function, slots))) {
        clear_all(slots, code->slot_count);
        return 0;
    }
    if (code->flags & CODE_IS_RESUMABLE) {
        return make_generator(callee, slots);
    }
    Frame frame = {.code = code, .slots = slots, .globals = function->globals, .line = code->line};
    return run_frame(thread, &frame);
}

bool py_method(Value* call, Value object, Value name) {
    Object method = NULL;
    if (_PyObject_GetMethod(object_in(&object), object_of(name), &method)) {
        call[1] = object;
    } else {
        release(object);
    }
    call[0] = owned(method);
    return method != NULL;
}

static Value call_through_cpython(Frame* frame, Object callee, Object type, Value* arguments,
                                  Size count, Object names, Sight sight) {
    if (callee == builtin_len && count == 1 && !names) {
        Size length = PyObject_Size(object_in(arguments));
        return length < 0 ? 0 : from_int(length);
    }
    if ((callee == group_split || callee == group_subgroup) && count == 2 &&
        type_of(object_in(&arguments[1])) == compiled_function_type) {
        store(&arguments[1], owned(as_test_of_group(object_of(arguments[1]))));
        if (!arguments[1]) {
            return 0;
        }
    }
    Object objects[count + 1];
    for (Size index = 0; index < count; index++) {
        objects[index + 1] = object_in(&arguments[index]);
    }
    ForeignCall call = {.callee = callee,
                        .arguments = objects + 1,
                        .count = (count - (names ? PyTuple_Size(names) : 0)) | HAS_SPARE_PLACE,
                        .names = names};
    Object result = call_foreign(frame, &call, type, sight);
    if (callee == type_type && count > 1 && result && has_flag(result, TYPE_IS_TYPE) &&
        !wrap_implicit_methods(result)) {
        replace(&result, NULL);
    }
    return owned(result);
}

Value py_call_with(Frame* frame, Value* call, Size count, Value names, Sight sight) {
    Object callee = object_in(&call[0]);
    Object type = type_of(callee);
    if (type == method_type && !call[1]) {
        call[1] = lent(PyMethod_Self(callee));
        callee = PyMethod_Function(callee);
        type = type_of(callee);
    }
    Value* arguments = call[1] ? call + 1 : call + 2;
    count += call[1] != 0;
    Value result =
        type == compiled_function_type
            ? call_compiled(frame->thread, callee, arguments, count, object_of(names))
            : call_through_cpython(frame, callee, type, arguments, count, object_of(names), sight);
    clear(&call[0]);
    for (Size index = 0; index < count; index++) {
        if (arguments[index]) {
            clear(&arguments[index]);
        }
    }
    return result;
}

Value py_call(Frame* frame, Value* call, Size count) {
    return py_call_with(frame, call, count, 0, SHOWS_PLACE);
}

// As "module.function()". A class statement has no callee.
static Object describe_callee(Value* call) {
    if (!call[0]) {
        return PyUnicode_FromFormat("__build_class__()");
    }
    Object name = optional_attribute(object_in(call), "__qualname__");
    if (!name) {
        return PyErr_Occurred() ? NULL : PyObject_Str(object_of(*call));
    }
    Object module = optional_attribute(object_of(*call), "__module__");
    bool shows_module = module && has_flag(module, TYPE_IS_STRING) &&
                        PyUnicode_CompareWithASCIIString(module, "builtins") != 0;
    replace(&name, shows_module ? PyUnicode_FromFormat("%S.%S()", module, name)
                                : PyUnicode_FromFormat("%S()", name));
    Py_DecRef(module);
    return name;
}

// It consumes the detail.
static bool raise_about_call(Value* call, const char* format, Object detail) {
    Object callee = detail ? describe_callee(call) : NULL;
    if (callee) {
        PyErr_Format(PyExc_TypeError, format, callee, detail);
    }
    Py_DecRef(callee);
    Py_DecRef(detail);
    return false;
}

bool py_add_keyword(Value* call, Value name, Value value) {
    int is_repeated = PyDict_Contains(object_of(call[2]), object_of(name));
    if (is_repeated == 0) {
        return py_add_entry(call[2], name, value);
    }
    release(value);
    return is_repeated > 0 &&
           raise_about_call(call, "%U got multiple values for keyword argument '%S'",
                            to_object(name));
}

bool py_add_keywords(Value* call, Value mapping) {
    Object object = object_in(&mapping);
    if (type_of(object) == dict_type && PyDict_Size(object_of(call[2])) == 0) {
        return py_add_entries(call[2], mapping);
    }
    Object keys = PyMapping_Keys(object);
    if (!keys && PyErr_ExceptionMatches(PyExc_AttributeError)) {
        PyErr_Clear();
        raise_about_call(call, "%U argument after ** must be a mapping, not %U",
                         name_of_type(type_of(object)));
    }
    bool succeeded = keys != NULL;
    for (Size index = 0; succeeded && index < PyList_Size(keys); index++) {
        Object key = retain(PyList_GetItem(keys, index));
        Object value = PyObject_GetItem(object, key);
        succeeded = value && py_add_keyword(call, lent(key), owned(value));
        Py_DecRef(key);
    }
    Py_DecRef(keys);
    release(mapping);
    return succeeded;
}

Value py_call_starred(Frame* frame, Value* call, Sight sight) {
    Object callee = object_in(&call[0]);
    Object given = object_in(&call[1]);
    if (!is_iterable(given)) {
        return raise_about_call(call, "%U argument after * must be an iterable, not %U",
                                name_of_type(type_of(given)));
    }
    store(&call[1], owned(PySequence_Tuple(given)));
    ForeignCall foreign = {
        .callee = callee, .tuple = object_of(call[1]), .keywords = object_of(call[2])};
    Object target = type_of(callee) == method_type ? PyMethod_Function(callee) : callee;
    Object result = call[1] ? call_foreign(frame, &foreign, type_of(target), sight) : NULL;
    clear_all(call, 3);
    return owned(result);
}

static Object first_argument(const Frame* frame, Value* first) {
    bool is_cell = frame->code->variable_kinds[0] == CELL_VARIABLE;
    return is_cell ? PyCell_Get(object_of(*first)) : retain(object_in(first));
}

Value py_call_super(Frame* frame, Value* call, Value class_cell, Value* first) {
    if (object_in(call) != super_type) {
        return py_call(frame, call, 0);
    }
    clear(call);
    Object self = first ? first_argument(frame, first) : NULL;
    Object type = class_cell ? PyCell_Get(object_of(class_cell)) : NULL;
    const char* problem = !first        ? "no arguments"
                          : !self       ? "arg[0] deleted"
                          : !class_cell ? "__class__ cell not found"
                          : !type       ? "empty __class__ cell"
                                        : NULL;
    Object result = problem ? PyErr_Format(PyExc_RuntimeError, "super(): %s", problem)
                            : PyObject_Vectorcall(super_type, (Object[]){type, self}, 2, NULL);
    Py_DecRef(type);
    Py_DecRef(self);
    return owned(result);
}
