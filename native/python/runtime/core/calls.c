// Calls of whatever is callable.

#include "classes.h"

#include "../containers/containers.h"
#include "../text/text.h"

// The callee's lines must not count as the caller's, once it has returned.
static inline Value enter_function(Function* function, Value* arguments) {
    int64_t line = py_line;
    Value result = function->info->entry(function, arguments);
    py_line = line;
    return result;
}

Value py_call(Value callee, int count, Value* arguments) {
    if (LIKELY(py_is_a(callee, &py_function_type) && AS(Function, callee)->plain_count == count)) {
        return enter_function(AS(Function, callee), arguments);
    }
    return py_call_with_keywords(callee, count, arguments, ABSENT);
}

Value py_call_with_self(Value callee, Value self, int count, Value* arguments, Value keywords) {
    Value few[8];
    size_t size = (size_t)(count + 1) * sizeof(Value);
    Value* all = size <= sizeof few ? few : py_allocate(size);
    all[0] = self;
    for (int index = 0; index < count; index++) {
        all[index + 1] = arguments[index];
    }
    return keywords ? py_call_with_keywords(callee, count + 1, all, keywords)
                    : py_call(callee, count + 1, all);
}

static Value call_other(Value callee, int count, Value* arguments, Value keywords) {
    const Type* type = py_type_of(callee);
    if (type == &py_method_type) {
        const Method* method = AS(Method, callee);
        return method->self
                   ? py_call_with_self(method->function, method->self, count, arguments, keywords)
                   : py_call_with_keywords(method->function, count - 1, arguments + 1, keywords);
    }
    if (type == &py_type_type) {
        return py_construct(AS(Type, callee), count, arguments, keywords);
    }
    if (type == &py_static_method_type) {
        return py_call_with_keywords(AS(Descriptor, callee)->getter, count, arguments, keywords);
    }
    if (!py_special_of(type, DUNDER_CALL)) {
        py_fail(&py_type_error, "'%T' object is not callable", callee);
    }
    py_enter();
    Value result =
        py_call_with_self(py_method(callee, DUNDER_CALL), callee, count, arguments, keywords);
    py_leave();
    return result;
}

Value py_call_with_keywords(Value callee, int count, Value* arguments, Value keywords) {
    if (!py_is_a(callee, &py_function_type) && !py_is_a(callee, &py_builtin_type)) {
        return call_other(callee, count, arguments, keywords);
    }
    Function* function = AS(Function, callee);
    const Type* self_type = function->info->self_type;
    if (self_type && count > 0 && !py_is_subtype(py_type_of(arguments[0]), self_type)) {
        py_fail(&py_type_error, "descriptor '%s' for '%s' objects doesn't apply to a '%T' object",
                function->info->name, self_type->name, arguments[0]);
    }
    if (function->plain_count == count && !keywords) {
        return enter_function(function, arguments);
    }
    int64_t line = py_line;
    Value result = py_bind_and_call(function, count, arguments, keywords);
    py_line = line;
    return result;
}

Value py_call_with_list(Value callee, Value arguments, Value keywords) {
    const List* list = AS(List, arguments);
    return py_call_with_keywords(callee, (int)list->count, list->items, keywords);
}

Value py_call_method(Name name, int count, Value* arguments) {
    return py_call(py_method(arguments[0], name), count, arguments);
}

// As "__main__.f()".
static Value callee_in_message(Value callee) {
    Builder out = {0};
    if (py_is_a(callee, &py_type_type)) {
        py_append_format(&out, "%s()", AS(Type, callee)->name);
    } else if (py_is_a(callee, &py_function_type)) {
        py_append_format(&out, "%s.%S()", AS(Function, callee)->info->module,
                         py_function_qualified_name(callee));
    } else if (py_is_a(callee, &py_builtin_type)) {
        py_append_format(&out, "%S()", py_function_qualified_name(callee));
    } else {
        py_append_str(&out, callee);
    }
    return py_finish_text(&out);
}

Value py_keywords(int count, const Value* names_and_values) {
    Value keywords = py_new_dict();
    for (int index = 0; index < count; index++) {
        py_dict_set_item(keywords, names_and_values[2 * index], names_and_values[2 * index + 1]);
    }
    return keywords;
}

void py_spread_items(Value list, Value iterable) {
    if (!py_is_iterable(iterable)) {
        py_fail(&py_type_error, "Value after * must be an iterable, not %T", iterable);
    }
    py_list_extend(list, iterable);
}

void py_spread_arguments(Value callee, Value arguments, Value iterable) {
    if (!py_is_iterable(iterable)) {
        py_fail(&py_type_error, "%S argument after * must be an iterable, not %T",
                callee_in_message(callee), iterable);
    }
    py_list_extend(arguments, iterable);
}

void py_add_keyword(Value callee, Value keywords, Value name, Value value) {
    if (!py_is_str(name)) {
        py_fail(&py_type_error, "keywords must be strings");
    }
    if (py_dict_find(keywords, name)) {
        py_fail(&py_type_error, "%S got multiple values for keyword argument '%S'",
                callee_in_message(callee), name);
    }
    py_dict_set_item(keywords, name, value);
}

void py_spread_keywords(Value callee, Value keywords, Value mapping) {
    if (!py_is_a(mapping, &py_dict_type)) {
        if (!py_special_of(py_type_of(mapping), NAME_KEYS)) {
            py_fail(&py_type_error, "%S argument after ** must be a mapping, not %T",
                    callee_in_message(callee), mapping);
        }
        Value copy = py_new_dict();
        py_dict_merge(copy, mapping);
        mapping = copy;
    }
    Value name = ABSENT;
    Value value = ABSENT;
    for (int64_t position = 0; py_dict_next_entry(mapping, &position, &name, &value);) {
        py_add_keyword(callee, keywords, name, value);
    }
}
