// Makes classes and their instances.

#include "classes.h"

#include "../containers/containers.h"
#include "../text/text.h"

static Value* new_member_table(void) {
    return py_allocate((size_t)py_name_count * sizeof(Value));
}

void py_define(Type* type, Name name, Value member) {
    if (!type->own_members) {
        type->own_members = AS(Value, py_keep(VALUE_OF(new_member_table())));
    }
    type->own_members[name] = member;
}

static Type* base_of_builtin(const Type* type) {
    return type->base || type == &py_object_type ? type->base : &py_object_type;
}

Value py_member_of(const Type* type, Name name) {
    Value member = type->info ? type->members[name] : ABSENT;
    for (const Type* link = type->info ? NULL : type; link && !member;
         link = base_of_builtin(link)) {
        member = link->own_members ? link->own_members[name] : ABSENT;
    }
    return member && py_is_a(member, &py_builtin_type) && !py_offers(type, name) ? ABSENT : member;
}

//: type.__mro__ -> any
Value py_ancestors(Value self) {
    Type* type = AS(Type, self);
    if (!type->ancestors) {
        Value chain = py_list(0, NULL);
        for (const Type* link = type; link; link = base_of_builtin(link)) {
            py_list_append(chain, VALUE_OF(link));
        }
        type->ancestors = py_keep(py_tuple(AS(List, chain)->count, AS(List, chain)->items));
    }
    return type->ancestors;
}

bool py_is_subtype(const Type* type, const Type* ancestor) {
    if (type->info) {
        const Tuple* ancestors = AS(Tuple, type->ancestors);
        for (int64_t index = 0; index < ancestors->count; index++) {
            if (ancestors->items[index] == VALUE_OF(ancestor)) {
                return true;
            }
        }
        return false;
    }
    if (type == &py_unsupported_operation && ancestor == &py_value_error) {
        return true;
    }
    while (type && type != ancestor) {
        type = base_of_builtin(type);
    }
    return type != NULL;
}

// A `class` statement may run many times, so its ancestors are sought among those of its bases.
static Value ancestor_among(const Tuple* bases, const ClassInfo* info) {
    for (int64_t base = 0; base < bases->count && py_is_a(bases->items[base], &py_type_type);
         base++) {
        const Tuple* ancestors = AS(Tuple, py_ancestors(bases->items[base]));
        for (int64_t index = 0; index < ancestors->count; index++) {
            if (AS(Type, ancestors->items[index])->info == info) {
                return ancestors->items[index];
            }
        }
    }
    py_fail(&py_not_implemented_error, "a decorator replaced the base class '%s'", info->name);
}

Value py_new_class(const ClassInfo* info, Value bases) {
    Type* type = py_new(&py_type_type, sizeof(Type));
    type->name = info->name;
    type->info = info;
    type->bases = bases;
    type->own_members = new_member_table();
    type->members = new_member_table();
    type->subclasses = py_list(0, NULL);
    int count = 1;
    while (info->ancestors[count - 1].builtin != &py_object_type) {
        count++;
    }
    Tuple* ancestors = py_new_tuple(count + 1);
    ancestors->items[0] = VALUE_OF(type);
    for (int index = 0; index < count; index++) {
        Ancestor ancestor = info->ancestors[index];
        type->base = type->base ? type->base : ancestor.builtin;
        ancestors->items[index + 1] = ancestor.info
                                          ? ancestor_among(AS(Tuple, bases), ancestor.info)
                                          : VALUE_OF(ancestor.builtin);
    }
    type->ancestors = VALUE_OF(ancestors);
    return VALUE_OF(type);
}

static void inherit(Type* type, Name name) {
    const Tuple* ancestors = AS(Tuple, type->ancestors);
    type->members[name] = ABSENT;
    for (int64_t index = 0; index < ancestors->count && !type->members[name]; index++) {
        const Value* own = AS(Type, ancestors->items[index])->own_members;
        type->members[name] = own ? own[name] : ABSENT;
    }
}

Value py_finish_class(Value type) {
    Type* class = AS(Type, type);
    if (class->own_members[DUNDER_EQ] && !class->own_members[DUNDER_HASH]) {
        class->own_members[DUNDER_HASH] = PY_NONE;
    }
    for (Name name = 0; name < py_name_count; name++) {
        inherit(class, name);
    }
    py_choose_operations(class);
    const Tuple* ancestors = AS(Tuple, class->ancestors);
    for (int64_t index = 1; index < ancestors->count; index++) {
        if (AS(Type, ancestors->items[index])->info) {
            py_list_append(AS(Type, ancestors->items[index])->subclasses, type);
        }
    }
    return type;
}

void py_set_class_attribute(Type* type, Name name, Value member) {
    if (!type->info) {
        py_fail(&py_type_error, "cannot set '%s' attribute of immutable type '%s'", py_names[name],
                type->name);
    }
    if (!member && !type->own_members[name]) {
        py_fail_for_attribute(VALUE_OF(type), name);
    }
    type->own_members[name] = member;
    const List* subclasses = AS(List, type->subclasses);
    for (int64_t index = -1; index < subclasses->count; index++) {
        Type* heir = index < 0 ? type : AS(Type, subclasses->items[index]);
        inherit(heir, name);
        if (name < FIRST_PROGRAM_NAME) {
            py_choose_operations(heir);
        }
    }
}

Value py_construct(Type* type, int count, Value* arguments, Value keywords) {
    if (type->constructor) {
        return py_call_with_keywords(type->constructor, count, arguments, keywords);
    }
    bool is_exception = py_is_subtype(type, &py_base_exception);
    if (!is_exception && !type->info) {
        py_fail(&py_type_error, "cannot create '%s' instances", type->name);
    }
    Value instance = is_exception ? py_new_exception(type, py_tuple(count, arguments))
                                  : py_new_instance(VALUE_OF(type), type->info->word_count);
    bool has_keywords = keywords && py_length(keywords) > 0;
    if (py_special_of(type, DUNDER_INIT)) {
        py_check_initialized(py_call_with_self(py_method(instance, DUNDER_INIT), instance, count,
                                               arguments, keywords));
    } else if (has_keywords || (count > 0 && !is_exception)) {
        py_fail(&py_type_error, "%s() takes no %sarguments", type->name,
                is_exception ? "keyword " : "");
    }
    return instance;
}

void py_check_initialized(Value result) {
    if (result != PY_NONE) {
        py_fail(&py_type_error, "__init__() should return None, not '%T'", result);
    }
}
