// Taking a str apart, and joining the parts.

#include "../containers/sequences.h"
#include "../numbers/numbers.h"
#include "pieces.h"

static int64_t most_splits(Value maxsplit) {
    int64_t most = maxsplit == ABSENT ? -1 : py_index(maxsplit);
    return most < 0 ? INT64_MAX : most;
}

static const Str* nonempty_separator(Value separator, const char* complaint) {
    const Str* text = py_expect_str(separator, complaint);
    if (text->length == 0) {
        py_fail(&py_value_error, "empty separator");
    }
    return text;
}

// The commonest split of all, of eight or more narrow characters. One load finds the end of most
// words, and gives their characters too.
static void split_narrow_words(Value words, const Str* text) {
    const uint8_t* bytes = text->characters;
    const int64_t length = text->length;
    for (int64_t start = 0; start < length; start++) {
        if (py_narrow_spaces[bytes[start]]) {
            continue;
        }
        int64_t loaded = start < length - 8 ? start : length - 8;
        uint64_t word = py_eight_bytes(bytes + loaded) >> (start - loaded) * 8;
        uint64_t marks = py_mark_unusual_bytes(word, '!');
        int64_t end = start + py_bytes_before_mark(marks);
        if (LIKELY(marks && end > start + 1 && (end == length || py_narrow_spaces[bytes[end]]))) {
            py_list_append(words, py_short_text(word & py_bits_before_mark(marks), 0, end - start));
        } else {
            for (; !marks && end + 8 <= length; end += py_bytes_before_mark(marks)) {
                marks = py_mark_unusual_bytes(py_eight_bytes(bytes + end), '!');
            }
            while (end < length && !py_narrow_spaces[bytes[end]]) {
                end++;
            }
            py_list_append(words, py_substring(text, start, end));
        }
        start = end;
    }
}

static void split_words(Value words, const Str* text, int64_t most) {
    const Str whole = *text; // A copy stays in registers.
    for (int64_t index = 0; index < whole.length; index++) {
        if (!py_is_blank(py_character_at(&whole, index))) {
            int64_t start = index;
            index = most-- > 0 ? index : whole.length;
            while (index < whole.length && !py_is_blank(py_character_at(&whole, index))) {
                index++;
            }
            py_list_append(words, py_substring(text, start, index));
        }
    }
}

static void split_words_backwards(Value words, const Str* text, int64_t most) {
    for (int64_t index = text->length; index > 0; index--) {
        if (!py_is_blank(py_character_at(text, index - 1))) {
            int64_t end = index;
            index = most-- > 0 ? index : 0;
            while (index > 0 && !py_is_blank(py_character_at(text, index - 1))) {
                index--;
            }
            py_list_append(words, py_substring(text, index, end));
        }
    }
}

// It has room for those of a usual line, so it seldom has to grow.
static inline Value new_list_for_parts(const Str* text) {
    List* parts = text->length > 20 ? py_new_list(16) : py_new_list(4);
    parts->count = 0;
    return VALUE_OF(parts);
}

//: str.split(self, sep=, maxsplit=) -> list(str)
Value py_str_split(Value self, Value sep, Value maxsplit) {
    const Str* text = AS(Str, self);
    int64_t most = most_splits(maxsplit);
    Value parts = new_list_for_parts(text);
    if (py_is_given(sep)) {
        const Str* separator = nonempty_separator(sep, "must be str or None, not %T");
        int64_t start = 0;
        for (int64_t end;
             most-- > 0 && (end = py_find_text(text, separator, start, text->length)) >= 0;
             start = end + separator->length) {
            py_list_append(parts, py_substring(text, start, end));
        }
        py_list_append(parts, py_substring(text, start, text->length));
    } else if (most == INT64_MAX && !text->is_wide && text->length >= 8) {
        split_narrow_words(parts, text);
    } else {
        split_words(parts, text, most);
    }
    return parts;
}

//: str.rsplit(self, sep=, maxsplit=) -> list(str)
Value py_str_rsplit(Value self, Value sep, Value maxsplit) {
    const Str* text = AS(Str, self);
    int64_t most = most_splits(maxsplit);
    Value parts = py_list(0, NULL);
    if (py_is_given(sep)) {
        const Str* separator = nonempty_separator(sep, "must be str or None, not %T");
        int64_t end = text->length;
        for (int64_t place; most-- > 0 && (place = py_find_last_text(text, separator, 0, end)) >= 0;
             end = place) {
            py_list_append(parts, py_substring(text, place + separator->length, end));
        }
        py_list_append(parts, py_substring(text, 0, end));
    } else {
        split_words_backwards(parts, text, most);
    }
    Value* items = AS(List, parts)->items;
    for (int64_t low = 0, high = AS(List, parts)->count - 1; low < high; low++, high--) {
        Value item = items[low];
        items[low] = items[high];
        items[high] = item;
    }
    return parts;
}

