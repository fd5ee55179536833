// What a dict's `keys`, `values` and `items` give. The first and the last also act as sets.

#include "dict.h"
#include "sequences.h"
#include "set.h"

//: dict_keys lacks mapping

//: dict_values lacks mapping

//: dict_items lacks mapping

static Value dict_of_view(Value view) {
    return AS(DictView, view)->dict;
}

bool py_is_set_view(Value value) {
    return py_is_a(value, &py_dict_keys_type) || py_is_a(value, &py_dict_items_type);
}

bool py_is_set_like(Value value) {
    return py_is_any_set(value) || py_is_set_view(value);
}

static void view_repr(Builder* out, Value self) {
    if (!py_begin_repr(self)) {
        py_append_utf8(out, "...");
        return;
    }
    py_append_format(out, "%T(", self);
    py_append_repr(out, py_list_of(self));
    py_append_character(out, ')');
    py_end_repr();
}

static int64_t view_length(Value self) {
    return AS(Dict, dict_of_view(self))->count;
}

static bool keys_view_contains(Value self, Value key) {
    return py_dict_find(dict_of_view(self), key) != ABSENT;
}

static bool items_view_contains(Value self, Value item) {
    if (!py_is_a(item, &py_tuple_type) || AS(Tuple, item)->count != 2) {
        return false;
    }
    Value value = py_dict_find(dict_of_view(self), AS(Tuple, item)->items[0]);
    return value != ABSENT && py_items_equal(value, AS(Tuple, item)->items[1]);
}

// Every item is in the container, or none is.
static bool are_all_contained(Value iterable, Value container, bool expected) {
    Value iterator = py_iterate(iterable);
    for (Value item = py_next(iterator); item != ABSENT; item = py_next(iterator)) {
        if (py_contains(container, item) != expected) {
            return false;
        }
    }
    return true;
}

static Value view_compare(Value self, Value other, Comparison how) {
    if (!py_is_set_like(other)) {
        return PY_NOT_IMPLEMENTED;
    }
    int64_t surplus = view_length(self) - py_length(other);
    bool holds = py_order_satisfies((surplus > 0) - (surplus < 0), how == NOT_EQUAL ? EQUAL : how);
    if (holds) {
        holds = how == GREATER || how == GREATER_EQUAL ? are_all_contained(other, self, true)
                                                       : are_all_contained(self, other, true);
    }
    return py_bool(holds != (how == NOT_EQUAL));
}

//: dict_keys.isdisjoint(self, other, /) -> bool
//: dict_items.isdisjoint(self, other, /) -> bool
bool py_view_isdisjoint(Value self, Value other) {
    if (self == other) {
        return view_length(self) == 0;
    }
    if (py_is_set_like(other) && py_length(other) > view_length(self)) {
        return are_all_contained(self, other, false);
    }
    return are_all_contained(other, self, false);
}

static Value intersect_with_view(Value view, Value other) {
    if (py_is_a(other, &py_set_type) && view_length(view) <= py_length(other)) {
        return py_set_intersect(other, view);
    }
    bool walks_view = py_is_set_view(other) && view_length(other) > view_length(view);
    Value searched = walks_view ? other : view;
    Value result = py_new_set();
    Value iterator = py_iterate(walks_view ? view : other);
    for (Value item = py_next(iterator); item != ABSENT; item = py_next(iterator)) {
        if (py_contains(searched, item)) {
            py_set_add(result, item);
        }
    }
    return result;
}

// The items that both have are never hashed, so their values may be unhashable.
static Value items_in_one_dict_only(Value left, Value right) {
    Value unmatched = py_dict_copy(left);
    Value result = py_new_set();
    Value key;
    Value value;
    for (int64_t position = 0; py_dict_next_entry(right, &position, &key, &value);) {
        Value match = py_dict_find(unmatched, key);
        if (match != ABSENT && py_items_equal(match, value)) {
            py_dict_set_item(unmatched, key, ABSENT);
        } else {
            py_set_add(result, py_pair(key, value));
        }
    }
    py_set_add_all(result, py_dict_items(unmatched));
    return result;
}

Value py_view_binary(Operator op, Value left, Value right) {
    if (op == BIT_AND) {
        return py_is_set_view(left) ? intersect_with_view(left, right)
                                    : intersect_with_view(right, left);
    }
    if (op == BIT_XOR && py_is_a(left, &py_dict_items_type) &&
        py_is_a(right, &py_dict_items_type)) {
        return items_in_one_dict_only(dict_of_view(left), dict_of_view(right));
    }
    Value result = py_set_of(py_is_a(left, &py_dict_keys_type) ? dict_of_view(left) : left);
    py_set_change(op, result, right);
    return result;
}

static Value new_dict_view(Type* type, Value dict) {
    DictView* view = py_new(type, sizeof(DictView));
    view->dict = dict;
    return VALUE_OF(view);
}

static Value keys_view_iterate(Value self) {
    return py_dict_iterate_keys(dict_of_view(self));
}

static Value keys_view_reversed(Value self) {
    return py_dict_reverse_keys(dict_of_view(self));
}

//: class dict_keys hidden
Type py_dict_keys_type = {
    .type = &py_type_type,
    .name = "dict_keys",
    .repr = view_repr,
    .hash = py_refuse_hash,
    .compare = view_compare,
    .length = view_length,
    .contains = keys_view_contains,
    .iterate = keys_view_iterate,
    .reversed = keys_view_reversed,
};

//: dict.keys(self, /) -> iterator(items(self))
Value py_dict_keys(Value self) {
    return new_dict_view(&py_dict_keys_type, self);
}

static Value values_view_iterate(Value self) {
    return py_dict_iterate_values(dict_of_view(self));
}

static Value values_view_reversed(Value self) {
    return py_dict_reverse_values(dict_of_view(self));
}

//: class dict_values hidden
Type py_dict_values_type = {
    .type = &py_type_type,
    .name = "dict_values",
    .repr = view_repr,
    .length = view_length,
    .iterate = values_view_iterate,
    .reversed = values_view_reversed,
};

//: dict.values(self, /) -> iterator(values(self))
Value py_dict_values(Value self) {
    return new_dict_view(&py_dict_values_type, self);
}

static Value items_view_iterate(Value self) {
    return py_dict_iterate_items(dict_of_view(self));
}

static Value items_view_reversed(Value self) {
    return py_dict_reverse_items(dict_of_view(self));
}

//: class dict_items hidden
Type py_dict_items_type = {
    .type = &py_type_type,
    .name = "dict_items",
    .repr = view_repr,
    .hash = py_refuse_hash,
    .compare = view_compare,
    .length = view_length,
    .contains = items_view_contains,
    .iterate = items_view_iterate,
    .reversed = items_view_reversed,
};

//: dict.items(self, /) -> iterator(row(items(self), values(self)))
Value py_dict_items(Value self) {
    return new_dict_view(&py_dict_items_type, self);
}
