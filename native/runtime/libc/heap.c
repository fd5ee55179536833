// `malloc` and its kin. The way chooses the heap behind them.

#if defined __SELFCC_INTERPRETED__
#include "exact_heap.h"
#define HEAP(operation) exact_##operation
#elif defined __SELFCC_WAY_DEBUG__
#include "checked_heap.h"
#define HEAP(operation) checked_##operation
#else
#include "quick_heap.h"
#define HEAP(operation) quick_##operation
#endif

void* malloc(size_t size) {
    return HEAP(allocate)(size);
}

void free(void* memory) {
    if (memory) {
        HEAP(free)(memory);
    }
}

void* calloc(size_t count, size_t size) {
    bool is_too_large = size != 0 && count > LARGEST_REQUEST / size;
    return HEAP(allocate_zeros)(is_too_large ? (size_t)-1 : count * size);
}

void* realloc(void* memory, size_t size) {
    if (!memory || size == 0) {
        free(memory);
        return memory ? NULL : malloc(size);
    }
    return HEAP(resize)(memory, size);
}

void* aligned_alloc(size_t alignment, size_t size) {
    if (alignment == 0 || (alignment & (alignment - 1)) != 0 ||
        (alignment | size) > LARGEST_REQUEST) {
        errno = EINVAL;
        return NULL;
    }
    return HEAP(allocate_aligned)(alignment < ALIGNMENT ? ALIGNMENT : alignment, size);
}

int posix_memalign(void** memory, size_t alignment, size_t size) {
    *memory = aligned_alloc(alignment, size);
    return *memory ? 0 : errno;
}
