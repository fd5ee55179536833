#pragma once

// What we use of CPython, declared by ourselves. Each name is a pointer that is looked up in the
// shared library when the program starts. No field of an object is ever read.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct PyOpaque PyObject;
typedef PyObject* Object;
typedef ptrdiff_t Size;
typedef void (*AnyFunction)(void);
typedef int (*Visitor)(Object, void*);

// These describe a type to CPython, and are part of its stable ABI.
typedef struct {
    int number;

    union {
        AnyFunction function;
        const void* table;
    };
} TypeSlot;

typedef struct {
    const char* name;
    int size;
    int item_size;
    unsigned flags;
    const TypeSlot* slots;
} TypeSpecification;

typedef struct {
    const char* name;
    AnyFunction function;
    int flags;
    const char* documentation;
} MethodEntry;

typedef struct {
    const char* name;
    int type;
    Size offset;
    int flags;
    const char* documentation;
} MemberEntry;

typedef struct {
    const char* name;
    Object (*get)(Object, void*);
    int (*set)(Object, Object, void*);
    const char* documentation;
    void* detail;
} PropertyEntry;

typedef struct {
    int kind; // 0 for success.
    const char* function;
    const char* message;
    int exit_code;
} StartStatus;

enum {
    SLOT_CALL = 50,
    SLOT_CLEAR = 51,
    SLOT_DEALLOCATE = 52,
    SLOT_DESCRIPTOR_GET = 54,
    SLOT_ITERATE = 62,
    SLOT_NEXT = 63,
    SLOT_METHODS = 64,
    SLOT_REPR = 66,
    SLOT_TRAVERSE = 71,
    SLOT_MEMBERS = 72,
    SLOT_PROPERTIES = 73,
    SLOT_AWAIT = 77,
    SLOT_ASYNC_ITERATE = 78,
    SLOT_ASYNC_NEXT = 79,
    SLOT_FINALIZE = 80,
    SLOT_SEND = 81
};

enum {
    TYPE_IS_SEQUENCE = 1 << 5,
    TYPE_IS_MAPPING = 1 << 6,
    TYPE_HAS_NO_CONSTRUCTOR = 1 << 7,
    TYPE_IS_IMMUTABLE = 1 << 8,
    TYPE_IS_ON_HEAP = 1 << 9,
    TYPE_HAS_VECTORCALL = 1 << 11,
    TYPE_IS_COLLECTED = 1 << 14,
    TYPE_IS_METHOD = 1 << 17,
    TYPE_MATCHES_ITSELF = 1 << 22,
    TYPE_IS_TUPLE = 1 << 26,
    TYPE_IS_STRING = 1 << 28,
    TYPE_IS_DICT = 1 << 29,
    TYPE_IS_EXCEPTION = 1 << 30
};

#define TYPE_IS_TYPE (1UL << 31)

// As `co_flags` has them.
enum {
    CODE_IS_FUNCTION = 3,
    CODE_HAS_REST = 4,
    CODE_HAS_KEYWORDS = 8,
    CODE_IS_NESTED = 16,
    CODE_IS_GENERATOR = 32,
    CODE_IS_COROUTINE = 128,
    CODE_IS_AWAITABLE_GENERATOR = 256,
    CODE_IS_ASYNC_GENERATOR = 512,
    CODE_DEFERS_ANNOTATIONS = 1 << 24
};

enum { TAKES_TUPLE = 1, TAKES_NOTHING = 4, TAKES_ONE = 8 };

enum { MEMBER_OBJECT = 6, MEMBER_SIZE = 19, MEMBER_READ_ONLY = 1 };

enum { EXPRESSION_INPUT = 258 };

typedef enum { LESS, LESS_EQUAL, EQUAL, NOT_EQUAL, GREATER, GREATER_EQUAL } Comparison;

typedef enum { FAILED = -1, RETURNED, YIELDED } Step;

// In the count of a vectorcall: the callee may use the place before the first argument.
#define HAS_SPARE_PLACE ((size_t)1 << 63)

// NOLINTBEGIN(bugprone-macro-parentheses): these are parts of declarations.
#define FUNCTION(result, name, parameters) extern result(*name) parameters;
#define OBJECT(name, symbol) extern Object name;
#define EXCEPTION(name) extern Object name;
// NOLINTEND(bugprone-macro-parentheses)
#include "cpython_list.h"
