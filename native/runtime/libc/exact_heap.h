// The heap under the interpreter, which checks each access against the block that it is in.

#pragma once

#include "interpreter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 4096 };

static const size_t LARGEST_REQUEST = (size_t)-1 / 2;

static void* exact_allocate_aligned(size_t alignment, size_t size) {
    void* block = alignment <= ALIGNMENT ? __host_allocate(size) : NULL;
    if (!block) {
        errno = ENOMEM;
    }
    return block;
}

static void* exact_allocate(size_t size) {
    return exact_allocate_aligned(ALIGNMENT, size);
}

static void* exact_allocate_zeros(size_t size) {
    return exact_allocate(size);
}

static void exact_free(void* block) {
    __host_free(block);
}

static void* exact_resize(void* block, size_t size) {
    size_t old_size = __host_size_of(block);
    void* moved = exact_allocate(size);
    if (moved) {
        memcpy(moved, block, old_size < size ? old_size : size);
        exact_free(block);
    }
    return moved;
}
