// The `mem` functions. They move whole words, which need not be aligned on any target of selfcc.

#include <string.h>

typedef unsigned long long Word;

typedef struct {
    Word words[4];
} Block;

// Safe for overlapping memory if `to` comes first.
static void copy_upwards(char* to, const char* from, size_t size) {
    for (; size >= sizeof(Block);
         size -= sizeof(Block), to += sizeof(Block), from += sizeof(Block)) {
        *(Block*)to = *(const Block*)from;
    }
    for (; size >= sizeof(Word); size -= sizeof(Word), to += sizeof(Word), from += sizeof(Word)) {
        *(Word*)to = *(const Word*)from;
    }
    while (size-- > 0) {
        *to++ = *from++;
    }
}

__attribute__((noinline)) void* memcpy(void* to, const void* from, size_t size) {
    copy_upwards(to, from, size);
    return to;
}

void* mempcpy(void* to, const void* from, size_t size) {
    copy_upwards(to, from, size);
    return (char*)to + size;
}

__attribute__((noinline)) void* memmove(void* to, const void* from, size_t size) {
    char* target = to;
    const char* source = from;
    if ((size_t)(target - source) >= size) {
        copy_upwards(target, source, size);
        return to;
    }
    for (; size >= sizeof(Word); size -= sizeof(Word)) {
        *(Word*)(target + size - sizeof(Word)) = *(const Word*)(source + size - sizeof(Word));
    }
    while (size-- > 0) {
        target[size] = source[size];
    }
    return to;
}

__attribute__((noinline)) void* memset(void* memory, int byte, size_t size) {
    Word word = (unsigned char)byte * 0x0101010101010101ULL;
    Word* words = memory;
    for (; size >= sizeof(Block); size -= sizeof(Block), words += 4) {
        words[0] = words[1] = words[2] = words[3] = word;
    }
    for (; size >= sizeof(Word); size -= sizeof(Word)) {
        *words++ = word;
    }
    while (size-- > 0) {
        ((char*)words)[size] = (char)byte;
    }
    return memory;
}

void bzero(void* memory, size_t size) {
    memset(memory, 0, size);
}

int memcmp(const void* left, const void* right, size_t size) {
    const unsigned char* one = left;
    const unsigned char* other = right;
    size_t index = 0;
    while (index + sizeof(Word) <= size &&
           *(const Word*)(one + index) == *(const Word*)(other + index)) {
        index += sizeof(Word);
    }
    while (index < size && one[index] == other[index]) {
        index++;
    }
    return index == size ? 0 : one[index] - other[index];
}

void* memchr(const void* memory, int byte, size_t size) {
    for (const unsigned char* place = memory; size > 0; place++, size--) {
        if (*place == (unsigned char)byte) {
            return (void*)place;
        }
    }
    return NULL;
}
