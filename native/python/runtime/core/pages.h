// How the heap is laid out. The allocator and the collector share it.

#pragma once

#include "heap.h"

enum { PAGE_BITS = 15, HEAP_PAGE_SIZE = 1 << PAGE_BITS, LARGEST_PAGED_SIZE = HEAP_PAGE_SIZE / 4 };

// Blocks of one size; or one large block, which has as many pages as it needs.
typedef struct Page {
    char* start;
    size_t block_size;
    uint32_t block_count;
    uint32_t reciprocal; // Of `block_size`, scaled by 2^32. 0 for a large block.
    uint32_t searched;   // The blocks before this have been handed out, or are in use.
    int size_class;      // 0 for a large block.
    bool is_plain;
    void* allocation; // Of a large block: what `malloc` gave.
    struct Page* next;
    struct Page* next_to_search;
    uint8_t marks[];
} Page;

extern Page* py_used_pages;

// An address's top bits choose a table, and its middle bits a page in that.
enum { TABLE_BITS = 32, TABLE_COUNT = 1 << 16, PAGES_IN_TABLE = 1 << (TABLE_BITS - PAGE_BITS) };

extern Page** py_page_tables[TABLE_COUNT];

static inline Page* py_page_at(uint64_t address) {
    Page** table =
        address >> TABLE_BITS < TABLE_COUNT ? py_page_tables[address >> TABLE_BITS] : NULL;
    return table ? table[(uint32_t)address >> PAGE_BITS] : NULL;
}

// After marking: unmarked blocks become free. `live_size` paces the next collection.
void py_reclaim(size_t live_size);
