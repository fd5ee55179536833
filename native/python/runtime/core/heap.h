// Memory that frees itself. The collector never moves a block, and keeps each that any word points
// into: a word of the C stack, of a registered root, or of a block that it keeps. So C code holds
// plain pointers. A pointer just past a block's end does not keep it.

#pragma once

#include "value.h"

enum { GRAIN = 16, LARGEST_FINE_SIZE = 256, SIZE_CLASS_COUNT = 40 };

// Free memory, all zeros, from which blocks of one size are cut.
typedef struct {
    char* next;
    char* end;
} Run;

extern Run py_runs[2][SIZE_CLASS_COUNT]; // The second are for blocks without pointers.

void py_start_heap(void* stack_bottom);
void* py_allocate_slowly(size_t size, bool is_plain);

// Static memory that holds values. Register it once.
void py_add_roots(void* start, size_t size);

// The value lives as long as the program.
Value py_keep(Value value);

void py_collect(void);

// The action runs once, in the collection that finds the block unused. It must not allocate, and
// the block goes unless the action calls `py_revive`.
void py_when_dropped(void* block, void (*action)(void* block));
void py_revive(void* block);
void py_drop_all(void (*action)(void* block)); // As the program ends: all that have this action.

static inline void* py_cut_block(size_t size, bool is_plain) {
    size_t grains = (size + GRAIN - 1) / GRAIN;
    if (LIKELY(size <= LARGEST_FINE_SIZE)) {
        Run* run = &py_runs[is_plain][grains];
        char* block = run->next;
        if (LIKELY(block != run->end)) {
            run->next = block + grains * GRAIN;
            return block;
        }
    }
    return py_allocate_slowly(size, is_plain);
}

// These give zeros, or raise MemoryError.
static inline void* py_allocate(size_t size) {
    return py_cut_block(size, false);
}

// For bytes, digits and characters: the collector does not look inside.
static inline void* py_allocate_plain(size_t size) {
    return py_cut_block(size, true);
}

static inline void* py_new(Type* type, size_t size) {
    Object* object = py_allocate(size);
    object->type = type;
    return object;
}