static inline bool is_line_boundary(uint32_t character) {
    if (LIKELY(character > 0x1E)) {
        return character == 0x85 || (character | 1) == 0x2029;
    }
    return (character >= '\n' && character <= '\r') || character >= 0x1C;
}

//: str.splitlines(self, keepends=) -> list(str)
Value py_str_splitlines(Value self, Value keepends) {
    const Str* text = AS(Str, self);
    bool keeps_ends = keepends != ABSENT && py_int_argument(keepends) != 0;
    Value lines = py_list(0, NULL);
    for (int64_t start = 0, next; start < text->length; start = next) {
        int64_t end = start;
        while (end < text->length && !is_line_boundary(py_character_at(text, end))) {
            end++;
        }
        next = end < text->length ? end + 1 : end;
        if (next < text->length && py_character_at(text, end) == '\r' &&
            py_character_at(text, next) == '\n') {
            next++;
        }
        py_list_append(lines, py_substring(text, start, keeps_ends ? next : end));
    }
    return lines;
}

static Value partition_around(const Str* text, int64_t start, int64_t end) {
    Value parts[] = {py_substring(text, 0, start), py_substring(text, start, end),
                     py_substring(text, end, text->length)};
    return py_tuple(3, parts);
}

//: str.partition(self, separator, /) -> row(str, str, str)
Value py_str_partition(Value self, Value separator) {
    const Str* text = AS(Str, self);
    const Str* middle = nonempty_separator(separator, "must be str, not %T");
    int64_t place = py_find_text(text, middle, 0, text->length);
    return place < 0 ? partition_around(text, text->length, text->length)
                     : partition_around(text, place, place + middle->length);
}

//: str.rpartition(self, separator, /) -> row(str, str, str)
Value py_str_rpartition(Value self, Value separator) {
    const Str* text = AS(Str, self);
    const Str* middle = nonempty_separator(separator, "must be str, not %T");
    int64_t place = py_find_last_text(text, middle, 0, text->length);
    return place < 0 ? partition_around(text, 0, 0)
                     : partition_around(text, place, place + middle->length);
}

// Gives the place after it.
static inline int64_t place_joined_part(Str* whole, int64_t place, const Str* part) {
    if (part->is_short && !whole->is_wide && place + LONGEST_SHORT_STR <= whole->length) {
        // The next part covers its padding.
        py_copy_short((uint8_t*)whole->characters + place, part);
    } else if (part->length > 0) {
        py_copy_characters(py_characters_from(whole, place), whole->is_wide, part, 0, part->length);
    }
    return place + part->length;
}

static Value join_parts(const Str* separator, const Value* parts, int64_t count) {
    int64_t length = 0;
    bool is_wide = separator->is_wide;
    for (int64_t index = 0; index < count; index++) {
        if (UNLIKELY(!py_is_str(parts[index]))) {
            py_fail(&py_type_error, "sequence item %D: expected str instance, %T found", index,
                    parts[index]);
        }
        length += AS(Str, parts[index])->length + separator->length;
        is_wide |= AS(Str, parts[index])->is_wide;
        if (UNLIKELY(length > LONGEST_TEXT)) {
            py_fail_for_memory();
        }
    }
    if (count <= 1) {
        return count == 1 ? parts[0] : VALUE_OF(&py_empty_str);
    }
    Str* whole = py_new_str(length - separator->length, is_wide);
    int64_t place = place_joined_part(whole, 0, AS(Str, parts[0]));
    for (int64_t index = 1; index < count; index++) {
        place = place_joined_part(whole, place, separator);
        place = place_joined_part(whole, place, AS(Str, parts[index]));
    }
    return VALUE_OF(whole);
}

//: str.join(self, iterable, /) -> str
Value py_str_join(Value self, Value iterable) {
    if (py_is_a(iterable, &py_tuple_type)) {
        return join_parts(AS(Str, self), AS(Tuple, iterable)->items, AS(Tuple, iterable)->count);
    }
    if (!py_is_a(iterable, &py_list_type)) {
        if (!py_is_iterable(iterable)) {
            py_fail(&py_type_error, "can only join an iterable");
        }
        iterable = py_list_of(iterable);
    }
    return join_parts(AS(Str, self), AS(List, iterable)->items, AS(List, iterable)->count);
}
