// Truth, length, hashing, items and iteration, for any value.

#include "classes.h"

#include "../numbers/numbers.h"

bool py_truth_slowly(Value value) {
    const Type* type = py_type_of(value);
    if (type == &py_float_type) {
        return py_double(value) != 0;
    }
    Value truth = type->info ? py_call_special(value, DUNDER_BOOL, ABSENT, ABSENT) : ABSENT;
    if (truth && !py_is_bool(truth)) {
        py_fail(&py_type_error, "__bool__ should return bool, returned %T", truth);
    }
    return truth ? truth == PY_TRUE : !type->length || type->length(value) != 0;
}

//: len(value, /) -> int
int64_t py_length(Value value) {
    const Type* type = py_type_of(value);
    if (!type->length) {
        py_fail(&py_type_error, "object of type '%T' has no len()", value);
    }
    int64_t length = type->length(value);
    if (UNLIKELY(length < 0)) {
        py_fail(&py_overflow_error, "Python int too large to convert to C ssize_t");
    }
    return length;
}

//: hash(value, /) -> int
int64_t py_hash(Value value) {
    const Type* type = py_type_of(value);
    return type->hash ? type->hash(value) : value >> 4;
}

int64_t py_refuse_hash(Value self) {
    py_fail(&py_type_error, "unhashable type: '%T'", self);
}

bool py_contains(Value container, Value item) {
    const Type* type = py_type_of(container);
    if (type->contains) {
        return type->contains(container, item);
    }
    if (!py_is_iterable(container)) {
        py_fail(&py_type_error, "argument of type '%T' is not iterable", container);
    }
    Value iterator = py_iterate(container);
    for (Value next = py_next(iterator); next; next = py_next(iterator)) {
        if (py_same_or_equal(next, item)) {
            return true;
        }
    }
    return false;
}

Value py_get_item_slowly(Value container, Value key) {
    const Type* type = py_type_of(container);
    if (type->get_item) {
        return type->get_item(container, key);
    }
    if (type == &py_type_type) {
        py_fail(&py_not_implemented_error, "a class can be subscripted only in an annotation");
    }
    py_fail(&py_type_error, "'%T' object is not subscriptable", container);
}

void py_set_item_slowly(Value container, Value key, Value item) {
    const Type* type = py_type_of(container);
    if (!type->set_item) {
        bool is_index = type->length && !type->info && py_is_int(key);
        py_fail(&py_type_error, "'%T' object %s support item %s", container,
                item || !(is_index || type->info) ? "does not" : "doesn't",
                item ? "assignment" : "deletion");
    }
    type->set_item(container, key, item);
}

bool py_is_iterable(Value value) {
    return py_type_of(value)->iterate || py_type_of(value)->next;
}

Value py_iterate(Value iterable) {
    const Type* type = py_type_of(iterable);
    if (type->iterate) {
        return type->iterate(iterable);
    }
    if (!type->next) {
        py_fail(&py_type_error, "'%T' object is not iterable", iterable);
    }
    return iterable;
}

Value py_iterate_backwards(Value sequence) {
    const Type* type = py_type_of(sequence);
    if (!type->reversed) {
        py_fail(&py_type_error, "'%T' object is not reversible", sequence);
    }
    return type->reversed(sequence);
}
