#pragma once

// A Value is one word, and its top 16 bits say which of these it is:
//
//     0000  An object. If the lowest bit is set it is lent, and else the Value owns a reference.
//           The word 0 is nothing: an unbound variable, or a failure with an exception set.
//     FFFF  An int of 48 bits.
//     else  A float other than NaN.
//
// The last two are results of arithmetic for which nobody has needed an object yet. Such a number
// becomes an object before a second holder sees it, so `is` and `id` work as they do in CPython.
//
// Every function named py_... is for generated code, and consumes the Values that it is given, even
// if it fails. One that returns int gives -1 for a failure, and else a truth.

#include "cpython.h"

typedef uint64_t Value;

#define NUMBER_BITS 0xFFFF000000000000U
#define FLOAT_SHIFT 0x0001000000000000U
#define LENT_BIT ((Value)1)
#define INT(number) ((Value)(int64_t)(number) | NUMBER_BITS)

#define NONE lent(none_object)
#define TRUE lent(true_object)
#define FALSE lent(false_object)
#define ELLIPSIS lent(ellipsis_object)

// CPython has one object for each int in this range, so copies cannot be told apart.
enum { LEAST_SMALL_INT = -5, SMALL_INT_COUNT = 262 };

typedef union {
    double number;
    uint64_t bits;
} FloatBits;

static inline bool is_number(Value value) {
    return value >= FLOAT_SHIFT;
}

static inline bool is_int(Value value) {
    return value >= NUMBER_BITS;
}

static inline bool is_float(Value value) {
    return value - FLOAT_SHIFT < NUMBER_BITS - FLOAT_SHIFT;
}

static inline bool is_owned(Value value) {
    return !(value & (NUMBER_BITS | LENT_BIT));
}

static inline int64_t int_of(Value value) {
    return (int64_t)(value << 16) >> 16;
}

static inline double float_of(Value value) {
    return (FloatBits){.bits = value - FLOAT_SHIFT}.number;
}

static inline Object object_of(Value value) {
    return (Object)(uintptr_t)(value & ~LENT_BIT);
}

static inline Value owned(Object object) {
    return (uintptr_t)object;
}

static inline Value lent(Object object) {
    return (uintptr_t)object | LENT_BIT;
}

static inline Object retain(Object object) {
    Py_IncRef(object);
    return object;
}

static inline Value from_truth(bool truth) {
    return lent(truth ? true_object : false_object);
}

Value boxed(Value number);
Value boxed_int(int64_t number);
Value boxed_float(double number);

static inline Value from_int(int64_t number) {
    return int_of((Value)number) == number ? INT(number) : boxed_int(number);
}

static inline Value from_float(double number) {
    return __builtin_isnan(number) ? boxed_float(number)
                                   : (FloatBits){.number = number}.bits + FLOAT_SHIFT;
}

static inline void release(Value value) {
    if (is_owned(value)) {
        Py_DecRef(object_of(value));
    }
}

static inline Value take(Value* place) {
    Value value = *place;
    *place = 0;
    return value;
}

// For arithmetic and tests, which keep no hold of their operands.
static inline Value peek(Value value) {
    return is_number(value) ? value : value | LENT_BIT;
}

Value share_number(Value* place);

// For any other use of a variable.
static inline Value share(Value* place) {
    return is_number(*place) ? share_number(place) : *place | LENT_BIT;
}

// Makes it last beyond whoever lent it.
static inline Value keep(Value value) {
    return (value & (NUMBER_BITS | LENT_BIT)) == LENT_BIT ? owned(retain(object_of(value))) : value;
}

static inline void store(Value* place, Value value) {
    Value old = *place;
    *place = keep(value);
    if (old) {
        release(old);
    }
}

static inline void clear(Value* place) {
    release(take(place));
}

// The object lasts as long as the place holds it.
static inline Object object_in(Value* place) {
    if (is_number(*place)) {
        *place = boxed(*place);
    }
    return object_of(*place);
}

// Consumes the value, and gives a reference.
static inline Object to_object(Value value) {
    return object_of(keep(is_number(value) ? boxed(value) : value));
}

// The object keeps its type alive.
static inline Object type_of(Object object) {
    Object type = PyObject_Type(object);
    Py_DecRef(type);
    return type;
}

static inline bool has_flag(Object object, unsigned long flag) {
    return PyType_GetFlags(type_of(object)) & flag;
}

void clear_all(Value* places, Size count);
void replace(Object* place, Object object);

// Null without an exception if there is no such attribute.
Object optional_attribute(Object object, const char* name);

// As an operator finds its method: on the type, and bound. Null without an exception if it is not.
Object special_method(Object object, Object name);

// The format has one %U, for the name of the object's type. It gives null.
Object raise_about(Object exception, const char* format, Object object);
Object name_of_type(Object type);

// The pending exception as an instance, which is then no longer pending; and the way back.
Object fetch_exception(void);
void restore_exception(Object exception);

// Raises what is pending from `cause`, which it consumes.
void blame(Object cause);

// Our own types keep their fields behind an object's header, whose size CPython tells us.
extern Size header_size;

static inline void* fields_of(Object object) {
    return (char*)object + header_size;
}

// It moves the members' offsets behind the header.
Object make_type(const char* name, int size, unsigned flags, const TypeSlot* slots);
void free_object(Object object);

// The `detail` of a property is the offset of a field.
Object get_field(Object self, void* offset);
int set_name_field(Object self, Object name, void* offset);

// Here it is the address of a variable.
Object get_global_object(Object self, void* variable);

void start_values(void);

#define FIELD(type, field) ((void*)offsetof(type, field))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
