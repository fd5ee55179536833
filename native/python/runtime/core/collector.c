// Marks every block that the program can still reach. It knows no types: any word that points into
// a block keeps it.

#include "pages.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The stack is read as plain words, the gaps between variables included.
#if defined(__GNUC__) && !defined(__SELFCC__)
#define READS_ANY_WORD __attribute__((no_sanitize_address))
#else
#define READS_ANY_WORD
#endif

typedef struct {
    const uintptr_t* start;
    const uintptr_t* end;
} Words;

typedef struct {
    Words* items;
    size_t count;
    size_t capacity;
} WordsList;

typedef struct Watch {
    void* block;
    void (*action)(void* block);
    struct Watch* next;
} Watch;

typedef struct Kept {
    Value value;
    struct Kept* next;
} Kept;

static void* bottom_of_stack;
static WordsList root_words;
static WordsList unread_words;
static Kept* kept_values;
static Watch* watches;
static size_t marked_size;

// A collection cannot stop half way, so it cannot raise.
static void* resize_or_die(void* memory, size_t size) {
    memory = realloc(memory, size);
    if (!memory) {
        static const char message[] = "MemoryError\n";
        _exit(write(STDERR_FILENO, message, sizeof message - 1) < 0 ? 2 : 1);
    }
    return memory;
}

static inline void add_words(WordsList* list, const void* start, size_t size) {
    if (UNLIKELY(list->count == list->capacity)) {
        list->capacity = 2 * list->capacity + 16;
        list->items = resize_or_die(list->items, list->capacity * sizeof(Words));
    }
    const uintptr_t* words = start;
    list->items[list->count++] = (Words){words, words + size / sizeof *words};
}

void py_start_heap(void* stack_bottom) {
    bottom_of_stack = stack_bottom;
    py_add_roots(&kept_values, sizeof kept_values);
}

void py_add_roots(void* start, size_t size) {
    add_words(&root_words, start, size);
}

Value py_keep(Value value) {
    Kept* kept = py_allocate(sizeof(Kept));
    *kept = (Kept){value, kept_values};
    kept_values = kept;
    return value;
}

static inline uint64_t index_in_page(const Page* page, uintptr_t address) {
    return (address - (uintptr_t)page->start) * page->reciprocal >> 32;
}

static inline void mark_block_at(uintptr_t address) {
    Page* page = py_page_at(address);
    if (!page) {
        return;
    }
    uint64_t index = index_in_page(page, address);
    if (index < page->block_count && !page->marks[index]) {
        page->marks[index] = 1;
        marked_size += page->block_size;
        if (!page->is_plain) {
            add_words(&unread_words, page->start + index * page->block_size, page->block_size);
        }
    }
}

READS_ANY_WORD static void mark_from_unread_words(void) {
    while (unread_words.count > 0) {
        Words words = unread_words.items[--unread_words.count];
        for (const uintptr_t* word = words.end; word > words.start;) {
            uintptr_t address = *--word;
            if (address >= HEAP_PAGE_SIZE) {
                mark_block_at(address);
            }
        }
    }
}

void py_revive(void* block) {
    mark_block_at((uintptr_t)block);
    mark_from_unread_words();
}

void py_when_dropped(void* block, void (*action)(void* block)) {
    Watch* watch = resize_or_die(NULL, sizeof(Watch));
    *watch = (Watch){block, action, watches};
    watches = watch;
}

static bool is_marked(const void* block) {
    const Page* page = py_page_at((uintptr_t)block);
    return page->marks[index_in_page(page, (uintptr_t)block)];
}

// With no action, it takes those whose blocks are not marked.
void py_drop_all(void (*action)(void* block)) {
    for (Watch** link = &watches; *link;) {
        Watch* watch = *link;
        if (action ? watch->action != action : is_marked(watch->block)) {
            link = &watch->next;
            continue;
        }
        *link = watch->next;
        watch->action(watch->block);
        free(watch);
    }
}

// It has a frame of its own, so that all of its caller's is below it.
NOT_INLINED static void mark_all(void) {
    uintptr_t top = 0;
    size_t stack_size = (uintptr_t)bottom_of_stack - (uintptr_t)&top;
    marked_size = stack_size;
    add_words(&unread_words, &top, stack_size);
    for (size_t index = 0; index < root_words.count; index++) {
        Words words = root_words.items[index];
        add_words(&unread_words, words.start, (size_t)(words.end - words.start) * sizeof top);
    }
    mark_from_unread_words();
}

NOT_INLINED void py_collect(void) {
    // A pointer may be in a register alone. glibc's `setjmp` scrambles some that it saves.
    jmp_buf registers;
#if defined(__GNUC__) && !defined(__SELFCC__)
    __builtin_unwind_init();
#endif
    memset(&registers, 0, sizeof registers);
    (void)setjmp(registers);
    for (Page* page = py_used_pages; page; page = page->next) {
        memset(page->marks, 0, page->block_count);
    }
    mark_all();
    py_drop_all(NULL);
    py_reclaim(marked_size);
}
