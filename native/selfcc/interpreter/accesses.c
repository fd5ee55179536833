#include "accesses.h"

#include <string.h>

Word load_word(Address address, int width) {
    const char* bytes = bytes_to(READING, address, (uint64_t)width);
    if (width <= 8) {
        return (Word){read_integer(bytes, width), 0};
    }
    return (Word){read_integer(bytes, 8), read_integer(bytes + 8, width - 8)};
}

void store_word(Address address, int width, Word word) {
    char* bytes = bytes_to(WRITING, address, (uint64_t)width);
    write_integer(bytes, word.low, (int)smaller(width, 8));
    if (width > 8) {
        write_integer(bytes + 8, word.high, width - 8);
    }
}

uint64_t load_number(Address address) {
    return load_word(address, 8).low;
}

void store_number(Address address, uint64_t number) {
    store_word(address, 8, (Word){number, 0});
}

void copy_memory(Address to, Address from, uint64_t size) {
    const char* source = bytes_to(READING, from, size);
    memmove(bytes_to(WRITING, to, size), source, size);
}
