// The types of functions and of bound methods.

#include "classes.h"

#include "../text/text.h"

#include <string.h>

static void function_repr(Builder* out, Value self) {
    py_append_format(out, "<function %s at %p>", AS(Function, self)->info->qualified_name, self);
}

static void builtin_repr(Builder* out, Value self) {
    const FunctionInfo* info = AS(Function, self)->info;
    if (info->self_type) {
        py_append_format(out, "<method '%s' of '%s' objects>", info->name, info->self_type->name);
    } else {
        py_append_format(out, "<built-in function %s>", info->name);
    }
}

static void method_repr(Builder* out, Value self) {
    const Method* method = AS(Method, self);
    py_append_format(out, "<bound method %S of %R>", py_function_qualified_name(self),
                     method->self);
}

static Value method_compare(Value self, Value other, Comparison how) {
    if (!py_is_a(other, &py_method_type) || (how != EQUAL && how != NOT_EQUAL)) {
        return PY_NOT_IMPLEMENTED;
    }
    bool is_same = AS(Method, self)->function == AS(Method, other)->function &&
                   AS(Method, self)->self == AS(Method, other)->self;
    return py_bool(is_same == (how == EQUAL));
}

static int64_t method_hash(Value self) {
    return (AS(Method, self)->function ^ AS(Method, self)->self) >> 4;
}

//: class function hidden
Type py_function_type = {.type = &py_type_type, .name = "function", .repr = function_repr};

//: class builtin_function_or_method hidden
Type py_builtin_type = {
    .type = &py_type_type, .name = "builtin_function_or_method", .repr = builtin_repr};

//: class method hidden
Type py_method_type = {.type = &py_type_type,
                       .name = "method",
                       .repr = method_repr,
                       .hash = method_hash,
                       .compare = method_compare};

Value py_function(const FunctionInfo* info, const Value* defaults, int cell_count, Value** cells) {
    Function* function =
        py_new(&py_function_type, sizeof(Function) + (size_t)cell_count * sizeof(Value*));
    int count = py_parameter_count(info);
    function->info = info;
    function->plain_count = count == info->positional_count ? count : -1;
    if (defaults) {
        size_t size = (size_t)count * sizeof(Value);
        function->defaults = memcpy(py_allocate(size), defaults, size);
    }
    for (int index = 0; index < cell_count; index++) {
        function->cells[index] = cells[index];
    }
    return VALUE_OF(function);
}

Value py_bind(Value function, Value self) {
    Method* method = py_new(&py_method_type, sizeof(Method));
    method->function = function;
    method->self = self;
    return VALUE_OF(method);
}

static const FunctionInfo* info_behind(Value callable) {
    while (py_is_a(callable, &py_method_type)) {
        callable = AS(Method, callable)->function;
    }
    if (!py_is_a(callable, &py_function_type) && !py_is_a(callable, &py_builtin_type)) {
        py_fail(&py_attribute_error, "'%T' object has no attribute '__name__'", callable);
    }
    return AS(Function, callable)->info;
}

//: function.__name__ -> str
//: builtin_function_or_method.__name__ -> str
//: method.__name__ -> str
Value py_function_name(Value self) {
    return py_text(info_behind(self)->name);
}

//: function.__qualname__ -> str
//: builtin_function_or_method.__qualname__ -> str
//: method.__qualname__ -> str
Value py_function_qualified_name(Value self) {
    return py_text(info_behind(self)->qualified_name);
}

//: function.__module__ -> str
Value py_function_module(Value self) {
    return py_text(info_behind(self)->module);
}

//: function.__doc__ -> str | None
//: method.__doc__ -> str | None
Value py_function_doc(Value self) {
    const char* doc = info_behind(self)->doc;
    return doc ? py_text(doc) : PY_NONE;
}

//: method.__self__ -> any
Value py_method_self(Value self) {
    return AS(Method, self)->self;
}
