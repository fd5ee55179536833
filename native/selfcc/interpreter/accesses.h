// Values on their way to and from the program's memory, which is little-endian.

#ifndef SELFCC_ACCESSES_H
#define SELFCC_ACCESSES_H

#include "objects.h"
#include "operations.h"

// Without a sign. `width` is at most 16.
Word load_word(Address address, int width);
void store_word(Address address, int width, Word word);

uint64_t load_number(Address address);
void store_number(Address address, uint64_t number);

void copy_memory(Address to, Address from, uint64_t size);

enum { X87_WIDTH = 10 }; // The rest of an F80's 16 bytes is padding.

#endif
