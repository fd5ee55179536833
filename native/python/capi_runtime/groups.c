// `except*`. Each clause takes its part of the group. At the end, the parts that were left or
// raised again get the group's shape back, and join whatever the clauses raised anew.

#include "containers.h"
#include "exceptions.h"

static bool is_group(Object exception) {
    return PyType_IsSubtype(type_of(exception), PyExc_BaseExceptionGroup);
}

bool py_begin_groups(Value* handler) {
    handler[GROUP_REST] = keep(peek(handler[0]));
    handler[GROUP_RAISED] = py_list(NULL, 0);
    return handler[GROUP_RAISED] != 0;
}

static bool check_no_groups(Object classes) {
    bool is_tuple = has_flag(classes, TYPE_IS_TUPLE);
    for (Size index = 0; index < (is_tuple ? PyTuple_Size(classes) : 1); index++) {
        Object type = is_tuple ? PyTuple_GetItem(classes, index) : classes;
        if (PyType_IsSubtype(type, PyExc_BaseExceptionGroup)) {
            PyErr_Format(
                PyExc_TypeError,
                "catching ExceptionGroups with except* is not allowed. Use except instead.");
            return false;
        }
    }
    return true;
}

// A pair of what matches and what does not; either may be None.
static Object split_group(Object rest, Object classes) {
    if (rest != none_object && PyErr_GivenExceptionMatches(rest, classes)) {
        Object match = is_group(rest)
                           ? retain(rest)
                           : PyObject_CallMethod(PyExc_BaseExceptionGroup, "__new__", "Os(O)",
                                                 PyExc_BaseExceptionGroup, "", rest);
        return Py_BuildValue("(NO)", match, none_object);
    }
    return is_group(rest) ? PyObject_CallMethod(rest, "split", "(O)", classes)
                          : Py_BuildValue("(OO)", none_object, rest);
}

int py_split_group(Frame* frame, Value* handler, Value classes) {
    Object pair = check_catchable(object_in(&classes)) && check_no_groups(object_of(classes))
                      ? split_group(object_of(handler[GROUP_REST]), object_of(classes))
                      : NULL;
    release(classes);
    Object rest = pair ? PyTuple_GetItem(pair, 1) : NULL;
    int truth = rest ? PyTuple_GetItem(pair, 0) != none_object : -1;
    if (truth > 0) {
        store(&handler[GROUP_REST], lent(rest));
        handle(frame, &handler[GROUP_MATCH], retain(PyTuple_GetItem(pair, 0)));
    }
    Py_DecRef(pair);
    return truth;
}

bool py_note_raised(Frame* frame, Value* handler) {
    add_traceback(frame);
    return py_append(handler[GROUP_RAISED], owned(fetch_exception()));
}

// A part of a group shares these with it, until it is raised by name.
static bool is_part_of(Object exception, Object group) {
    static const char* const marks[] = {"__traceback__", "__cause__", "__context__"};
    bool is_same = true;
    for (int index = 0; index < COUNT_OF(marks); index++) {
        Object own = PyObject_GetAttrString(exception, marks[index]);
        Object original = PyObject_GetAttrString(group, marks[index]);
        is_same &= own == original;
        Py_DecRef(own);
        Py_DecRef(original);
    }
    return is_same;
}

static bool collect_leaves(Object exception, Object addresses) {
    if (!is_group(exception)) {
        return py_add_member(lent(addresses), from_int((intptr_t)exception));
    }
    Object parts = PyObject_GetAttrString(exception, "exceptions");
    bool succeeded = parts != NULL;
    for (Size index = 0; succeeded && index < PyTuple_Size(parts); index++) {
        succeeded = collect_leaves(PyTuple_GetItem(parts, index), addresses);
    }
    Py_DecRef(parts);
    return succeeded;
}

// `split` and `subgroup` take only one of CPython's own functions as their test.
static Object make_test(const char* lambda, Object given) {
    Object code = Py_CompileStringExFlags(lambda, "<test of a group>", EXPRESSION_INPUT, NULL, -1);
    Object names = code ? Py_BuildValue("{sO}", "given", given) : NULL;
    Object result = names ? PyEval_EvalCode(code, names, names) : NULL;
    Py_DecRef(names);
    Py_DecRef(code);
    return result;
}

Object as_test_of_group(Object function) {
    return make_test("lambda error: given(error)", function);
}

static Object group_of_leaves(Object group, Object addresses) {
    Object test = make_test("lambda error: id(error) in given", addresses);
    return test ? PyObject_CallMethod(group, "subgroup", "N", test) : NULL;
}

static Object gather_raised(Object group, Object raised) {
    Object gathered = PyList_New(0);
    Object addresses = PySet_New(NULL);
    bool succeeded = gathered && addresses;
    for (Size index = 0; succeeded && index < PyList_Size(raised); index++) {
        Object exception = PyList_GetItem(raised, index);
        succeeded = is_part_of(exception, group) ? collect_leaves(exception, addresses)
                                                 : PyList_Append(gathered, exception) == 0;
    }
    Object again = succeeded ? group_of_leaves(group, addresses) : NULL;
    if (!again || (again != none_object && PyList_Append(gathered, again) < 0)) {
        replace(&gathered, NULL);
    }
    Py_DecRef(again);
    Py_DecRef(addresses);
    return gathered;
}

bool py_finish_groups(Frame* frame, Value* handler) {
    Object original = object_of(handler[0]);
    Object raised = object_of(handler[GROUP_RAISED]);
    Object rest = object_of(handler[GROUP_REST]);
    if (rest != none_object && PyList_Append(raised, rest) < 0) {
        return false;
    }
    if (PyList_Size(raised) == 0) {
        return true;
    }
    Object all = is_group(original) ? gather_raised(original, raised) : retain(raised);
    if (!all) {
        return false;
    }
    Object exception = PyList_Size(all) == 1
                           ? retain(PyList_GetItem(all, 0))
                           : PyObject_CallMethod(PyExc_BaseExceptionGroup, "__new__", "OsO",
                                                 PyExc_BaseExceptionGroup, "", all);
    Py_DecRef(all);
    if (exception) {
        restore_exception(exception);
        frame->is_traced = true;
    }
    return false;
}
