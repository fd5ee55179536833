#include "memory.h"

#include "diagnostics.h"
#include "limits.h"

#include <stdlib.h>
#include <string.h>

// The fuzzer makes it 1, so that each object has a chunk of its own for the sanitizer to watch.
#ifndef USUAL_CHUNK_SIZE
#define USUAL_CHUNK_SIZE (1 << 20)
#endif

enum { ALIGNMENT = 16 };

typedef struct Chunk {
    struct Chunk* older;
    size_t size;
    _Alignas(ALIGNMENT) char bytes[];
} Chunk;

typedef struct {
    Chunk* newest;
    size_t used;
} Arena;

static Arena lasting;
static Arena scratch;
static Chunk* spare_chunks; // Rewound scratch, kept so that its pages need not be mapped again.
static size_t total_size;

static Chunk* obtain_chunk(size_t size) {
    if (size == USUAL_CHUNK_SIZE && spare_chunks) {
        Chunk* chunk = spare_chunks;
        spare_chunks = chunk->older;
        return chunk;
    }
    if (size > MOST_MEMORY - total_size) {
        fail("compiling this needs more than the limit of %d GiB of memory",
             (int)(MOST_MEMORY >> 30));
    }
    Chunk* chunk = malloc(sizeof(Chunk) + size);
    if (!chunk) {
        fail("out of memory");
    }
    chunk->size = size;
    total_size += size;
    return chunk;
}

static void* allocate_from(Arena* arena, size_t size) {
    size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (!arena->newest || size > arena->newest->size - arena->used) {
        Chunk* chunk = obtain_chunk(size > USUAL_CHUNK_SIZE ? size : USUAL_CHUNK_SIZE);
        chunk->older = arena->newest;
        arena->newest = chunk;
        arena->used = 0;
    }
    void* memory = arena->newest->bytes + arena->used;
    arena->used += size;
    return memset(memory, 0, size);
}

void* allocate(size_t size) {
    return allocate_from(&lasting, size);
}

void* allocate_scratch(size_t size) {
    return allocate_from(&scratch, size);
}

ScratchMark mark_scratch(void) {
    return (ScratchMark){scratch.newest, scratch.used};
}

static void free_chunks(Chunk* chunk) {
    while (chunk) {
        Chunk* older = chunk->older;
        total_size -= chunk->size;
        free(chunk);
        chunk = older;
    }
}

void rewind_scratch(ScratchMark mark) {
    while (scratch.newest != mark.chunk) {
        Chunk* chunk = scratch.newest;
        scratch.newest = chunk->older;
        if (chunk->size == USUAL_CHUNK_SIZE) {
            chunk->older = spare_chunks;
            spare_chunks = chunk;
        } else {
            chunk->older = NULL;
            free_chunks(chunk);
        }
    }
    scratch.used = mark.used;
}

void release_all_memory(void) {
    free_chunks(lasting.newest);
    free_chunks(scratch.newest);
    free_chunks(spare_chunks);
    lasting.newest = NULL;
    scratch.newest = NULL;
    spare_chunks = NULL;
}

void* enlarge_list(void* items, int* capacity, size_t item_size, void* (*source)(size_t)) {
    int old_capacity = *capacity;
    *capacity = old_capacity == 0 ? 2 : old_capacity * 2;
    void* enlarged = source((size_t)*capacity * item_size);
    if (items) {
        memcpy(enlarged, items, (size_t)old_capacity * item_size);
    }
    return enlarged;
}
