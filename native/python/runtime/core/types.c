// The types `type` and `object`, and those of None and the other lone values.

#include "classes.h"

#include "../containers/containers.h"
#include "../text/text.h"

#include <string.h>

void py_append_class_name(Builder* out, const Type* type) {
    if (type->info) {
        py_append_format(out, "%s.%s", type->info->module, type->info->qualified_name);
    } else {
        py_append_utf8(out, type->name);
    }
}

static void type_repr(Builder* out, Value self) {
    py_append_utf8(out, "<class '");
    py_append_class_name(out, AS(Type, self));
    py_append_utf8(out, "'>");
}

static void lone_value_repr(Builder* out, Value self) {
    py_append_utf8(out, self == PY_NONE       ? "None"
                        : self == PY_ELLIPSIS ? "Ellipsis"
                                              : "NotImplemented");
}

//: class type
Type py_type_type = {.type = &py_type_type, .name = "type", .repr = type_repr};

//: class object
Type py_object_type = {.type = &py_type_type, .name = "object"};

//: class NoneType hidden
Type py_none_type = {.type = &py_type_type, .name = "NoneType", .repr = lone_value_repr};

static Type ellipsis_type = {.type = &py_type_type, .name = "ellipsis", .repr = lone_value_repr};

static Type not_implemented_type = {
    .type = &py_type_type, .name = "NotImplementedType", .repr = lone_value_repr};

Type* py_type_of_immediate(Value value) {
    if (py_is_small(value)) {
        return &py_int_type;
    }
    if (value & 2) {
        return &py_float_type;
    }
    if (py_is_bool(value)) {
        return &py_bool_type;
    }
    return value == PY_NONE       ? &py_none_type
           : value == PY_ELLIPSIS ? &ellipsis_type
                                  : &not_implemented_type;
}

//: type(object, /) -> classof(object)
//: object.__class__ -> classof(self)
Value py_class_of(Value object) {
    return VALUE_OF(py_type_of(object));
}

//: type.__name__ -> str
Value py_class_name(Value self) {
    return py_text(py_short_name(AS(Type, self)));
}

// Some built-in types have their module in their name.
const char* py_short_name(const Type* type) {
    const char* dot = strrchr(type->name, '.');
    return dot ? dot + 1 : type->name;
}

//: type.__qualname__ -> str
Value py_class_qualified_name(Value self) {
    const ClassInfo* info = AS(Type, self)->info;
    return info ? py_text(info->qualified_name) : py_class_name(self);
}

//: type.__module__ -> str
Value py_class_module(Value self) {
    const ClassInfo* info = AS(Type, self)->info;
    return py_text(info ? info->module : "builtins");
}

//: type.__doc__ -> str | None
//: object.__doc__ -> str | None
Value py_class_doc(Value self) {
    const Type* type = py_is_a(self, &py_type_type) ? AS(Type, self) : py_type_of(self);
    if (!type->info) {
        py_fail(&py_not_implemented_error, "'%s' has no __doc__ in a compiled program", type->name);
    }
    return type->info->doc ? py_text(type->info->doc) : PY_NONE;
}

//: type.__bases__ -> any
Value py_class_bases(Value self) {
    const Type* type = AS(Type, self);
    if (type->info && AS(Tuple, type->bases)->count > 0) {
        return type->bases;
    }
    const Tuple* ancestors = AS(Tuple, py_ancestors(self));
    return py_tuple(ancestors->count > 1, ancestors->items + 1);
}

//: type.mro(self) -> list(any)
Value py_class_order(Value self) {
    return py_list_of(py_ancestors(self));
}

//: type.__subclasses__(self) -> list(any)
Value py_class_subclasses(Value self) {
    if (!AS(Type, self)->info) {
        py_fail(&py_not_implemented_error, "the subclasses of a built-in type are not known");
    }
    Value direct = py_list(0, NULL);
    const List* heirs = AS(List, AS(Type, self)->subclasses);
    for (int64_t index = 0; index < heirs->count; index++) {
        if (py_contains(AS(Type, heirs->items[index])->bases, self)) {
            py_list_append(direct, heirs->items[index]);
        }
    }
    return direct;
}

//: NoneType() -> None
void py_new_none(void) {}

//: object() -> object
Value py_new_object(void) {
    return py_new_instance(VALUE_OF(&py_object_type), 1);
}

// These are for `super()`.

//: object.__init__(self, /, *arguments, **keywords) -> None
void py_object_init(Value self, Value arguments, Value keywords) {
    (void)self;
    if (AS(Tuple, arguments)->count > 0 || keywords) {
        py_fail(&py_type_error,
                "object.__init__() takes exactly one argument (the instance to initialize)");
    }
}

//: object.__str__(self) -> str
Value py_object_str(Value self) {
    return py_type_of(self)->info ? py_repr(self) : py_str(self);
}

//: object.__repr__(self) -> str
Value py_object_repr(Value self) {
    if (!py_type_of(self)->info) {
        return py_repr(self);
    }
    Builder out = {0};
    py_append_plain_repr(&out, self);
    return py_finish_text(&out);
}

void py_append_plain_repr(Builder* out, Value value) {
    py_append_character(out, '<');
    py_append_class_name(out, py_type_of(value));
    py_append_format(out, " object at %p>", value);
}

//: object.__eq__(self, other, /) -> any
Value py_object_equal(Value self, Value other) {
    const Type* type = py_type_of(self);
    if (!type->info && type->compare) {
        return type->compare(self, other, EQUAL);
    }
    return self == other ? PY_TRUE : PY_NOT_IMPLEMENTED;
}

//: object.__hash__(self) -> int
int64_t py_object_hash(Value self) {
    return py_type_of(self)->info ? self >> 4 : py_hash(self);
}
