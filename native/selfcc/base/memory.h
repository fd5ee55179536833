// Nothing is freed one object at a time. Memory comes from three arenas: a lasting one for the
// program that is being built, a scratch one that is rewound after each file and each pass, and one
// for the syntax tree that is rewound after each function.

#ifndef SELFCC_MEMORY_H
#define SELFCC_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// All return zeroed memory.
void* allocate(size_t size);
void* allocate_scratch(size_t size);
void* allocate_syntax(size_t size);

#define NEW(Type) ((Type*)allocate(sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type*)allocate(sizeof(Type) * (size_t)(count)))
#define SCRATCH(Type) ((Type*)allocate_scratch(sizeof(Type)))
#define SCRATCH_ARRAY(Type, count) ((Type*)allocate_scratch(sizeof(Type) * (size_t)(count)))

typedef struct {
    struct Chunk* chunk;
    size_t left;
} ArenaMark;

ArenaMark mark_scratch(void);
void rewind_scratch(ArenaMark mark);
ArenaMark mark_syntax(void);
void rewind_syntax(ArenaMark mark);
void release_all_memory(void);

// A growing array. All zeros is an empty one.
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type* items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

void* enlarge_list(void* items, int* capacity, size_t item_size, void* (*source)(size_t));

#define PUSH_FROM(source, list, item)                                                              \
    do {                                                                                           \
        if ((list).count == (list).capacity) {                                                     \
            (list).items =                                                                         \
                enlarge_list((list).items, &(list).capacity, sizeof *(list).items, source);        \
        }                                                                                          \
        (list).items[(list).count] = (item);                                                       \
        (list).count++;                                                                            \
    } while (0)

#define PUSH(list, item) PUSH_FROM(allocate, list, item)
#define PUSH_SCRATCH(list, item) PUSH_FROM(allocate_scratch, list, item)
#define POP(list) ((list).items[--(list).count])
#define LAST(list) ((list).items[(list).count - 1])
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int64_t align_up(int64_t value, int64_t alignment) {
    return (value + alignment - 1) / alignment * alignment;
}

static inline int64_t larger(int64_t left, int64_t right) {
    return left > right ? left : right;
}

static inline int64_t smaller(int64_t left, int64_t right) {
    return left < right ? left : right;
}

#endif
