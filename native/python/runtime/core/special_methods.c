// The operations of a class of the program: each calls its special method.

#include "classes.h"

#include "../containers/containers.h"
#include "../numbers/numbers.h"
#include "../text/text.h"

typedef struct {
    Type* type;
    Value sequence; // ABSENT once it has ended.
    int64_t index;
} IndexIterator;

static Value call_special_method(Value self, Name name, Value first, Value second) {
    Value special = py_special_of(py_type_of(self), name);
    if (!special) {
        return ABSENT;
    }
    Value arguments[] = {self, first, second};
    int count = 1 + (first != ABSENT) + (second != ABSENT);
    if (LIKELY(py_is_a(special, &py_function_type))) {
        return py_call(special, count, arguments);
    }
    return py_call(py_bind_member(special, self, py_type_of(self)), count - 1, arguments + 1);
}

static Value call_alone(Value self, Name name) {
    return py_call_special(self, name, ABSENT, ABSENT);
}

static void instance_repr(Builder* out, Value self) {
    Value text = call_alone(self, DUNDER_REPR);
    if (!py_is_str(text)) {
        py_fail(&py_type_error, "__repr__ returned non-string (type %T)", text);
    }
    py_append_text(out, text);
}

static int64_t instance_hash(Value self) {
    Value hash = call_alone(self, DUNDER_HASH);
    if (!py_is_int(hash)) {
        py_fail(&py_type_error, "__hash__ method should return an integer");
    }
    bool fits = py_holds(hash, py_int(INT64_MIN), GREATER_EQUAL) &&
                py_holds(hash, py_int(INT64_MAX), LESS_EQUAL);
    int64_t result = fits ? py_index(hash) : py_hash(hash);
    return result == -1 ? -2 : result;
}

static Value instance_compare(Value self, Value other, Comparison how) {
    Value result = py_call_special(self, DUNDER_LT + (Name)how, other, ABSENT);
    if (!result && how == NOT_EQUAL) {
        result = py_call_special(self, DUNDER_EQ, other, ABSENT);
        result = result && result != PY_NOT_IMPLEMENTED ? py_bool(!py_truth(result)) : result;
    }
    return result ? result : PY_NOT_IMPLEMENTED;
}

static int64_t instance_length(Value self) {
    int64_t length = py_index(call_alone(self, DUNDER_LEN));
    if (length < 0) {
        py_fail(&py_value_error, "__len__() should return >= 0");
    }
    return length;
}

static bool instance_contains(Value self, Value item) {
    return py_truth(py_call_special(self, DUNDER_CONTAINS, item, ABSENT));
}

static Value instance_get_item(Value self, Value key) {
    return py_call_special(self, DUNDER_GETITEM, key, ABSENT);
}

static void instance_set_item(Value self, Value key, Value item) {
    Name name = item ? DUNDER_SETITEM : DUNDER_DELITEM;
    if (!py_call_special(self, name, key, item)) {
        py_fail(&py_attribute_error, "%s", py_names[name]);
    }
}

static Value instance_iterate(Value self) {
    Value iterator = call_alone(self, DUNDER_ITER);
    if (!iterator) {
        py_fail(&py_type_error, "'%T' object is not iterable", self);
    }
    if (!py_type_of(iterator)->next) {
        py_fail(&py_type_error, "iter() returned non-iterator of type '%T'", iterator);
    }
    return iterator;
}

static Value call_next(Value self, Value unused) {
    return py_call_special(self, DUNDER_NEXT, unused, ABSENT);
}

static Value instance_next(Value self) {
    return py_attempt(call_next, self, ABSENT, &py_stop_iteration);
}

static Value index_iterator_next(Value self) {
    IndexIterator* iterator = AS(IndexIterator, self);
    Value item = ABSENT;
    if (iterator->sequence) {
        item = py_attempt(instance_get_item, iterator->sequence, SMALL(iterator->index),
                          &py_index_error);
    }
    iterator->index++;
    iterator->sequence = item ? iterator->sequence : ABSENT;
    return item;
}

static Type index_iterator_type = {
    .type = &py_type_type, .name = "iterator", .next = index_iterator_next};

static Value iterate_by_index(Value self) {
    IndexIterator* iterator = py_allocate(sizeof(IndexIterator));
    *iterator = (IndexIterator){&index_iterator_type, self, 0};
    return VALUE_OF(iterator);
}

static Value instance_reversed(Value self) {
    Value iterator = call_alone(self, DUNDER_REVERSED);
    return iterator ? iterator : py_reverse_by_index(self);
}

void py_choose_operations(Type* type) {
    Value hash = py_special_of(type, DUNDER_HASH);
    bool has_items = py_special_of(type, DUNDER_GETITEM);
    bool changes_items = py_special_of(type, DUNDER_SETITEM) || py_special_of(type, DUNDER_DELITEM);
    type->repr = py_special_of(type, DUNDER_REPR) ? instance_repr : NULL;
    type->hash = hash == PY_NONE ? py_refuse_hash : hash ? instance_hash : NULL;
    type->call_special = call_special_method;
    type->compare = instance_compare;
    type->length = py_special_of(type, DUNDER_LEN) ? instance_length : NULL;
    type->contains = py_special_of(type, DUNDER_CONTAINS) ? instance_contains : NULL;
    type->get_item = has_items ? instance_get_item : NULL;
    type->set_item = changes_items ? instance_set_item : NULL;
    type->next = py_special_of(type, DUNDER_NEXT) ? instance_next : NULL;
    type->iterate = has_items ? iterate_by_index : NULL;
    if (py_special_of(type, DUNDER_ITER) || (type->next && !has_items)) {
        type->iterate = instance_iterate;
    }
    type->reversed = has_items || py_special_of(type, DUNDER_REVERSED) ? instance_reversed : NULL;
}
