// `malloc`. A block has one of a few sizes, and when it is freed it waits in a list for the next
// request of that size; blocks are never joined. A large one is mapped by itself, and given back.
//
// The word before the memory holds the block's size. For `aligned_alloc` it holds instead, marked
// by its lowest bit, the distance back to the block.

#include "kernel.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    ALIGNMENT = 16,
    PAGE_SIZE = 4096,
    FINE_SIZES_END = 1024,
    LARGEST_LISTED = 1 << 20,
    REGION_SIZE = 8 << 20,
    CLASS_COUNT = 112
};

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
    long result = KERNEL(SYS_MMAP, 0L, size, (long)(PROT_READ | PROT_WRITE),
                         (long)(MAP_PRIVATE | MAP_ANONYMOUS), -1L, 0L);
    return result == -1 ? NULL : (char*)result;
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
        char* region = map_memory(REGION_SIZE);
        if (!region) {
            return NULL;
        }
        region_next = region + ALIGNMENT;
        region_left = REGION_SIZE - ALIGNMENT;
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

void* malloc(size_t size) {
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

void free(void* memory) {
    if (!memory) {
        return;
    }
    memory = block_of(memory);
    size_t size = *header_of(memory);
    if (size > LARGEST_LISTED) {
        __kernel(SYS_MUNMAP, (char*)memory - ALIGNMENT, size);
        return;
    }
    void** list = &free_lists[class_of(&size)];
    *(void**)memory = *list;
    *list = memory;
}

void* calloc(size_t count, size_t size) {
    size_t total = size != 0 && count > LARGEST_REQUEST / size ? (size_t)-1 : count * size;
    void* memory = malloc(total);
    return memory && !needs_mapping(total) ? memset(memory, 0, total) : memory;
}

void* realloc(void* memory, size_t size) {
    if (!memory || size == 0) {
        free(memory);
        return memory ? NULL : malloc(size);
    }
    char* block = block_of(memory);
    size_t block_size = *header_of(block);
    if (block_size > LARGEST_LISTED && block == memory && needs_mapping(size) &&
        size <= LARGEST_REQUEST) {
        long result = KERNEL(SYS_MREMAP, block - ALIGNMENT, block_size, mapped_size(size),
                             (long)MREMAP_MAYMOVE);
        return start_mapped_block(result == -1 ? NULL : (char*)result, mapped_size(size));
    }
    size_t room = block_size - (block_size > LARGEST_LISTED ? ALIGNMENT : sizeof(size_t)) -
                  (size_t)((char*)memory - block);
    if (size <= room && size >= room / 4) {
        return memory;
    }
    void* moved = malloc(size);
    if (moved) {
        memcpy(moved, memory, size < room ? size : room);
        free(memory);
    }
    return moved;
}

void* aligned_alloc(size_t alignment, size_t size) {
    if (alignment == 0 || (alignment & (alignment - 1)) != 0 ||
        (alignment | size) > LARGEST_REQUEST) {
        errno = EINVAL;
        return NULL;
    }
    char* block = malloc(size + alignment);
    size_t distance = -(size_t)block & (alignment - 1);
    if (distance != 0) {
        *header_of(block + distance) = distance + 1;
    }
    return block + distance;
}

int posix_memalign(void** memory, size_t alignment, size_t size) {
    *memory = aligned_alloc(alignment, size);
    return *memory ? 0 : errno;
}
