// Every Python value is one word, and its low bits say what it is:
//
//     ..1    an int of 63 bits; a larger one is an object
//     .10    a float, of about 1e-38 to 1e38, or zero, infinite or NaN; any other is an object
//     100    None, False, True, NotImplemented or Ellipsis
//     000    the address of an object, whose first member is its Type

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define NOT_INLINED __attribute__((noinline))
#else
#define LIKELY(condition) (condition)
#define UNLIKELY(condition) (condition)
#define NOT_INLINED
#endif

typedef int64_t Value;

// No value: an unbound variable, an argument that was left out, or the end of an iteration.
#define ABSENT ((Value)0)
#define PY_NONE ((Value)4)
#define PY_FALSE ((Value)12)
#define PY_TRUE ((Value)20)
#define PY_NOT_IMPLEMENTED ((Value)28)
#define PY_ELLIPSIS ((Value)36)

#define SMALL(integer) ((Value)(integer)*2 + 1)
#define LARGEST_SMALL (INT64_MAX / 2)
#define LEAST_SMALL (INT64_MIN / 2)

#define AS(Struct, value) ((Struct*)(intptr_t)(value)) // NOLINT(bugprone-macro-parentheses)
#define VALUE_OF(object) ((Value)(intptr_t)(object))

typedef enum { LESS, LESS_EQUAL, EQUAL, NOT_EQUAL, GREATER, GREATER_EQUAL } Comparison;

typedef enum {
    ADD,
    SUBTRACT,
    MULTIPLY,
    MATRIX_MULTIPLY,
    DIVIDE,
    FLOOR_DIVIDE,
    MODULO,
    POWER,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    BIT_AND,
    BIT_OR,
    BIT_XOR
} Operator;

typedef struct Builder Builder;
typedef struct ClassInfo ClassInfo;
typedef struct Type Type;

// A class, itself an object. An operation that is null is one that its values do not have.
struct Type {
    Type* type; // Always `&py_type_type`.
    const char* name;
    Type* base; // Of a built-in one. Null means `object`.

    void (*repr)(Builder* out, Value self); // Null: `<name object at 0x...>`.
    int64_t (*hash)(Value self);            // Null: by identity. See `py_refuse_hash`.
    Value (*compare)(Value self, Value other, Comparison how); // May give PY_NOT_IMPLEMENTED.
    int64_t (*length)(Value self);            // Negative if it does not fit, as a range's may not.
    bool (*contains)(Value self, Value item); // Null: by iterating.
    Value (*get_item)(Value self, Value key);
    void (*set_item)(Value self, Value key, Value item); // ABSENT deletes.
    Value (*iterate)(Value self);  // Null, if there is a `next`: it is its own iterator.
    Value (*next)(Value self);     // ABSENT at the end.
    Value (*reversed)(Value self); // An iterator.

    // The program fills these in as it starts, or as a `class` statement runs.
    Value (*call_special)(Value self, int name, Value first, Value second);
    Value constructor;
    Value* members;     // By name, with those that it inherits.
    Value* own_members; // By name.
    const ClassInfo* info;
    Value ancestors;  // A tuple: the order in which methods are looked up.
    Value bases;      // A tuple.
    Value subclasses; // A list.
};

typedef struct {
    Type* type;
} Object;

extern Type py_type_type;
extern Type py_object_type;
extern Type py_none_type;
extern Type py_bool_type;
extern Type py_int_type;
extern Type py_float_type;

Type* py_type_of_immediate(Value value);

static inline bool py_is_small(Value value) {
    return value & 1;
}

// For a value that is not ABSENT.
static inline bool py_is_object(Value value) {
    return (value & 7) == 0;
}

static inline bool py_is_bool(Value value) {
    return value == PY_TRUE || value == PY_FALSE;
}

// Of an optional argument for which None means the same as leaving it out.
static inline bool py_is_given(Value value) {
    return value != ABSENT && value != PY_NONE;
}

// It is an object of exactly that type. Numbers may be no objects: see numbers.h.
static inline bool py_is_a(Value value, const Type* type) {
    return py_is_object(value) && AS(Object, value)->type == type;
}

static inline Type* py_type_of(Value value) {
    return LIKELY(py_is_object(value)) ? AS(Object, value)->type : py_type_of_immediate(value);
}

static inline const char* py_type_name(Value value) {
    return py_type_of(value)->name;
}

static inline int64_t py_untag(Value small) {
    return small >> 1;
}

static inline Value py_bool(bool truth) {
    return truth ? PY_TRUE : PY_FALSE;
}

static inline Value py_either(Value first, Value second) {
    return first != ABSENT ? first : second;
}
