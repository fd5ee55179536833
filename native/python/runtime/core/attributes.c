// `object.name`, where the compiler could not tell where it is.

#include "classes.h"

#include "../containers/containers.h"
#include "../text/text.h"

#include <string.h>

_Noreturn void py_fail_for_attribute(Value object, Name name) {
    if (py_is_a(object, &py_type_type)) {
        py_fail(&py_attribute_error, "type object '%s' has no attribute '%s'",
                AS(Type, object)->name, py_names[name]);
    }
    py_fail(&py_attribute_error, "'%T' object has no attribute '%s'", object, py_names[name]);
}

static Value fail_for_lack(Function* self, Value* arguments) {
    (void)self;
    py_fail(&py_not_implemented_error,
            "this attribute of '%T' objects is not in the compiled program", arguments[0]);
}

static const FunctionInfo lacking_info = {
    .name = "?", .qualified_name = "?", .entry = fail_for_lack, .is_attribute = true};

Function py_lacking = {&py_builtin_type, &lacking_info, -1, NULL, ABSENT};

// Functions and built-in exceptions have no slots, and keep attributes in a dict. Null for others.
static Value* extras_of(Value object) {
    const Type* type = py_type_of(object);
    if (type == &py_function_type) {
        return &AS(Function, object)->extras;
    }
    return py_is_subtype(type, &py_base_exception) ? &AS(Exception, object)->extras : NULL;
}

static bool is_builtin_attribute(Value member) {
    return member && py_is_a(member, &py_builtin_type) && AS(Function, member)->info->is_attribute;
}

Value py_bind_member(Value member, Value object, Type* type) {
    const Type* kind = py_type_of(member);
    if (kind == &py_static_method_type) {
        return AS(Descriptor, member)->getter;
    }
    if (kind == &py_class_method_type) {
        return py_bind(AS(Descriptor, member)->getter, VALUE_OF(type));
    }
    if (object == ABSENT) {
        return member;
    }
    if (kind == &py_property_type) {
        return py_call(AS(Descriptor, member)->getter, 1, &object);
    }
    if (is_builtin_attribute(member)) {
        return AS(Function, member)->info->entry(AS(Function, member), &object);
    }
    bool is_method = kind == &py_function_type ||
                     (kind == &py_builtin_type && AS(Function, member)->info->self_type);
    return is_method ? py_bind(member, object) : member;
}

// ABSENT if it has none.
static Value find_attribute(Value object, Name name) {
    Type* type = py_type_of(object);
    int slot = py_slot_of(type, name);
    if (slot && AS(Value, object)[slot]) {
        return AS(Value, object)[slot];
    }
    if (type == &py_super_type) {
        return py_super_attribute(AS(Super, object), name);
    }
    if (type == &py_type_type) {
        Value member = py_member_of(AS(Type, object), name);
        if (member && !is_builtin_attribute(member)) {
            return py_bind_member(member, ABSENT, AS(Type, object));
        }
    }
    // A bound method shows those of its function.
    Value owner = type == &py_method_type ? AS(Method, object)->function : object;
    const Value* extras = type->info && type->base == &py_object_type ? NULL : extras_of(owner);
    Value extra = extras && *extras ? py_dict_find(*extras, SMALL(name)) : ABSENT;
    if (extra) {
        return extra;
    }
    Value member = py_member_of(type, name);
    if (!member && !type->info && type != &py_type_type && py_may_lack(type, name)) {
        fail_for_lack(NULL, &object);
    }
    return member ? py_bind_member(member, object, type) : ABSENT;
}

Value py_get_attribute(Value object, Name name) {
    Value value = find_attribute(object, name);
    if (!value) {
        py_fail_for_attribute(object, name);
    }
    return value;
}

// Only the names that the program spells out are known, and a built-in's only where it uses them.
Value py_get_attribute_named(Value object, Value text) {
    if (!py_is_str(text)) {
        py_fail(&py_type_error, "attribute name must be string, not '%T'", text);
    }
    const char* wanted = py_utf8(text);
    Value value = ABSENT;
    for (Name name = 0; name < py_name_count && !value; name++) {
        value = strcmp(py_names[name], wanted) == 0 ? find_attribute(object, name) : ABSENT;
    }
    const Type* type = py_is_a(object, &py_type_type) ? AS(Type, object) : py_type_of(object);
    if (!value && (!type->info || type->base != &py_object_type || strncmp(wanted, "__", 2) == 0)) {
        py_fail(&py_not_implemented_error, "the attribute '%S' is not in the compiled program",
                text);
    }
    if (!value) {
        py_fail(&py_attribute_error,
                type == AS(Type, object) ? "type object '%s' has no attribute '%S'"
                                         : "'%s' object has no attribute '%S'",
                type->name, text);
    }
    return value;
}

