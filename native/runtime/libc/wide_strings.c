// In the "C" locale, which is the only one, just ASCII converts.

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

char* setlocale(int category, const char* name) {
    (void)category;
    return !name || !*name || strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0 ? "C" : NULL;
}

struct lconv* localeconv(void) {
    static struct lconv conventions = {".", "", "", "", "", "", "", "", "", ""};
    return &conventions;
}

size_t wcslen(const wchar_t* text) {
    return (size_t)(wcschr(text, 0) - text);
}

wchar_t* wcschr(const wchar_t* text, wchar_t character) {
    while (*text && *text != character) {
        text++;
    }
    return *text == character ? (wchar_t*)text : NULL;
}

int wcscmp(const wchar_t* left, const wchar_t* right) {
    for (; *left && *left == *right; left++) {
        right++;
    }
    return (*left > *right) - (*left < *right);
}

wchar_t* wcscpy(wchar_t* to, const wchar_t* from) {
    return memcpy(to, from, (wcslen(from) + 1) * sizeof *from);
}

static size_t not_ascii(void) {
    errno = EILSEQ;
    return (size_t)-1;
}

size_t mbstowcs(wchar_t* wide, const char* text, size_t size) {
    for (size_t index = 0; !wide || index < size; index++) {
        if ((unsigned char)text[index] > 127) {
            return not_ascii();
        }
        if (wide) {
            wide[index] = (unsigned char)text[index];
        }
        if (text[index] == '\0') {
            return index;
        }
    }
    return size;
}

size_t wcstombs(char* text, const wchar_t* wide, size_t size) {
    for (size_t index = 0; !text || index < size; index++) {
        if ((unsigned)wide[index] > 127) {
            return not_ascii();
        }
        if (text) {
            text[index] = (char)wide[index];
        }
        if (wide[index] == 0) {
            return index;
        }
    }
    return size;
}

int mbtowc(wchar_t* wide, const char* text, size_t size) {
    wchar_t unwanted;
    if (text && size == 0) {
        return -1;
    }
    return text ? (int)mbstowcs(wide ? wide : &unwanted, text, 1) : 0;
}

int mblen(const char* text, size_t size) {
    return mbtowc(NULL, text, size);
}

int wctomb(char* text, wchar_t wide) {
    if (!text) {
        return 0;
    }
    return wcstombs(text, &wide, 1) == (size_t)-1 ? -1 : 1;
}
