// The `mem` functions. Sizes vary from call to call, and a wrong guess at a branch costs more than
// a few bytes. So the last piece of a block is moved whole, and may overlap the one before.

#include "words.h"

#include <string.h>

typedef struct {
    Word words[4];
} Block;

// All is read before anything is written.
static inline void move_few(char* to, const char* from, size_t size) {
    if (size > 2 * sizeof(Word)) {
        Word words[] = {word_at(from), word_at(from + 8), word_at(from + size - 16),
                        word_at(from + size - 8)};
        *(Word*)to = words[0];
        *(Word*)(to + 8) = words[1];
        *(Word*)(to + size - 16) = words[2];
        *(Word*)(to + size - 8) = words[3];
    } else if (size >= sizeof(Word)) {
        Word last = word_at(from + size - 8);
        *(Word*)to = word_at(from);
        *(Word*)(to + size - 8) = last;
    } else if (size >= sizeof(unsigned)) {
        unsigned last = *(const unsigned*)(from + size - 4);
        *(unsigned*)to = *(const unsigned*)from;
        *(unsigned*)(to + size - 4) = last;
    } else if (size > 0) {
        char middle = from[size / 2];
        char last = from[size - 1];
        to[0] = from[0];
        to[size / 2] = middle;
        to[size - 1] = last;
    }
}

// selfcc copies a block from its start. So this is safe for overlapping memory if `to` comes first.
static inline void copy_upwards(char* to, const char* from, size_t size) {
    for (; size > sizeof(Block);
         size -= sizeof(Block), to += sizeof(Block), from += sizeof(Block)) {
        *(Block*)to = *(const Block*)from;
    }
    move_few(to, from, size);
}

void* memcpy(void* to, const void* from, size_t size) {
    copy_upwards(to, from, size);
    return to;
}

void* mempcpy(void* to, const void* from, size_t size) {
    return (char*)memcpy(to, from, size) + size;
}

void* memmove(void* to, const void* from, size_t size) {
    char* target = to;
    const char* source = from;
    if ((size_t)(target - source) >= size) {
        copy_upwards(target, source, size);
        return to;
    }
    for (; size > sizeof(Block); size -= sizeof(Block)) {
        move_few(target + size - sizeof(Block), source + size - sizeof(Block), sizeof(Block));
    }
    move_few(target, source, size);
    return to;
}

void* memset(void* memory, int byte, size_t size) {
    char* place = memory;
    if (size < sizeof(Word)) {
        while (size-- > 0) {
            place[size] = (char)byte;
        }
        return memory;
    }
    Word word = (unsigned char)byte * EACH_BYTE;
    char* end = place + size;
    for (; size > sizeof(Block); size -= sizeof(Block), place += sizeof(Block)) {
        Word* words = (Word*)place;
        words[0] = words[1] = words[2] = words[3] = word;
    }
    for (; size > sizeof(Word); size -= sizeof(Word), place += sizeof(Word)) {
        *(Word*)place = word;
    }
    *(Word*)(end - sizeof(Word)) = word;
    return memory;
}

void bzero(void* memory, size_t size) {
    memset(memory, 0, size);
}

int memcmp(const void* left, const void* right, size_t size) {
    const unsigned char* one = left;
    const unsigned char* other = right;
    size_t index = 0;
    for (; index + sizeof(Word) <= size; index += sizeof(Word)) {
        Word difference = word_at(one + index) ^ word_at(other + index);
        if (difference) {
            index += first_marked_byte(difference);
            return one[index] - other[index];
        }
    }
    while (index < size && one[index] == other[index]) {
        index++;
    }
    return index == size ? 0 : one[index] - other[index];
}

// The memory may end right after the byte, whatever the size says.
void* memchr(const void* memory, int byte, size_t size) {
    for (const unsigned char* place = memory; size > 0; place++, size--) {
        for (; size > sizeof(Word) && can_read_word_at(place); size -= sizeof(Word)) {
            Word marks = zeros_in(word_at(place) ^ (unsigned char)byte * EACH_BYTE);
            if (marks) {
                return (void*)(place + first_marked_byte(marks));
            }
            place += sizeof(Word);
        }
        if (*place == (unsigned char)byte) {
            return (void*)place;
        }
    }
    return NULL;
}
