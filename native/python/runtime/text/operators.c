// `+` and `*` on strings.
//
// `text += piece` in a loop must not copy the whole text each time. So the characters of a long
// sum lie in a GrowingText. The string that ends at its mark may add to it, and then the sum shares
// its characters: no string sees a change, since each has its own length.

#include "../containers/sequences.h"
#include "../numbers/numbers.h"
#include "formatting.h"
#include "pieces.h"

enum { SHORTEST_GROWING_TEXT = 128 };

// The characters follow.
typedef struct {
    int64_t mark;
    int64_t capacity;
} GrowingText;

static NOT_INLINED Value concatenate_long(const Str* left, const Str* right) {
    int64_t length = left->length + right->length;
    bool is_wide = left->is_wide || right->is_wide;
    GrowingText* buffer = left->may_grow ? (GrowingText*)left->characters - 1 : NULL;
    bool is_at_mark = buffer && buffer->mark == left->length;
    if (!is_at_mark || length > buffer->capacity || is_wide != left->is_wide) {
        // Only a string that is added to for the second time gets spare room.
        int64_t capacity = is_at_mark ? length + length / 2 : length;
        buffer = py_allocate_plain(sizeof(GrowingText) + py_size_of_characters(capacity, is_wide));
        buffer->capacity = capacity;
        py_copy_characters(buffer + 1, is_wide, left, 0, left->length);
    }
    Str* sum = py_allocate(sizeof(Str));
    *sum = (Str){.type = &py_str_type,
                 .length = length,
                 .characters = buffer + 1,
                 .is_wide = is_wide,
                 .may_grow = true};
    py_copy_characters(py_characters_from(sum, left->length), is_wide, right, 0, right->length);
    buffer->mark = length;
    return VALUE_OF(sum);
}

static inline Value concatenate_short(const ShortStr* left, const ShortStr* right) {
    int64_t length = left->head.length + right->head.length;
    int64_t shift = left->head.length * 8;
    if (shift >= 64) {
        return py_short_text(left->words[0], left->words[1] | right->words[0] << (shift - 64),
                             length);
    }
    return py_short_text(left->words[0] | right->words[0] << shift,
                         right->words[0] >> (64 - shift) | right->words[1] << shift, length);
}

Value py_str_concatenate(Value left, Value right) {
    const Str* first = AS(Str, left);
    const Str* second = AS(Str, right);
    int64_t length = first->length + second->length;
    if (first->is_short && second->is_short && length <= LONGEST_SHORT_STR) {
        return concatenate_short(AS(ShortStr, left), AS(ShortStr, right));
    }
    if (first->length == 0 || second->length == 0) {
        return first->length == 0 ? right : left;
    }
    if (length >= SHORTEST_GROWING_TEXT) {
        return concatenate_long(first, second);
    }
    bool is_wide = first->is_wide || second->is_wide;
    Str* sum = py_new_str(length, is_wide);
    py_copy_characters(sum->characters, is_wide, first, 0, first->length);
    py_copy_characters(py_characters_from(sum, first->length), is_wide, second, 0, second->length);
    return VALUE_OF(sum);
}

static Value repeat_str(const Str* text, Value times) {
    Value integer = py_as_int(times);
    if (integer == ABSENT) {
        py_fail(&py_type_error, "can't multiply sequence by non-int of type '%T'", times);
    }
    if (!py_fits_index(integer)) {
        py_fail(&py_overflow_error, "cannot fit '%T' into an index-sized integer", times);
    }
    int64_t count = py_index(integer);
    if (count <= 1 || text->length == 0) {
        return VALUE_OF(count == 1 ? text : &py_empty_str);
    }
    if (count > INT64_MAX / text->length) {
        py_fail(&py_overflow_error, "repeated string is too long");
    }
    if (count * text->length > LONGEST_TEXT) {
        py_fail_for_memory();
    }
    Str* product = py_new_str(count * text->length, text->is_wide);
    size_t size = py_size_of_characters(product->length, text->is_wide);
    size_t done = py_size_of_characters(text->length, text->is_wide);
    char* bytes = product->characters;
    memcpy(bytes, text->characters, done);
    for (; done < size; done *= 2) {
        memcpy(bytes + done, bytes, done < size - done ? done : size - done);
    }
    return VALUE_OF(product);
}

Value py_str_binary(Operator op, Value left, Value right) {
    if (op == ADD && py_is_str(left)) {
        py_expect_str(right, "can only concatenate str (not \"%T\") to str");
        return py_str_concatenate(left, right);
    }
    if (op == MULTIPLY) {
        return py_is_str(left) ? repeat_str(AS(Str, left), right)
                               : repeat_str(AS(Str, right), left);
    }
    return op == MODULO && py_is_str(left) ? py_percent_format(left, right) : PY_NOT_IMPLEMENTED;
}
