// The special methods of built-in values, for programs that name them: `hasattr(x, "__iter__")`,
// `key=scores.__getitem__`. They hang on `object`, and `py_offers` hides those that a type lacks.

#include "classes.h"
#include "frames.h"

#include "../containers/containers.h"

bool py_offers(const Type* type, Name name) {
    switch (name) {
    case DUNDER_CALL:
        return type == &py_function_type || type == &py_builtin_type || type == &py_method_type ||
               type == &py_type_type;
    case DUNDER_CONTAINS:
        return !type->info && type->contains;
    case DUNDER_GETITEM:
        return !type->info && type->get_item;
    case DUNDER_ITER:
        return !type->info && (type->iterate || type->next);
    case DUNDER_LEN:
        return !type->info && type->length;
    case DUNDER_NEXT:
        return !type->info && type->next;
    default:
        return true;
    }
}

// The other special methods of built-in values cannot be named, though CPython may have them.
bool py_may_lack(const Type* type, Name name) {
    return name <= DUNDER_TRUNC && name != DUNDER_ENTER && name != DUNDER_EXIT &&
           py_offers(type, name);
}

//: object.__call__(self, /, *arguments) -> apply(self, arguments)
Value py_object_call(Value self, Value arguments) {
    return py_call(self, (int)AS(Tuple, arguments)->count, AS(Tuple, arguments)->items);
}

//: object.__contains__(self, item, /) -> bool
bool py_object_contains(Value self, Value item) {
    return py_contains(self, item);
}

//: object.__getitem__(self, key, /) -> any
Value py_object_get_item(Value self, Value key) {
    return py_get_item_slowly(self, key);
}

//: object.__iter__(self) -> iterate(self)
Value py_object_iterate(Value self) {
    return py_iterate(self);
}

//: object.__len__(self) -> int
int64_t py_object_length(Value self) {
    return py_length(self);
}

//: object.__next__(self) -> nextof(self)
Value py_object_next(Value self) {
    Value item = py_next(self);
    if (!item) {
        py_stop(self);
    }
    return item;
}
