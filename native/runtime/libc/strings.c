#include <string.h>

size_t strlen(const char* text) {
    const char* end = text;
    while (*end) {
        end++;
    }
    return (size_t)(end - text);
}

static size_t length_up_to(const char* text, size_t most) {
    size_t length = 0;
    while (length < most && text[length]) {
        length++;
    }
    return length;
}

size_t strnlen(const char* text, size_t most) {
    return length_up_to(text, most);
}

static char* copy_text(char* to, const char* from) {
    while (*from) {
        *to++ = *from++;
    }
    *to = '\0';
    return to;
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

int strcmp(const char* left, const char* right) {
    for (; *left && *left == *right; left++) {
        right++;
    }
    return (unsigned char)*left - (unsigned char)*right;
}

int strncmp(const char* left, const char* right, size_t most) {
    for (; most > 0 && *left && *left == *right; left++, most--) {
        right++;
    }
    return most == 0 ? 0 : (unsigned char)*left - (unsigned char)*right;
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

char* strchr(const char* text, int character) {
    for (; *text != (char)character; text++) {
        if (*text == '\0') {
            return NULL;
        }
    }
    return (char*)text;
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
    size_t length = 0;
    while (!strchr(stops, text[length])) {
        length++;
    }
    return length;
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
