// Gives each parameter its argument, or raises the TypeError that CPython would.

#include "calls.h"
#include "containers.h"

static Object parameter_name(const Code* code, int index) {
    return PyTuple_GetItem(object_of(*code->variable_names), index);
}

static int named_count(const Code* code) {
    return code->positional_count + code->keyword_only_count;
}

// Names are nearly always interned, so the first pass compares addresses.
static int find_parameter(const Code* code, Object name, int first, int end) {
    for (int index = first; index < end; index++) {
        if (parameter_name(code, index) == name) {
            return index;
        }
    }
    for (int index = first; index < end; index++) {
        if (PyObject_RichCompareBool(name, parameter_name(code, index), EQUAL) > 0) {
            return index;
        }
    }
    return -1;
}

static bool raise_unexpected(const Function* function, Object name, Object names) {
    const Code* code = function->code;
    Object misused = NULL;
    for (int index = 0; index < code->positional_only_count; index++) {
        Object parameter = parameter_name(code, index);
        if (PySequence_Contains(names, parameter) > 0) {
            replace(&misused, misused ? PyUnicode_FromFormat("%U, %U", misused, parameter)
                                      : retain(parameter));
        }
    }
    PyErr_Format(PyExc_TypeError,
                 misused
                     ? "%U() got some positional-only arguments passed as keyword arguments: '%S'"
                     : "%U() got an unexpected keyword argument '%S'",
                 function->qualified_name, misused ? misused : name);
    Py_DecRef(misused);
    return false;
}

static bool bind_keywords(const Function* function, Value* values, Object names, Value* slots) {
    const Code* code = function->code;
    for (Size index = 0; index < PyTuple_Size(names); index++) {
        Object name = PyTuple_GetItem(names, index);
        int place = find_parameter(code, name, code->positional_only_count, named_count(code));
        if (place >= 0 && slots[place]) {
            PyErr_Format(PyExc_TypeError, "%U() got multiple values for argument '%S'",
                         function->qualified_name, name);
            return false;
        }
        if (place >= 0) {
            slots[place] = take(&values[index]);
        } else if (PyErr_Occurred()) {
            return false;
        } else if (!(code->flags & CODE_HAS_KEYWORDS)) {
            return raise_unexpected(function, name, names);
        } else {
            Value others = slots[named_count(code) + !!(code->flags & CODE_HAS_REST)];
            if (!py_add_entry(others, lent(name), take(&values[index]))) {
                return false;
            }
        }
    }
    return true;
}

static const char* plural(Size count) {
    return count == 1 ? "" : "s";
}

static bool raise_too_many(const Function* function, Size given, const Value* slots) {
    const Code* code = function->code;
    int most = code->positional_count;
    Size optional = function->defaults ? PyTuple_Size(function->defaults) : 0;
    int keywords = 0;
    for (int index = most; index < named_count(code); index++) {
        keywords += slots[index] != 0;
    }
    Object taken = optional ? PyUnicode_FromFormat("from %zd to %d positional arguments",
                                                   most - optional, most)
                            : PyUnicode_FromFormat("%d positional argument%s", most, plural(most));
    Object got = keywords ? PyUnicode_FromFormat(
                                "%zd positional argument%s (and %d keyword-only argument%s) were",
                                given, plural(given), keywords, plural(keywords))
                          : PyUnicode_FromFormat("%zd %s", given, given == 1 ? "was" : "were");
    if (taken && got) {
        PyErr_Format(PyExc_TypeError, "%U() takes %U but %U given", function->qualified_name, taken,
                     got);
    }
    Py_DecRef(taken);
    Py_DecRef(got);
    return false;
}

static bool check_missing(const Function* function, const Value* slots, int first, int end,
                          const char* kind) {
    int count = 0;
    for (int index = first; index < end; index++) {
        count += !slots[index];
    }
    if (count == 0) {
        return true;
    }
    Object list = PyUnicode_InternFromString("");
    for (int index = first, listed = 0; list && index < end; index++) {
        if (!slots[index]) {
            const char* last_joint = count == 2 ? " and " : ", and ";
            const char* joint = listed == 0 ? "" : listed + 1 < count ? ", " : last_joint;
            Object name = parameter_name(function->code, index);
            replace(&list, PyUnicode_FromFormat("%U%s%R", list, joint, name));
            listed++;
        }
    }
    if (list) {
        PyErr_Format(PyExc_TypeError, "%U() missing %d required %s argument%s: %U",
                     function->qualified_name, count, kind, plural(count), list);
    }
    Py_DecRef(list);
    return false;
}

static bool bind_defaults(const Function* function, Value* slots) {
    const Code* code = function->code;
    Size first =
        code->positional_count - (function->defaults ? PyTuple_Size(function->defaults) : 0);
    for (Size index = first > 0 ? first : 0; index < code->positional_count; index++) {
        if (!slots[index]) {
            slots[index] = owned(retain(PyTuple_GetItem(function->defaults, index - first)));
        }
    }
    for (int index = code->positional_count; index < named_count(code); index++) {
        if (!slots[index] && function->keyword_defaults) {
            Object name = parameter_name(code, index);
            slots[index] = owned(retain(PyDict_GetItemWithError(function->keyword_defaults, name)));
        }
    }
    return check_missing(function, slots, 0, code->positional_count, "positional") &&
           check_missing(function, slots, code->positional_count, named_count(code),
                         "keyword-only");
}

bool bind_arguments(const Function* function, Value* arguments, Size count, Object names,
                    Value* slots) {
    const Code* code = function->code;
    Size given = count - (names ? PyTuple_Size(names) : 0);
    Size taken = given < code->positional_count ? given : code->positional_count;
    for (Size index = 0; index < taken; index++) {
        slots[index] = take(&arguments[index]);
    }
    Value* extra = &slots[named_count(code)];
    if (code->flags & CODE_HAS_REST) {
        *extra = py_tuple(arguments + taken, given - taken);
        if (!*extra++) {
            return false;
        }
    }
    if (code->flags & CODE_HAS_KEYWORDS) {
        *extra = py_dict();
        if (!*extra) {
            return false;
        }
    }
    if (names && !bind_keywords(function, arguments + given, names, slots)) {
        return false;
    }
    if (given > taken && !(code->flags & CODE_HAS_REST)) {
        return raise_too_many(function, given, slots);
    }
    return bind_defaults(function, slots);
}
