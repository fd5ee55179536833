// `int | str`, for `isinstance`.

#include "classes.h"

#include "../containers/containers.h"
#include "../text/text.h"

static void union_repr(Builder* out, Value self) {
    const Tuple* classes = AS(Tuple, AS(Union, self)->classes);
    for (int64_t index = 0; index < classes->count; index++) {
        py_append_utf8(out, index > 0 ? " | " : "");
        if (AS(Type, classes->items[index]) == &py_none_type) {
            py_append_utf8(out, "None");
        } else {
            py_append_class_name(out, AS(Type, classes->items[index]));
        }
    }
}

static Value union_compare(Value self, Value other, Comparison how) {
    (void)self;
    (void)other;
    (void)how;
    py_fail(&py_not_implemented_error, "unions of classes cannot be compared");
}

Type py_union_type = {
    .type = &py_type_type, .name = "types.UnionType", .repr = union_repr, .compare = union_compare};

// False if it is no class, None or union.
static bool add_to_union(Value classes, Value member) {
    if (py_is_a(member, &py_union_type)) {
        const Tuple* inner = AS(Tuple, AS(Union, member)->classes);
        for (int64_t index = 0; index < inner->count; index++) {
            add_to_union(classes, inner->items[index]);
        }
        return true;
    }
    member = member == PY_NONE ? VALUE_OF(&py_none_type) : member;
    if (!py_contains(classes, member)) {
        py_list_append(classes, member);
    }
    return py_is_a(member, &py_type_type);
}

Value py_union(Value left, Value right) {
    Value classes = py_list(0, NULL);
    if ((left == PY_NONE && right == PY_NONE) || !add_to_union(classes, left) ||
        !add_to_union(classes, right)) {
        return PY_NOT_IMPLEMENTED;
    }
    if (AS(List, classes)->count == 1) {
        return AS(List, classes)->items[0];
    }
    Union* both = py_new(&py_union_type, sizeof(Union));
    both->classes = py_tuple_of(classes);
    return VALUE_OF(both);
}
