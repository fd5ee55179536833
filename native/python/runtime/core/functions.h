// Functions as values. A call whose callee the compiler knows is a plain C call, and uses none of
// it.

#pragma once

#include "errors.h"
#include "protocols.h"

typedef struct Function Function;

typedef struct {
    const char* name;
    const char* qualified_name;
    const char* module;
    const char* doc; // May be null.
    // It takes one value for each parameter: the positional ones, `*rest`, the keyword-only ones,
    // and `**keywords`.
    Value (*entry)(Function* self, Value* arguments);
    const char* const* parameters;
    int positional_only_count;
    int positional_count;
    int keyword_only_count;
    bool has_rest;
    bool has_keywords;

    // Of a built-in.
    uint32_t optional; // A bit for each parameter that may be ABSENT.
    Type* self_type;
    bool is_attribute;
} FunctionInfo;

struct Function {
    Type* type;
    const FunctionInfo* info;
    int plain_count; // So many positional arguments need no binding; -1 if no number will do.
    Value* defaults; // For each parameter; null if there are none.
    Value extras;    // A dict of attributes.
    Value* cells[];
};

typedef struct {
    Type* type;
    Value function;
    Value self; // ABSENT: it is called with a first argument too many, which it drops.
} Method;

extern Type py_function_type;
extern Type py_builtin_type;
extern Type py_method_type;

Value py_function(const FunctionInfo* info, const Value* defaults, int cell_count, Value** cells);
Value py_bind(Value function, Value self);

// `keywords` is a dict that the callee may keep, or ABSENT.
Value py_call_with_keywords(Value callee, int count, Value* arguments, Value keywords);
Value py_call_with_list(Value callee, Value arguments, Value keywords);
Value py_call_with_self(Value callee, Value self, int count, Value* arguments, Value keywords);
Value py_bind_and_call(Function* function, int count, Value* arguments, Value keywords);

// These gather the arguments of a call.
Value py_keywords(int count, const Value* names_and_values);
void py_spread_items(Value list, Value iterable);
void py_spread_arguments(Value callee, Value arguments, Value iterable);
void py_spread_keywords(Value callee, Value keywords, Value mapping);
void py_add_keyword(Value callee, Value keywords, Value name, Value value);

static inline int py_parameter_count(const FunctionInfo* info) {
    return info->positional_count + info->has_rest + info->keyword_only_count + info->has_keywords;
}

static inline Value py_default(Value function, int parameter) {
    return AS(Function, function)->defaults[parameter];
}

// Where a variable lives that a closure shares.
static inline Value* py_cell(Value value) {
    Value* cell = py_allocate(sizeof(Value));
    *cell = value;
    return cell;
}
