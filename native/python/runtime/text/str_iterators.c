// Going through the characters of a str.

#include "pieces.h"

typedef struct {
    Type* type;
    const Str* text;
    int64_t index;
    int64_t step;
} StrIterator;

static Value next_character(Value self) {
    StrIterator* iterator = AS(StrIterator, self);
    int64_t index = iterator->index;
    if ((uint64_t)index >= (uint64_t)iterator->text->length) {
        return ABSENT;
    }
    iterator->index = index + iterator->step;
    return py_character_text(py_character_at(iterator->text, index));
}

//: class str_iterator hidden
Type py_str_iterator_type = {.type = &py_type_type, .name = "str_iterator", .next = next_character};

//: class str_ascii_iterator hidden
Type py_ascii_iterator_type = {
    .type = &py_type_type, .name = "str_ascii_iterator", .next = next_character};

static Value new_str_iterator(Type* type, const Str* text, int64_t index, int64_t step) {
    StrIterator* iterator = py_allocate(sizeof(StrIterator));
    *iterator = (StrIterator){type, text, index, step};
    return VALUE_OF(iterator);
}

Value py_iterate_str(Value self) {
    const Str* text = AS(Str, self);
    bool is_ascii = !text->is_wide && py_are_ascii(text->characters, text->length);
    return new_str_iterator(is_ascii ? &py_ascii_iterator_type : &py_str_iterator_type, text, 0, 1);
}

Value py_iterate_str_backwards(Value self) {
    return new_str_iterator(&py_str_iterator_type, AS(Str, self), AS(Str, self)->length - 1, -1);
}
