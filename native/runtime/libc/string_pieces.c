// Copying, splitting and comparing without case.

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

char* strndup(const char* text, size_t most) {
    const char* end = memchr(text, '\0', most);
    size_t length = end ? (size_t)(end - text) : most;
    char* copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char* strdup(const char* text) {
    size_t size = strlen(text) + 1;
    char* copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

char* strsep(char** rest, const char* separators) {
    char* piece = *rest;
    *rest = piece ? strpbrk(piece, separators) : NULL;
    if (*rest) {
        *(*rest)++ = '\0';
    }
    return piece;
}

static char* next_word(char* text, const char* separators, char** rest) {
    char* word = text ? text : *rest;
    word += strspn(word, separators);
    *rest = word + strcspn(word, separators);
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return *word ? word : NULL;
}

char* strtok_r(char* text, const char* separators, char** rest) {
    return next_word(text, separators, rest);
}

char* strtok(char* text, const char* separators) {
    static char* rest = "";
    return next_word(text, separators, &rest);
}

int strncasecmp(const char* left, const char* right, size_t most) {
    for (size_t index = 0; index < most; index++) {
        int difference = tolower((unsigned char)left[index]) - tolower((unsigned char)right[index]);
        if (difference != 0 || left[index] == '\0') {
            return difference;
        }
    }
    return 0;
}

int strcasecmp(const char* left, const char* right) {
    return strncasecmp(left, right, (size_t)-1);
}

char* strcasestr(const char* text, const char* part) {
    while (strncasecmp(text, part, strlen(part)) != 0) {
        if (*text++ == '\0') {
            return NULL;
        }
    }
    return (char*)text;
}

void* memmem(const void* memory, size_t size, const void* part, size_t part_size) {
    for (const char* place = memory; size >= part_size; place++, size--) {
        if (memcmp(place, part, part_size) == 0) {
            return (void*)place;
        }
    }
    return NULL;
}
