// The program's classes. An instance is its Type and then one word, a slot, for each attribute that
// the program may give it. An exception's slots follow the members of Exception.

#pragma once

#include "functions.h"

// One of the two is null.
typedef struct {
    const ClassInfo* info;
    Type* builtin;
} Ancestor;

struct ClassInfo {
    const char* name;
    const char* qualified_name;
    const char* module;
    const char* doc; // May be null.
    int word_count;
    const uint16_t* slots;     // By name: the index of its word, or 0.
    const Ancestor* ancestors; // In the order of lookup, without itself, and ending with `object`.
};

// A property, a static method or a class method. The last two have only a `getter`.
typedef struct {
    Type* type;
    Value getter;
    Value setter;
    Value deleter;
} Descriptor;

typedef struct {
    Type* type;
    Type* after;
    Value self;
} Super;

typedef struct {
    Type* type;
    Value classes; // A tuple.
} Union;

extern Type py_union_type;
extern Type py_property_type;
extern Type py_static_method_type;
extern Type py_class_method_type;
extern Type py_super_type;

extern Function py_lacking; // It stands for an attribute that only CPython has.

// The program defines these.
extern const char* const py_names[];
extern const int py_name_count;

// A `class` statement: the first, then `py_define` for each name of its body, and then the last.
Value py_new_class(const ClassInfo* info, Value bases);
void py_define(Type* type, Name name, Value member);
Value py_finish_class(Value type);

void py_set_class_attribute(Type* type, Name name, Value member);
Value py_union(Value left, Value right); // May give PY_NOT_IMPLEMENTED.
void py_choose_operations(Type* type);
Value py_construct(Type* type, int count, Value* arguments, Value keywords);
void py_check_initialized(Value result);
Value py_ancestors(Value self);
void py_append_class_name(Builder* out, const Type* type);
void py_append_plain_repr(Builder* out, Value value);
const char* py_short_name(const Type* type);

Value py_member_of(const Type* type, Name name);              // Its own or inherited, or ABSENT.
Value py_bind_member(Value member, Value object, Type* type); // `object` is ABSENT for the class.
Value py_super_attribute(const Super* super, Name name);
Value py_function_qualified_name(Value self);

// These take the name as the program spells it. ABSENT deletes, and stands for no `fallback`.
void py_set_attribute(Value object, Name name, Value value);
Value py_get_attribute_or(Value object, Name name, Value fallback);
bool py_has_attribute(Value object, Name name);

bool py_may_lack(const Type* type, Name name);
bool py_offers(const Type* type, Name name);
Value py_method_slowly(Value object, Name name);

static inline int py_slot_of(const Type* type, Name name) {
    return type->info ? type->info->slots[name] : 0;
}

// What a class of the program defines under that name, or ABSENT.
static inline Value py_special_of(const Type* type, Name name) {
    Value member = type->info ? type->members[name] : ABSENT;
    return member && !py_is_a(member, &py_builtin_type) ? member : ABSENT;
}

// What to call, with the object as the first argument, for `object.name(...)`.
static inline Value py_method(Value object, Name name) {
    const Type* type = py_type_of(object);
    Value member = type->info && !type->info->slots[name] ? type->members[name] : ABSENT;
    return LIKELY(member && py_is_a(member, &py_function_type)) ? member
                                                                : py_method_slowly(object, name);
}

// For an instance that is known to have that slot.
static inline Value py_field(Value object, int slot, Name name) {
    Value value = AS(Value, object)[slot];
    return LIKELY(value != ABSENT) ? value : py_get_attribute(object, name);
}

static inline void py_set_field(Value object, int slot, Value value) {
    AS(Value, object)[slot] = value;
}

_Noreturn void py_fail_for_attribute(Value object, Name name);

// For a receiver that is of a known type, unless it is None.
static inline Value py_not_none(Value object, Name name) {
    if (UNLIKELY(object == PY_NONE)) {
        py_fail_for_attribute(object, name);
    }
    return object;
}

static inline Value py_new_instance(Value type, int word_count) {
    return VALUE_OF(py_new(AS(Type, type), (size_t)word_count * sizeof(Value)));
}

// `with`: the first gives the bound `__exit__`. The last is true if that swallows `py_raised`.
Value py_exit_method(Value manager);
Value py_enter_context(Value manager);
void py_exit_normally(Value exit_method);
bool py_exit_raising(Value exit_method, Value exception);
