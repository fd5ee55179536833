#pragma once

#include <stddef.h>

void* memchr(const void* memory, int byte, size_t size);
int memcmp(const void* left, const void* right, size_t size);
void* memcpy(void* to, const void* from, size_t size);
void* memmove(void* to, const void* from, size_t size);
void* memset(void* memory, int byte, size_t size);

char* strcat(char* to, const char* from);
char* strchr(const char* text, int character);
int strcmp(const char* left, const char* right);
int strcoll(const char* left, const char* right);
char* strcpy(char* to, const char* from);
size_t strcspn(const char* text, const char* stops);
char* strerror(int number);
size_t strlen(const char* text);
char* strncat(char* to, const char* from, size_t most);
int strncmp(const char* left, const char* right, size_t most);
char* strncpy(char* to, const char* from, size_t size);
char* strpbrk(const char* text, const char* stops);
char* strrchr(const char* text, int character);
size_t strspn(const char* text, const char* allowed);
char* strstr(const char* text, const char* part);
char* strtok(char* text, const char* separators);
size_t strxfrm(char* to, const char* from, size_t size);

#if !defined __STRICT_ANSI__ || defined _POSIX_C_SOURCE || defined _XOPEN_SOURCE ||                \
    defined _GNU_SOURCE || defined _DEFAULT_SOURCE
#include <strings.h>

void* mempcpy(void* to, const void* from, size_t size);
char* stpcpy(char* to, const char* from);
char* strdup(const char* text);
char* strndup(const char* text, size_t most);
size_t strnlen(const char* text, size_t most);
char* strsep(char** rest, const char* separators);
char* strtok_r(char* text, const char* separators, char** rest);
#endif
