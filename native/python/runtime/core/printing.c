// `repr` and `str` of any value.

#include "classes.h"

#include "../text/text.h"

typedef struct OpenRepr {
    Value container;
    int depth;
    struct OpenRepr* outer;
} OpenRepr;

// One list for all Builders, since a program's `__repr__` may come back to the same container.
static OpenRepr* open_reprs;

bool py_begin_repr(Value container) {
    static bool is_root;
    if (!is_root) {
        py_add_roots(&open_reprs, sizeof open_reprs);
        is_root = true;
    }
    for (const OpenRepr* open = open_reprs; open; open = open->outer) {
        if (open->container == container) {
            return false;
        }
    }
    py_enter();
    OpenRepr* open = py_allocate(sizeof(OpenRepr));
    *open = (OpenRepr){container, py_depth, open_reprs};
    open_reprs = open;
    return true;
}

void py_end_repr(void) {
    open_reprs = open_reprs->outer;
    py_leave();
}

void py_abandon_reprs(void) {
    while (open_reprs && open_reprs->depth > py_depth) {
        open_reprs = open_reprs->outer;
    }
}

void py_append_repr(Builder* out, Value value) {
    const Type* type = py_type_of(value);
    if (type->repr) {
        type->repr(out, value);
    } else if (py_is_subtype(type, &py_base_exception)) {
        py_append_exception_repr(out, value);
    } else {
        py_append_plain_repr(out, value);
    }
}

void py_append_str(Builder* out, Value value) {
    const Type* type = py_type_of(value);
    Value text = type == &py_str_type ? value
                 : type->info         ? py_call_special(value, DUNDER_STR, ABSENT, ABSENT)
                                      : ABSENT;
    if (text && !py_is_str(text)) {
        py_fail(&py_type_error, "__str__ returned non-string (type %T)", text);
    }
    if (text) {
        py_append_text(out, text);
    } else if (py_is_subtype(type, &py_base_exception)) {
        py_append_exception_str(out, value);
    } else {
        py_append_repr(out, value);
    }
}

//: repr(value, /) -> str
Value py_repr(Value value) {
    Builder out = {0};
    py_append_repr(&out, value);
    return py_finish_text(&out);
}

Value py_str(Value value) {
    if (py_is_str(value)) {
        return value;
    }
    Builder out = {0};
    py_append_str(&out, value);
    return py_finish_text(&out);
}
