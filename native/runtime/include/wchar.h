// Only the simplest functions for wide strings.

#pragma once

#include <stddef.h>

typedef __WINT_TYPE__ wint_t;

#define WCHAR_MIN __WCHAR_MIN__
#define WCHAR_MAX __WCHAR_MAX__
#define WEOF 0xffffffffU

size_t wcslen(const wchar_t* text);
int wcscmp(const wchar_t* left, const wchar_t* right);
wchar_t* wcscpy(wchar_t* to, const wchar_t* from);
wchar_t* wcschr(const wchar_t* text, wchar_t character);
