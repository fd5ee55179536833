// What Python does with a value of any type, a class of the program included.

#pragma once

#include "heap.h"
#include "names.h"

bool py_truth_slowly(Value value);

static inline bool py_truth(Value value) {
    if (py_is_small(value)) {
        return value != SMALL(0);
    }
    return value == PY_TRUE || (value != PY_FALSE && value != PY_NONE && py_truth_slowly(value));
}

void py_append_repr(Builder* out, Value value);
void py_append_str(Builder* out, Value value);
Value py_repr(Value value);
Value py_str(Value value);

// Around the repr of a container. False if it is being printed already, and then there is no end.
bool py_begin_repr(Value container);
void py_end_repr(void);
void py_abandon_reprs(void); // Those that an exception has left.

int64_t py_hash(Value value);       // CPython's, for numbers and for tuples of them.
int64_t py_refuse_hash(Value self); // The `hash` of an unhashable type.

Value py_compare(Value left, Value right, Comparison how); // The operator.
bool py_holds(Value left, Value right, Comparison how);    // Its truth.

// As containers compare their items.
static inline bool py_same_or_equal(Value left, Value right) {
    return left == right || (!py_is_small(left & right) && py_holds(left, right, EQUAL));
}

// Given negative, zero or positive, as from `strcmp`.
bool py_order_satisfies(int order, Comparison how);

Value py_binary(Operator op, Value left, Value right);
Value py_in_place(Operator op, Value left, Value right);
Value py_unary(Name special, Value operand); // DUNDER_NEG, DUNDER_POS or DUNDER_INVERT.

int64_t py_length(Value value);
bool py_contains(Value container, Value item);
Value py_get_item_slowly(Value container, Value key);
void py_set_item_slowly(Value container, Value key, Value item); // ABSENT deletes.

bool py_is_iterable(Value value);
Value py_iterate(Value iterable);
Value py_iterate_backwards(Value sequence);

// Of what `py_iterate` gave. ABSENT at the end.
static inline Value py_next(Value iterator) {
    return AS(Object, iterator)->type->next(iterator);
}

Value py_call(Value callee, int count, Value* arguments);
Value py_call_method(Name name, int count, Value* arguments); // The first is the receiver.
Value py_get_attribute(Value object, Name name);
Value py_get_attribute_named(Value object, Value text);

// Calls a special method that a class of the program defines, with as many of the arguments as are
// not ABSENT. The result is ABSENT if there is no such method.
static inline Value py_call_special(Value self, Name name, Value first, Value second) {
    const Type* type = py_type_of(self);
    return type->call_special ? type->call_special(self, name, first, second) : ABSENT;
}

bool py_is_subtype(const Type* type, const Type* ancestor);
