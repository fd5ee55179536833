// Going through the characters of a str.

#include "pieces.h"

typedef struct {
    Type* type;
    const Str* text;
    int64_t index;
} StrIterator;

static Value next_character(Value self) {
    StrIterator* iterator = AS(StrIterator, self);
    int64_t index = iterator->index;
    if (index == iterator->text->length) {
        return ABSENT;
    }
    iterator->index = index + 1;
    return py_character_text(py_character_at(iterator->text, index));
}

//: class str_iterator hidden
Type py_str_iterator_type = {.type = &py_type_type, .name = "str_iterator", .next = next_character};

//: class str_ascii_iterator hidden
Type py_ascii_iterator_type = {
    .type = &py_type_type, .name = "str_ascii_iterator", .next = next_character};

Value py_iterate_str(Value self) {
    const Str* text = AS(Str, self);
    bool is_ascii = !text->is_wide && py_are_ascii(text->characters, text->length);
    Type* type = is_ascii ? &py_ascii_iterator_type : &py_str_iterator_type;
    StrIterator* iterator = py_new(type, sizeof(StrIterator));
    iterator->text = text;
    return VALUE_OF(iterator);
}
