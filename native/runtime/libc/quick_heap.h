// The usual heap. A block has one of a few sizes, and when it is freed it waits in a list for the
// next request of that size; blocks are never joined. A large one is mapped by itself, and given
// back.
//
// The word before the memory holds the block's size. For `aligned_alloc` it holds instead, marked
// by its lowest bit, the distance back to the block.

#pragma once

#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 16, PAGE_SIZE = 4096, FINE_SIZES_END = 1024, CLASS_COUNT = 64 + 4 * 54 };

// A bare program has little memory, and cannot give any back.
#ifdef __SELFCC_WAY_BARE__
#define LARGEST_LISTED ((size_t)1 << 62)
#define REGION_SIZE ((size_t)16 << 10)
#else
#define LARGEST_LISTED ((size_t)1 << 20)
#define REGION_SIZE ((size_t)8 << 20)
#endif

static const size_t LARGEST_REQUEST = (size_t)-1 / 2;

static void* free_lists[CLASS_COUNT];
static char* region_next;
static size_t region_left;

static size_t* header_of(void* memory) {
    return (size_t*)memory - 1;
}

// Rounds the size up to that of its class: in steps of 16, and then in four steps for each
// doubling.
static int class_of(size_t* size) {
    if (*size <= FINE_SIZES_END) {
        *size = (*size + ALIGNMENT - 1) & -(size_t)ALIGNMENT;
        return (int)(*size / ALIGNMENT);
    }
    int first_class = FINE_SIZES_END / ALIGNMENT;
    size_t step = FINE_SIZES_END / 4;
    for (; *size > 8 * step; step *= 2) {
        first_class += 4;
    }
    *size = (*size + step - 1) & -step;
    return first_class + (int)(*size / step) - 4;
}

static char* map_memory(size_t size) {
    char* memory = __system_map(size);
    errno = memory ? errno : ENOMEM;
    return memory;
}

static size_t mapped_size(size_t request) {
    return (request + ALIGNMENT + PAGE_SIZE - 1) & -(size_t)PAGE_SIZE;
}

static void* start_mapped_block(char* pages, size_t size) {
    if (!pages) {
        errno = ENOMEM;
        return NULL;
    }
    *header_of(pages + ALIGNMENT) = size;
    return pages + ALIGNMENT;
}

static void* carve_block(size_t size) {
    if (size > region_left) {
        size_t region_size = size + ALIGNMENT > REGION_SIZE ? size + ALIGNMENT : REGION_SIZE;
        char* region = map_memory(region_size);
        if (!region) {
            return NULL;
        }
        region_next = region + ALIGNMENT;
        region_left = region_size - ALIGNMENT;
    }
    void* memory = region_next;
    region_next += size;
    region_left -= size;
    *header_of(memory) = size;
    return memory;
}

static int needs_mapping(size_t request) {
    return request > LARGEST_LISTED - sizeof(size_t);
}

static void* quick_allocate(size_t size) {
    if (needs_mapping(size)) {
        return start_mapped_block(size > LARGEST_REQUEST ? NULL : map_memory(mapped_size(size)),
                                  mapped_size(size));
    }
    size += sizeof(size_t);
    void** list = &free_lists[class_of(&size)];
    void* memory = *list;
    if (!memory) {
        return carve_block(size);
    }
    *list = *(void**)memory;
    return memory;
}

static void* block_of(void* memory) {
    return *header_of(memory) & 1 ? (char*)memory - (*header_of(memory) - 1) : memory;
}

static void quick_free(void* memory) {
    memory = block_of(memory);
    size_t size = *header_of(memory);
#ifndef __SELFCC_WAY_BARE__
    if (size > LARGEST_LISTED) {
        __system_unmap((char*)memory - ALIGNMENT, size);
        return;
    }
#endif
    void** list = &free_lists[class_of(&size)];
    *(void**)memory = *list;
    *list = memory;
}

static inline void* quick_allocate_zeros(size_t size) {
    void* memory = quick_allocate(size);
    return memory && !needs_mapping(size) ? memset(memory, 0, size) : memory;
}

static inline void* quick_resize(void* memory, size_t size) {
    char* block = block_of(memory);
    size_t block_size = *header_of(block);
#ifdef __linux__
    if (block_size > LARGEST_LISTED && block == memory && needs_mapping(size) &&
        size <= LARGEST_REQUEST) {
        char* pages = __system_remap(block - ALIGNMENT, block_size, mapped_size(size));
        return start_mapped_block(pages, mapped_size(size));
    }
#endif
    size_t room = block_size - (block_size > LARGEST_LISTED ? ALIGNMENT : sizeof(size_t)) -
                  (size_t)((char*)memory - block);
    if (size <= room && size >= room / 4) {
        return memory;
    }
    void* moved = quick_allocate(size);
    if (moved) {
        memcpy(moved, memory, size < room ? size : room);
        quick_free(memory);
    }
    return moved;
}

static inline void* quick_allocate_aligned(size_t alignment, size_t size) {
    char* block = quick_allocate(size + alignment);
    size_t distance = -(size_t)block & (alignment - 1);
    if (distance != 0) {
        *header_of(block + distance) = distance + 1;
    }
    return block + distance;
}
