#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for `madvise`.

#include "memory.h"

#include "diagnostics.h"
#include "limits.h"

#include <stdlib.h>
#include <string.h>

#if defined __linux__ && !defined __SELFCC__
#include <sys/mman.h>
#endif

// The fuzzer makes it 1, so that each object has a chunk of its own for the sanitizer to watch.
#ifndef USUAL_CHUNK_SIZE
#define USUAL_CHUNK_SIZE (4 << 20)
#endif

enum { ALIGNMENT = 8, HUGE_PAGE = 2 << 20 };

typedef struct Chunk {
    struct Chunk* older;
    void* allocation; // What `calloc` gave.
    size_t size;      // With this header.
    char* end_of_use; // Set when a newer chunk takes over.
    char bytes[];
} Chunk;

// What is free in an arena is all zeros: the system gives it so, and rewinding clears it again.
typedef struct {
    Chunk* newest;
    char* next;
    size_t left;
} Arena;

static Arena lasting;
static Arena scratch;
static Arena syntax;
static Chunk* spare_chunks; // Rewound ones, kept so that their pages need not be mapped again.
static size_t total_size;

// Touching small pages for the first time would take a fifth of the time of compiling.
static Chunk* chunk_from_system(size_t size) {
#if defined MADV_HUGEPAGE && USUAL_CHUNK_SIZE > 1
    size = (size_t)align_up((int64_t)size, HUGE_PAGE);
    char* allocation = calloc(1, size + HUGE_PAGE);
    size_t padding = -(uintptr_t)allocation % HUGE_PAGE;
    if (allocation) {
        madvise(allocation + padding, size, MADV_HUGEPAGE);
    }
#else
    char* allocation = calloc(1, size);
    size_t padding = 0;
#endif
    if (!allocation) {
        fail("out of memory");
    }
    Chunk* chunk = (Chunk*)(allocation + padding);
    chunk->allocation = allocation;
    return chunk;
}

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
    Chunk* chunk = chunk_from_system(size);
    chunk->size = size;
    total_size += size;
    return chunk;
}

__attribute__((noinline)) static void add_chunk(Arena* arena, size_t room) {
    Chunk* chunk = obtain_chunk((size_t)larger((int64_t)(sizeof(Chunk) + room), USUAL_CHUNK_SIZE));
    chunk->older = arena->newest;
    if (chunk->older) {
        chunk->older->end_of_use = arena->next;
    }
    *arena = (Arena){chunk, chunk->bytes, chunk->size - sizeof(Chunk)};
}

static inline void* allocate_from(Arena* arena, size_t size) {
    size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (size >= arena->left) {
        add_chunk(arena, size);
    }
    void* memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

void* allocate(size_t size) {
    return allocate_from(&lasting, size);
}

void* allocate_scratch(size_t size) {
    return allocate_from(&scratch, size);
}

void* allocate_syntax(size_t size) {
    return allocate_from(&syntax, size);
}

static void free_chunks(Chunk* chunk) {
    while (chunk) {
        Chunk* older = chunk->older;
        total_size -= chunk->size;
        free(chunk->allocation);
        chunk = older;
    }
}

static void clear_between(char* start, const char* end) {
    memset(start, 0, (size_t)(end - start));
}

static void rewind_arena(Arena* arena, ArenaMark mark) {
    const char* end_of_use = arena->next;
    while (arena->newest != mark.chunk) {
        Chunk* chunk = arena->newest;
        arena->newest = chunk->older;
        if (chunk->size == USUAL_CHUNK_SIZE) {
            clear_between(chunk->bytes, end_of_use);
            chunk->older = spare_chunks;
            spare_chunks = chunk;
        } else {
            chunk->older = NULL;
            free_chunks(chunk);
        }
        end_of_use = arena->newest ? arena->newest->end_of_use : NULL;
    }
    arena->next = mark.chunk ? (char*)mark.chunk + mark.chunk->size - mark.left : NULL;
    arena->left = mark.left;
    if (mark.chunk) {
        clear_between(arena->next, end_of_use);
    }
}

ArenaMark mark_scratch(void) {
    return (ArenaMark){scratch.newest, scratch.left};
}

void rewind_scratch(ArenaMark mark) {
    rewind_arena(&scratch, mark);
}

ArenaMark mark_syntax(void) {
    return (ArenaMark){syntax.newest, syntax.left};
}

void rewind_syntax(ArenaMark mark) {
    rewind_arena(&syntax, mark);
}

void release_all_memory(void) {
    free_chunks(lasting.newest);
    free_chunks(scratch.newest);
    free_chunks(syntax.newest);
    free_chunks(spare_chunks);
    lasting = scratch = syntax = (Arena){0};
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
