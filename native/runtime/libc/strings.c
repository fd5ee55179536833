#include "words.h"

#include <string.h>

static size_t length_up_to(const char* text, size_t most) {
    const char* end = memchr(text, 0, most);
    return end ? (size_t)(end - text) : most;
}

size_t strnlen(const char* text, size_t most) {
    return length_up_to(text, most);
}

static char* copy_text(char* to, const char* from) {
    return (char*)mempcpy(to, from, strlen(from) + 1) - 1;
}

char* stpcpy(char* to, const char* from) {
    return copy_text(to, from);
}

char* strcpy(char* to, const char* from) {
    copy_text(to, from);
    return to;
}

char* strcat(char* to, const char* from) {
    copy_text(to + strlen(to), from);
    return to;
}

char* strncpy(char* to, const char* from, size_t size) {
    size_t length = length_up_to(from, size);
    memset(to + length, 0, size - length);
    return memcpy(to, from, length);
}

char* strncat(char* to, const char* from, size_t most) {
    char* end = to + strlen(to);
    size_t length = length_up_to(from, most);
    memcpy(end, from, length);
    end[length] = '\0';
    return to;
}

int strcoll(const char* left, const char* right) {
    return strcmp(left, right);
}

size_t strxfrm(char* to, const char* from, size_t size) {
    if (strlen(from) < size) {
        copy_text(to, from);
    }
    return strlen(from);
}

char* strrchr(const char* text, int character) {
    const char* last = NULL;
    do {
        last = *text == (char)character ? text : last;
    } while (*text++);
    return (char*)last;
}

size_t strspn(const char* text, const char* allowed) {
    size_t length = 0;
    while (text[length] && strchr(allowed, text[length])) {
        length++;
    }
    return length;
}

size_t strcspn(const char* text, const char* stops) {
    Word is_stop[4] = {1};
    for (const unsigned char* stop = (const unsigned char*)stops; *stop; stop++) {
        is_stop[*stop / 64] |= (Word)1 << *stop % 64;
    }
    const unsigned char* end = (const unsigned char*)text;
    while (!(is_stop[*end / 64] >> *end % 64 & 1)) {
        end++;
    }
    return (size_t)((const char*)end - text);
}

char* strpbrk(const char* text, const char* stops) {
    text += strcspn(text, stops);
    return *text ? (char*)text : NULL;
}

char* strstr(const char* text, const char* part) {
    size_t length = strlen(part);
    while (text && strncmp(text, part, length) != 0) {
        text = *text ? strchr(text + 1, *part) : NULL;
    }
    return (char*)text;
}
