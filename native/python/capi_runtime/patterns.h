#pragma once

// The patterns that take their subject apart. None consumes it. If one matches, `parts` hold what
// its inner patterns are to match.

#include "values.h"

// `after` is as for py_unpack. Only the parts whose letter in `wanted` is 'y' are fetched.
int py_match_sequence(Value subject, Value* parts, int before, int after, const char* wanted);

// The first tests only its type and size. The second finds the keys in `parts`.
int py_match_mapping(Value subject, int count);
int py_match_keys(Value subject, Value* parts, int count, bool wants_rest);

// `names` is a tuple of the attributes that follow the positional parts.
int py_match_class(Value subject, Value type, Value* parts, int positional_count, Value names);
