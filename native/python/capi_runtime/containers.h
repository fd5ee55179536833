#pragma once

// Attributes, items, displays, unpacking and f-strings.

#include "values.h"

// A name is a constant, and needs no releasing.
Value py_attribute(Value object, Value name);
bool py_set_attribute(Value object, Value name, Value value);
bool py_delete_attribute(Value object, Value name);

Value py_item(Value container, Value index);
bool py_set_item(Value container, Value index, Value value);
bool py_delete_item(Value container, Value index);
Value py_slice(Value start, Value stop, Value step);

// These take their items out of consecutive places.
Value py_tuple(Value* items, Size count);
Value py_list(Value* items, Size count);
Value py_join(Value* pieces, Size count);

Value py_set(void);
Value py_dict(void);
Value py_list_of(Value constant);
Value py_list_to_tuple(Value list);

// These add to a container that is being built, and do not consume it.
bool py_append(Value list, Value item);
bool py_extend(Value list, Value items);
bool py_add_member(Value set, Value item);
bool py_add_members(Value set, Value items);
bool py_add_entry(Value dict, Value key, Value value);
bool py_add_entries(Value dict, Value mapping);

// With `after` at NO_STAR, exactly `before` items. Else a list of the rest follows those.
enum { NO_STAR = -1 };

bool py_unpack(Value source, Value* items, int before, int after);

// `conversion` is 0, 'r', 's' or 'a'. There need not be a specification.
Value py_format(Value value, int conversion, Value specification);

bool is_iterable(Object object);
