// Gives each parameter its argument, or says what is wrong with the call in CPython's words.

#include "functions.h"

#include "../containers/containers.h"
#include "../text/text.h"

#include <string.h>

static bool has_default(const Function* function, int parameter) {
    return function->defaults ? function->defaults[parameter] != ABSENT
                              : parameter < 32 && (function->info->optional >> parameter & 1);
}

static _Noreturn void fail_for_extra_arguments(const Function* function, int count,
                                               const Value* bound) {
    const FunctionInfo* info = function->info;
    int fewest = 0;
    while (fewest < info->positional_count && !has_default(function, fewest)) {
        fewest++;
    }
    int keyword_only = 0;
    for (int index = 0; index < info->keyword_only_count; index++) {
        keyword_only += bound[info->positional_count + index] != ABSENT;
    }
    Builder out = {0};
    py_append_format(&out, "%s() takes ", info->qualified_name);
    if (fewest < info->positional_count) {
        py_append_format(&out, "from %d to ", fewest);
    }
    py_append_format(&out, "%d positional argument%s but %d", info->positional_count,
                     fewest == 1 && info->positional_count == 1 ? "" : "s", count);
    if (keyword_only > 0) {
        py_append_format(&out, " positional argument%s (and %d keyword-only argument%s)",
                         count == 1 ? "" : "s", keyword_only, keyword_only == 1 ? "" : "s");
    }
    py_append_utf8(&out, count == 1 && keyword_only == 0 ? " was given" : " were given");
    py_fail_with(&py_type_error, py_finish_text(&out));
}

static void fill_in_defaults(const Function* function, Value* bound, int first, int end,
                             const char* kind) {
    int missing = 0;
    for (int index = first; index < end; index++) {
        if (!bound[index] && function->defaults) {
            bound[index] = function->defaults[index];
        }
        missing += !bound[index] && !has_default(function, index);
    }
    if (LIKELY(missing == 0)) {
        return;
    }
    Builder out = {0};
    py_append_format(&out,
                     "%s() missing %d required %s argument%s: ", function->info->qualified_name,
                     missing, kind, missing == 1 ? "" : "s");
    for (int index = first, left = missing; index < end; index++) {
        if (!bound[index] && !has_default(function, index)) {
            left--;
            const char* before_last = missing == 2 ? " and " : ", and ";
            py_append_format(&out, "'%s'%s", function->info->parameters[index],
                             left == 0   ? ""
                             : left == 1 ? before_last
                                         : ", ");
        }
    }
    py_fail_with(&py_type_error, py_finish_text(&out));
}

// -1 if it has none of that name.
static int parameter_named(const FunctionInfo* info, Value name) {
    const char* text = py_utf8(name);
    for (int index = 0; index < py_parameter_count(info) - info->has_keywords; index++) {
        bool is_rest = info->has_rest && index == info->positional_count;
        if (!is_rest && strcmp(info->parameters[index], text) == 0) {
            return index;
        }
    }
    return -1;
}

static void bind_keywords(const FunctionInfo* info, Value keywords, Value* bound) {
    Value name = ABSENT;
    Value value = ABSENT;
    for (int64_t position = 0; py_dict_next_entry(keywords, &position, &name, &value);) {
        int index = parameter_named(info, name);
        if (index >= info->positional_only_count && bound[index]) {
            py_fail(&py_type_error, "%s() got multiple values for argument '%S'",
                    info->qualified_name, name);
        } else if (index >= info->positional_only_count) {
            bound[index] = value;
        } else if (info->has_keywords) {
            Value* others = &bound[py_parameter_count(info) - 1];
            *others = *others ? *others : py_new_dict();
            py_dict_set_item(*others, name, value);
        } else {
            py_fail(
                &py_type_error,
                index < 0
                    ? "%s() got an unexpected keyword argument '%S'"
                    : "%s() got some positional-only arguments passed as keyword arguments: '%S'",
                info->qualified_name, name);
        }
    }
}

Value py_bind_and_call(Function* function, int count, Value* arguments, Value keywords) {
    const FunctionInfo* info = function->info;
    Value few[8] = {ABSENT};
    size_t size = (size_t)py_parameter_count(info) * sizeof(Value);
    Value* bound = size <= sizeof few ? few : py_allocate(size);
    int taken = count < info->positional_count ? count : info->positional_count;
    for (int index = 0; index < taken; index++) {
        bound[index] = arguments[index];
    }
    if (info->has_rest) {
        bound[info->positional_count] =
            py_tuple(count - taken, count > taken ? arguments + taken : NULL);
    }
    if (info->has_keywords && function->type == &py_function_type) {
        bound[py_parameter_count(info) - 1] = py_new_dict();
    }
    if (keywords) {
        bind_keywords(info, keywords, bound);
    }
    if (count > taken && !info->has_rest) {
        fail_for_extra_arguments(function, count, bound);
    }
    int first_keyword = info->positional_count + info->has_rest;
    fill_in_defaults(function, bound, taken, info->positional_count, "positional");
    fill_in_defaults(function, bound, first_keyword, first_keyword + info->keyword_only_count,
                     "keyword-only");
    return info->entry(function, bound);
}
