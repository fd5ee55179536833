// Finding one string in another, and the methods that do no more.

#include "../containers/containers.h"
#include "../numbers/numbers.h"
#include "pieces.h"

bool py_text_is_at(const Str* text, const Str* part, int64_t start) {
    if (text->is_wide == part->is_wide && part->length > 8) {
        size_t size = py_size_of_characters(part->length, part->is_wide);
        return memcmp(py_characters_from(text, start), part->characters, size) == 0;
    }
    for (int64_t index = 0; index < part->length; index++) {
        if (py_character_at(text, start + index) != py_character_at(part, index)) {
            return false;
        }
    }
    return true;
}

// The first byte that is `first`, and has `last` at that distance after it. Or else -1.
static inline int64_t find_byte_pair(const uint8_t* bytes, int64_t start, int64_t end,
                                     uint32_t first, uint32_t last, int64_t distance) {
    const uint64_t firsts = first * ONE_IN_EACH_BYTE;
    const uint64_t lasts = last * ONE_IN_EACH_BYTE;
    for (; start + 8 <= end; start += 8) {
        uint64_t marks = py_mark_zero_bytes((py_eight_bytes(bytes + start) ^ firsts) |
                                            (py_eight_bytes(bytes + start + distance) ^ lasts));
        if (marks) {
            return start + py_bytes_before_mark(marks);
        }
    }
    for (; start < end; start++) {
        if (bytes[start] == first && bytes[start + distance] == last) {
            return start;
        }
    }
    return -1;
}

int64_t py_find_character(const Str* text, uint32_t character, int64_t start, int64_t end) {
    if (LIKELY(!text->is_wide)) {
        return character > 255
                   ? -1
                   : find_byte_pair(text->characters, start, end, character, character, 0);
    }
    const uint32_t* characters = text->characters;
    for (; start < end; start++) {
        if (characters[start] == character) {
            return start;
        }
    }
    return -1;
}

// Knuth, Morris and Pratt's search, which never goes back in the text. `borders[n]` is the length
// of the longest proper prefix of the part's first n characters that is their suffix too.
static int64_t find_without_going_back(const Str* text, const Str* part, int64_t start,
                                       int64_t end) {
    int64_t* borders = py_allocate_plain((size_t)(part->length + 1) * sizeof(int64_t));
    borders[0] = -1;
    for (int64_t index = 0; index < part->length; index++) {
        int64_t border = borders[index];
        while (border >= 0 && py_character_at(part, border) != py_character_at(part, index)) {
            border = borders[border];
        }
        borders[index + 1] = border + 1;
    }
    for (int64_t matched = 0; start < end; start++) {
        while (matched >= 0 && py_character_at(part, matched) != py_character_at(text, start)) {
            matched = borders[matched];
        }
        if (++matched == part->length) {
            return start + 1 - matched;
        }
    }
    return -1;
}

static int64_t find_longer_text(const Str* text, const Str* part, int64_t start, int64_t end) {
    enum { LONGEST_CHEAP_PART = 64, MOST_COSTLY_MISSES = 64 };

    const int64_t distance = part->length - 1;
    const uint32_t first = py_character_at(part, 0);
    const uint32_t last = py_character_at(part, distance);
    for (int misses = 0;; start++) {
        start = text->is_wide ? py_find_character(text, first, start, end - distance)
                              : find_byte_pair(text->characters, start, end - distance, first, last,
                                               distance);
        if (start < 0 || py_text_is_at(text, part, start)) {
            return start;
        }
        if (part->length > LONGEST_CHEAP_PART && ++misses > MOST_COSTLY_MISSES) {
            return find_without_going_back(text, part, start, end);
        }
    }
}

int64_t py_find_text(const Str* text, const Str* part, int64_t start, int64_t end) {
    if (end - start < part->length || part->is_wide > text->is_wide) {
        return -1;
    }
    if (part->length == 1) {
        return py_find_character(text, py_character_at(part, 0), start, end);
    }
    return part->length == 0 ? start : find_longer_text(text, part, start, end);
}

int64_t py_find_last_text(const Str* text, const Str* part, int64_t start, int64_t end) {
    if (part->length == 0) {
        return start <= end ? end : -1;
    }
    uint32_t first_character = py_character_at(part, 0);
    for (int64_t index = end - part->length; index >= start; index--) {
        if (py_character_at(text, index) == first_character && py_text_is_at(text, part, index)) {
            return index;
        }
    }
    return -1;
}

// Unlike a slice's, its start may lie past the end of the text, and then even "" is not found.
typedef struct {
    int64_t start;
    int64_t end;
} SearchRange;

static int64_t search_bound(Value bound, int64_t length) {
    Value integer = py_is_small(bound) ? bound : py_as_int(bound);
    if (integer == ABSENT) {
        py_fail(&py_type_error,
                "slice indices must be integers or None or have an __index__ method");
    }
    int64_t index = py_clamped(integer);
    return index >= 0 ? index : index + length < 0 ? 0 : index + length;
}

