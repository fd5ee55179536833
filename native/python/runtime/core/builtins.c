// The built-in functions that ask about any object.

#include "classes.h"
#include "frames.h"

#include "../containers/containers.h"

typedef struct {
    Type* type;
    Value callee; // ABSENT once it has ended.
    Value sentinel;
} CallingIterator;

static bool is_among_classes(const Type* type, Value classes, const char* complaint) {
    if (py_is_a(classes, &py_type_type)) {
        return py_is_subtype(type, AS(Type, classes));
    }
    classes = py_is_a(classes, &py_union_type) ? AS(Union, classes)->classes : classes;
    if (!py_is_a(classes, &py_tuple_type)) {
        py_fail(&py_type_error, "%s", complaint);
    }
    for (int64_t index = 0; index < AS(Tuple, classes)->count; index++) {
        if (is_among_classes(type, AS(Tuple, classes)->items[index], complaint)) {
            return true;
        }
    }
    return false;
}

//: isinstance(object, classes, /) -> bool
bool py_is_instance(Value object, Value classes) {
    const Type* type = py_type_of(object);
    return VALUE_OF(type) == classes ||
           is_among_classes(type, classes,
                            "isinstance() arg 2 must be a type, a tuple of types, or a union");
}

//: issubclass(class, classes, /) -> bool
bool py_is_subclass(Value class, Value classes) {
    if (!py_is_a(class, &py_type_type)) {
        py_fail(&py_type_error, "issubclass() arg 1 must be a class");
    }
    return is_among_classes(AS(Type, class), classes,
                            "issubclass() arg 2 must be a class, a tuple of classes, or a union");
}

//: callable(object, /) -> bool
bool py_is_callable(Value object) {
    const Type* type = py_type_of(object);
    return type == &py_function_type || type == &py_builtin_type || type == &py_method_type ||
           type == &py_type_type || type == &py_static_method_type ||
           py_special_of(type, DUNDER_CALL);
}

//: id(object, /) -> int
int64_t py_identity(Value object) {
    return object;
}

//: next(iterator, default=, /) -> nextof(iterator) | default
Value py_next_or(Value iterator, Value fallback) {
    const Type* type = py_type_of(iterator);
    if (!type->next) {
        py_fail(&py_type_error, "'%T' object is not an iterator", iterator);
    }
    Value item = type->info && !fallback ? py_call_special(iterator, DUNDER_NEXT, ABSENT, ABSENT)
                                         : type->next(iterator);
    if (!item && !fallback) {
        py_stop(iterator);
    }
    return item ? item : fallback;
}

static Value call_with_nothing(Value callee, Value unused) {
    return py_call(callee, 0, &unused);
}

static Value calling_iterator_next(Value self) {
    CallingIterator* iterator = AS(CallingIterator, self);
    Value item = iterator->callee
                     ? py_attempt(call_with_nothing, iterator->callee, ABSENT, &py_stop_iteration)
                     : ABSENT;
    if (!item || py_same_or_equal(iterator->sentinel, item)) {
        iterator->callee = ABSENT;
        return ABSENT;
    }
    return item;
}

static Type calling_iterator_type = {
    .type = &py_type_type, .name = "callable_iterator", .next = calling_iterator_next};

//: iter(iterable, /) -> iterate(iterable)
Value py_iter(Value iterable) {
    return py_iterate(iterable);
}

//: iter(source, sentinel=, /) -> iterate(source) | iterator(call(source))
Value py_iterate_until(Value source, Value sentinel) {
    if (!sentinel) {
        return py_iterate(source);
    }
    if (!py_is_callable(source)) {
        py_fail(&py_type_error, "iter(v, w): v must be callable");
    }
    CallingIterator* iterator = py_allocate(sizeof(CallingIterator));
    *iterator = (CallingIterator){&calling_iterator_type, source, sentinel};
    return VALUE_OF(iterator);
}
