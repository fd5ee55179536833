// The heap of the `debug` way. A block is fenced on both sides, starts as noise, and when it is
// freed waits a while, filled with other noise. So a program that writes outside a block, frees one
// twice or writes to a freed one is stopped, at the latest when it ends.

#pragma once

#include "quick_heap.h"

enum {
    FENCE_SIZE = 16,
    FENCE_BYTE = 0xFD,
    NEW_BYTE = 0xCD,
    FREED_BYTE = 0xDD,
    MOST_WAITING = 1024
};

enum { IS_LIVE = 0x4C495645, IS_FREED = 0x46524545 };

// It lies just before the program's memory.
typedef struct Block {
    struct Block* previous; // All that are live or waiting form a ring.
    struct Block* next;
    void* start;
    size_t size;
    unsigned state;
    unsigned char fence[FENCE_SIZE - sizeof(unsigned)];
} Block;

extern void (*__check_heap)(void);

static Block all_blocks = {&all_blocks, &all_blocks};
static Block* waiting[MOST_WAITING];
static unsigned freed_count;

static _Noreturn void report_misuse(const char* what) {
    __system_write(2, "heap check: ", strlen("heap check: "));
    __system_write(2, what, strlen(what));
    __system_write(2, "\n", 1);
    abort();
}

static unsigned char* memory_of(Block* block) {
    return (unsigned char*)(block + 1);
}

static bool is_filled_with(const unsigned char* bytes, size_t size, int byte) {
    while (size > 0 && bytes[size - 1] == byte) {
        size--;
    }
    return size == 0;
}

static void check_block(Block* block) {
    if (!is_filled_with(block->fence, sizeof block->fence, FENCE_BYTE)) {
        report_misuse("something wrote before the start of a block");
    }
    if (!is_filled_with(memory_of(block) + block->size, FENCE_SIZE, FENCE_BYTE)) {
        report_misuse("something wrote past the end of a block");
    }
    if (block->state == IS_FREED && !is_filled_with(memory_of(block), block->size, FREED_BYTE)) {
        report_misuse("something wrote to a block after it was freed");
    }
}

static void check_all_blocks(void) {
    for (Block* block = all_blocks.next; block != &all_blocks; block = block->next) {
        check_block(block);
    }
}

static Block* live_block_of(void* memory) {
    Block* block = (Block*)memory - 1;
    if (block->state != IS_LIVE) {
        report_misuse(block->state == IS_FREED ? "double free of a block"
                                               : "free of something that malloc did not give");
    }
    check_block(block);
    return block;
}

static void* checked_allocate_aligned(size_t alignment, size_t size) {
    size_t extra = sizeof(Block) + alignment + FENCE_SIZE;
    char* start = quick_allocate(size > LARGEST_REQUEST ? size : size + extra);
    if (!start) {
        return NULL;
    }
    char* memory = start + sizeof(Block);
    memory += -(size_t)memory & (alignment - 1);
    Block* block = (Block*)memory - 1;
    *block = (Block){all_blocks.previous, &all_blocks, start, size, IS_LIVE};
    block->previous->next = block;
    all_blocks.previous = block;
    memset(block->fence, FENCE_BYTE, sizeof block->fence);
    memset(memory + size, FENCE_BYTE, FENCE_SIZE);
    __check_heap = check_all_blocks;
    return memset(memory, NEW_BYTE, size);
}

static void* checked_allocate(size_t size) {
    return checked_allocate_aligned(ALIGNMENT, size);
}

static void* checked_allocate_zeros(size_t size) {
    void* memory = checked_allocate(size);
    return memory ? memset(memory, 0, size) : NULL;
}

static void checked_free(void* memory) {
    Block* block = live_block_of(memory);
    block->state = IS_FREED;
    memset(memory, FREED_BYTE, block->size);
    Block** place = &waiting[freed_count++ % MOST_WAITING];
    Block* oldest = *place;
    *place = block;
    if (oldest) {
        check_block(oldest);
        oldest->previous->next = oldest->next;
        oldest->next->previous = oldest->previous;
        quick_free(oldest->start);
    }
}

// It always moves, so that a pointer into the old block is found out.
static void* checked_resize(void* memory, size_t size) {
    size_t old_size = live_block_of(memory)->size;
    void* moved = checked_allocate(size);
    if (moved) {
        memcpy(moved, memory, size < old_size ? size : old_size);
        checked_free(memory);
    }
    return moved;
}