static inline SearchRange search_range(Value self, Value start, Value end) {
    int64_t length = AS(Str, self)->length;
    int64_t first = py_is_given(start) ? search_bound(start, length) : 0;
    int64_t last = py_is_given(end) ? search_bound(end, length) : length;
    return (SearchRange){first, last < length ? last : length};
}

//: str.find(self, part, start=, end=, /) -> int
int64_t py_str_find(Value self, Value part, Value start, Value end) {
    SearchRange range = search_range(self, start, end);
    const Str* sought = py_expect_str(part, "must be str, not %T");
    return py_find_text(AS(Str, self), sought, range.start, range.end);
}

//: str.rfind(self, part, start=, end=, /) -> int
int64_t py_str_rfind(Value self, Value part, Value start, Value end) {
    SearchRange range = search_range(self, start, end);
    const Str* sought = py_expect_str(part, "must be str, not %T");
    return py_find_last_text(AS(Str, self), sought, range.start, range.end);
}

static int64_t require_substring(int64_t place) {
    if (place < 0) {
        py_fail(&py_value_error, "substring not found");
    }
    return place;
}

//: str.index(self, part, start=, end=, /) -> int
int64_t py_str_index(Value self, Value part, Value start, Value end) {
    return require_substring(py_str_find(self, part, start, end));
}

//: str.rindex(self, part, start=, end=, /) -> int
int64_t py_str_rindex(Value self, Value part, Value start, Value end) {
    return require_substring(py_str_rfind(self, part, start, end));
}

//: str.count(self, part, start=, end=, /) -> int
int64_t py_str_count(Value self, Value part, Value start, Value end) {
    SearchRange range = search_range(self, start, end);
    const Str* text = AS(Str, self);
    const Str* sought = py_expect_str(part, "must be str, not %T");
    if (sought->length == 0) {
        return range.start <= range.end ? range.end - range.start + 1 : 0;
    }
    int64_t count = 0;
    if (sought->length == 1 && !text->is_wide) {
        const uint8_t* bytes = text->characters;
        uint32_t character = py_character_at(sought, 0);
        for (int64_t index = range.start; index < range.end; index++) {
            count += bytes[index] == character;
        }
        return count;
    }
    for (int64_t place = range.start; (place = py_find_text(text, sought, place, range.end)) >= 0;
         place += sought->length) {
        count++;
    }
    return count;
}

static inline bool has_affix(Value self, Value affix, SearchRange range, bool is_suffix) {
    const Str* text = AS(Str, self);
    const Str* part = AS(Str, affix);
    if (range.end - range.start < part->length) {
        return false;
    }
    return py_text_is_at(text, part, is_suffix ? range.end - part->length : range.start);
}

static bool has_any_affix(Value self, Value affixes, SearchRange range, bool is_suffix) {
    if (LIKELY(py_is_str(affixes))) {
        return has_affix(self, affixes, range, is_suffix);
    }
    const char* method = is_suffix ? "endswith" : "startswith";
    if (!py_is_a(affixes, &py_tuple_type)) {
        py_fail(&py_type_error, "%s first arg must be str or a tuple of str, not %T", method,
                affixes);
    }
    const Tuple* choices = AS(Tuple, affixes);
    for (int64_t index = 0; index < choices->count; index++) {
        Value affix = choices->items[index];
        if (!py_is_str(affix)) {
            py_fail(&py_type_error, "tuple for %s must only contain str, not %T", method, affix);
        }
        if (has_affix(self, affix, range, is_suffix)) {
            return true;
        }
    }
    return false;
}

//: str.startswith(self, prefix, start=, end=, /) -> bool
bool py_str_startswith(Value self, Value prefix, Value start, Value end) {
    return has_any_affix(self, prefix, search_range(self, start, end), false);
}

//: str.endswith(self, suffix, start=, end=, /) -> bool
bool py_str_endswith(Value self, Value suffix, Value start, Value end) {
    return has_any_affix(self, suffix, search_range(self, start, end), true);
}

//: str.removeprefix(self, prefix, /) -> str
Value py_str_removeprefix(Value self, Value prefix) {
    int64_t length = py_str_argument(prefix, "removeprefix() argument")->length;
    bool is_there = py_str_startswith(self, prefix, ABSENT, ABSENT);
    return is_there ? py_substring(AS(Str, self), length, AS(Str, self)->length) : self;
}

//: str.removesuffix(self, suffix, /) -> str
Value py_str_removesuffix(Value self, Value suffix) {
    int64_t length = py_str_argument(suffix, "removesuffix() argument")->length;
    bool is_there = py_str_endswith(self, suffix, ABSENT, ABSENT);
    return is_there ? py_substring(AS(Str, self), 0, AS(Str, self)->length - length) : self;
}
