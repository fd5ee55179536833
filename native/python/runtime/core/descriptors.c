// `property`, `staticmethod`, `classmethod` and `super`.

#include "classes.h"

#include "../containers/containers.h"

//: class property
Type py_property_type = {.type = &py_type_type, .name = "property"};

//: class staticmethod
Type py_static_method_type = {.type = &py_type_type, .name = "staticmethod"};

//: class classmethod
Type py_class_method_type = {.type = &py_type_type, .name = "classmethod"};

//: class super
Type py_super_type = {.type = &py_type_type, .name = "super"};

static Value new_descriptor(Type* type, Value getter, Value setter, Value deleter) {
    Descriptor* descriptor = py_allocate(sizeof(Descriptor));
    *descriptor = (Descriptor){type, getter, setter, deleter};
    return VALUE_OF(descriptor);
}

//: property(fget, fset=, fdel=, doc=) -> newproperty(fget, fset, fdel)
Value py_property(Value getter, Value setter, Value deleter, Value doc) {
    (void)doc;
    return new_descriptor(&py_property_type, getter, setter, deleter);
}

//: property.getter(self, function, /) -> newproperty(function)
Value py_property_with_getter(Value self, Value function) {
    const Descriptor* old = AS(Descriptor, self);
    return new_descriptor(&py_property_type, function, old->setter, old->deleter);
}

//: property.setter(self, function, /) -> newproperty(drop(), function)
Value py_property_with_setter(Value self, Value function) {
    const Descriptor* old = AS(Descriptor, self);
    return new_descriptor(&py_property_type, old->getter, function, old->deleter);
}

//: property.deleter(self, function, /) -> newproperty(drop(), drop(), function)
Value py_property_with_deleter(Value self, Value function) {
    const Descriptor* old = AS(Descriptor, self);
    return new_descriptor(&py_property_type, old->getter, old->setter, function);
}

//: property.fget -> any
Value py_property_getter(Value self) {
    return AS(Descriptor, self)->getter;
}

//: property.fset -> any
Value py_property_setter(Value self) {
    return py_either(AS(Descriptor, self)->setter, PY_NONE);
}

//: property.fdel -> any
Value py_property_deleter(Value self) {
    return py_either(AS(Descriptor, self)->deleter, PY_NONE);
}

//: staticmethod(function, /) -> newstatic(function)
Value py_static_method(Value function) {
    return new_descriptor(&py_static_method_type, function, ABSENT, ABSENT);
}

//: classmethod(function, /) -> newclassmethod(function)
Value py_class_method(Value function) {
    if (py_is_a(function, &py_property_type)) {
        py_fail(&py_not_implemented_error, "a property cannot be a class method");
    }
    return new_descriptor(&py_class_method_type, function, ABSENT, ABSENT);
}

static Type* class_behind(Value self) {
    return py_is_a(self, &py_type_type) ? AS(Type, self) : py_type_of(self);
}

//: super(after, self, /) -> newsuper(after, self)
Value py_super(Value after, Value self) {
    if (!py_is_a(after, &py_type_type) || !py_is_subtype(class_behind(self), AS(Type, after))) {
        py_fail(&py_type_error, "super(type, obj): obj must be an instance or subtype of type");
    }
    Super* super = py_allocate(sizeof(Super));
    *super = (Super){&py_super_type, AS(Type, after), self};
    return VALUE_OF(super);
}

Value py_super_attribute(const Super* super, Name name) {
    Type* type = class_behind(super->self);
    const Tuple* ancestors = AS(Tuple, py_ancestors(VALUE_OF(type)));
    bool has_passed = false;
    for (int64_t index = 0; index < ancestors->count; index++) {
        const Type* ancestor = AS(Type, ancestors->items[index]);
        if (has_passed && ancestor->own_members && ancestor->own_members[name]) {
            if (!ancestor->info && !py_offers(type, name)) {
                return ABSENT;
            }
            return py_bind_member(ancestor->own_members[name],
                                  super->self == VALUE_OF(type) ? ABSENT : super->self, type);
        }
        has_passed |= ancestor == super->after;
    }
    if ((name >= DUNDER_LT && name <= DUNDER_GE) || name == DUNDER_FORMAT) {
        py_fail(&py_not_implemented_error, "object.%s is not in the compiled program",
                py_names[name]);
    }
    return ABSENT;
}