//: getattr(object, name, default=, /) -> members(object) | default
Value py_getattr(Value object, Value text, Value fallback) {
    if (!fallback) {
        return py_get_attribute_named(object, text);
    }
    Value value = py_attempt(py_get_attribute_named, object, text, &py_attribute_error);
    return value ? value : fallback;
}

//: hasattr(object, name, /) -> bool | drop(members(object))
bool py_hasattr(Value object, Value text) {
    return py_attempt(py_get_attribute_named, object, text, &py_attribute_error) != ABSENT;
}

static Value find_attribute_by_number(Value object, Value name) {
    return find_attribute(object, (Name)py_untag(name));
}

// A property may raise AttributeError too.
Value py_get_attribute_or(Value object, Name name, Value fallback) {
    Value value = py_attempt(find_attribute_by_number, object, SMALL(name), &py_attribute_error);
    return value ? value : fallback;
}

bool py_has_attribute(Value object, Name name) {
    return py_get_attribute_or(object, name, ABSENT) != ABSENT;
}

Value py_method_slowly(Value object, Name name) {
    const Type* type = py_type_of(object);
    bool is_plain = !type->info && type != &py_type_type && type != &py_super_type;
    Value member = is_plain ? py_member_of(type, name) : ABSENT;
    if (member && AS(Function, member)->info->self_type && !is_builtin_attribute(member)) {
        return member;
    }
    return py_bind(py_get_attribute(object, name), ABSENT);
}

static void set_property(const Descriptor* property, Value object, Name name, Value value) {
    Value action = value ? property->setter : property->deleter;
    if (!py_is_given(action)) {
        py_fail(&py_attribute_error, "property '%s' of '%s' object has no %s", py_names[name],
                py_type_of(object)->info->qualified_name, value ? "setter" : "deleter");
    }
    py_call(action, value ? 2 : 1, (Value[]){object, value});
}

void py_set_attribute(Value object, Name name, Value value) {
    const Type* type = py_type_of(object);
    Value member = py_member_of(type, name);
    int slot = py_slot_of(type, name);
    if (member && py_is_a(member, &py_property_type)) {
        set_property(AS(Descriptor, member), object, name, value);
    } else if (slot && (value || AS(Value, object)[slot])) {
        AS(Value, object)[slot] = value;
    } else if (type == &py_type_type) {
        py_set_class_attribute(AS(Type, object), name, value);
    } else if (extras_of(object) && value) {
        Value* extras = extras_of(object);
        *extras = *extras ? *extras : py_new_dict();
        py_dict_set_item(*extras, SMALL(name), value);
    } else if (extras_of(object) && *extras_of(object) &&
               py_dict_find(*extras_of(object), SMALL(name))) {
        py_dict_set_item(*extras_of(object), SMALL(name), ABSENT);
    } else if (member && value) {
        py_fail(&py_attribute_error, "'%T' object attribute '%s' is read-only", object,
                py_names[name]);
    } else {
        py_fail_for_attribute(object, name);
    }
}

Value py_exit_method(Value manager) {
    Type* type = py_type_of(manager);
    if (!py_member_of(type, DUNDER_ENTER) || !py_member_of(type, DUNDER_EXIT)) {
        py_fail(&py_type_error, "'%T' object does not support the context manager protocol%s",
                manager, py_member_of(type, DUNDER_ENTER) ? " (missed __exit__ method)" : "");
    }
    return py_bind_member(py_member_of(type, DUNDER_EXIT), manager, type);
}

Value py_enter_context(Value manager) {
    Type* type = py_type_of(manager);
    return py_call(py_bind_member(py_member_of(type, DUNDER_ENTER), manager, type), 0, NULL);
}

void py_exit_normally(Value exit_method) {
    py_call(exit_method, 3, (Value[]){PY_NONE, PY_NONE, PY_NONE});
}

bool py_exit_raising(Value exit_method, Value exception) {
    Value arguments[] = {VALUE_OF(py_type_of(exception)), exception, py_traceback(exception)};
    return py_truth(py_call(exit_method, 3, arguments));
}
