// Hands out blocks. Nothing sweeps: a run of unmarked blocks is free memory as it stands.

#include "errors.h"
#include "pages.h"

#include <stdlib.h>
#include <string.h>

enum { PAGES_IN_CHUNK = 32, LEAST_ALLOWANCE = 512 << 10 };

Run py_runs[2][SIZE_CLASS_COUNT];
Page* py_used_pages;
Page** py_page_tables[TABLE_COUNT];

static Page* pages_to_search[2][SIZE_CLASS_COUNT];
static Page* empty_pages;
static int64_t allowance = LEAST_ALLOWANCE; // What may be allocated before the next collection.

static void* system_memory(size_t size, bool is_zeroed) {
    void* memory = is_zeroed ? calloc(1, size) : malloc(size);
    if (!memory) {
        py_fail_for_memory();
    }
    return memory;
}

static char* next_page_boundary(void* memory) {
    return (char*)memory + (-(uintptr_t)memory & (HEAP_PAGE_SIZE - 1));
}

static void enter_in_tables(const char* start, size_t size, Page* page) {
    for (uint64_t address = (uintptr_t)start; address < (uintptr_t)start + size;
         address += HEAP_PAGE_SIZE) {
        Page*** table = &py_page_tables[address >> TABLE_BITS];
        if (!*table) {
            *table = system_memory(PAGES_IN_TABLE * sizeof(Page*), true);
        }
        (*table)[(uint32_t)address >> PAGE_BITS] = page;
    }
}

static void add_empty_pages(void) {
    char* chunk = next_page_boundary(system_memory((PAGES_IN_CHUNK + 1) * HEAP_PAGE_SIZE, false));
    for (int index = PAGES_IN_CHUNK - 1; index >= 0; index--) {
        Page* page = system_memory(sizeof(Page) + HEAP_PAGE_SIZE / GRAIN, true);
        page->start = chunk + index * HEAP_PAGE_SIZE;
        enter_in_tables(page->start, HEAP_PAGE_SIZE, page);
        page->next = empty_pages;
        empty_pages = page;
    }
}

static void put_to_use(Page* page, size_t block_size, bool is_plain) {
    page->block_size = block_size;
    page->is_plain = is_plain;
    page->next = py_used_pages;
    py_used_pages = page;
}

static Page* new_page(int size_class, size_t block_size, bool is_plain) {
    if (!empty_pages) {
        add_empty_pages();
    }
    Page* page = empty_pages;
    empty_pages = page->next;
    page->size_class = size_class;
    page->block_count = (uint32_t)(HEAP_PAGE_SIZE / block_size);
    page->reciprocal = (uint32_t)(UINT32_MAX / block_size + 1);
    page->searched = 0;
    page->next_to_search = NULL;
    put_to_use(page, block_size, is_plain);
    return page;
}

static void* allocate_large(size_t size, bool is_plain) {
    if (size > (size_t)1 << 46) {
        py_fail_for_memory();
    }
    size = (size + GRAIN - 1) & -(size_t)GRAIN;
    size_t span = (size + HEAP_PAGE_SIZE - 1) & -(size_t)HEAP_PAGE_SIZE;
    void* allocation = system_memory(span + HEAP_PAGE_SIZE, false);
    Page* page = system_memory(sizeof(Page) + 1, true);
    page->allocation = allocation;
    page->start = next_page_boundary(allocation);
    page->block_count = 1;
    enter_in_tables(page->start, size, page);
    put_to_use(page, size, is_plain);
    allowance -= (int64_t)span;
    return memset(page->start, 0, size);
}

// Rounds the size up: by grains, and then in four steps for each doubling.
static int size_class_of(size_t* size) {
    size_t step = GRAIN;
    int first_class = 0;
    if (*size > LARGEST_FINE_SIZE) {
        step = LARGEST_FINE_SIZE / 4;
        for (first_class = LARGEST_FINE_SIZE / GRAIN - 4; *size > 8 * step; step *= 2) {
            first_class += 4;
        }
    }
    *size = *size == 0 ? step : (*size + step - 1) & -step;
    return first_class + (int)(*size / step);
}

static Run next_free_run(Page* page) {
    const uint8_t* marks_end = page->marks + page->block_count;
    const uint8_t* first =
        memchr(page->marks + page->searched, 0, page->block_count - page->searched);
    first = first ? first : marks_end;
    const uint8_t* end = memchr(first, 1, (size_t)(marks_end - first));
    page->searched = (uint32_t)((end ? end : marks_end) - page->marks);
    return (Run){page->start + (size_t)(first - page->marks) * page->block_size,
                 page->start + page->searched * page->block_size};
}

static void refill(Run* run, int size_class, size_t size, bool is_plain) {
    Page** pages = &pages_to_search[is_plain][size_class];
    while (run->next == run->end) {
        if (!*pages) {
            *pages = new_page(size_class, size, is_plain);
        }
        *run = next_free_run(*pages);
        if ((*pages)->searched == (*pages)->block_count) {
            *pages = (*pages)->next_to_search;
        }
    }
    memset(run->next, 0, (size_t)(run->end - run->next));
    allowance -= run->end - run->next;
}

void* py_allocate_slowly(size_t size, bool is_plain) {
    if (allowance < 0) {
        py_collect();
    }
    if (size > LARGEST_PAGED_SIZE) {
        return allocate_large(size, is_plain);
    }
    int size_class = size_class_of(&size);
    Run* run = &py_runs[is_plain][size_class];
    if (run->next == run->end) {
        refill(run, size_class, size, is_plain);
    }
    run->next += size;
    return run->next - size;
}

static void release_page(Page* page) {
    if (page->allocation) {
        enter_in_tables(page->start, page->block_size, NULL);
        free(page->allocation);
        free(page);
        return;
    }
    page->block_count = 0;
    page->block_size = 0;
    page->next = empty_pages;
    empty_pages = page;
}

void py_reclaim(size_t live_size) {
    memset(py_runs, 0, sizeof py_runs);
    memset(pages_to_search, 0, sizeof pages_to_search);
    for (Page** link = &py_used_pages; *link;) {
        Page* page = *link;
        if (!memchr(page->marks, 1, page->block_count)) {
            *link = page->next;
            release_page(page);
            continue;
        }
        if (!page->allocation) {
            page->searched = 0;
            page->next_to_search = pages_to_search[page->is_plain][page->size_class];
            pages_to_search[page->is_plain][page->size_class] = page;
        }
        link = &page->next;
    }
    allowance = LEAST_ALLOWANCE + 2 * (int64_t)live_size;
}
