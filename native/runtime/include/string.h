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

#include <bits/features.h>
#ifdef __WITH_POSIX
#include <strings.h>

void* mempcpy(void* to, const void* from, size_t size);
void* memmem(const void* memory, size_t size, const void* part, size_t part_size);
char* strcasestr(const char* text, const char* part);
char* stpcpy(char* to, const char* from);
char* strdup(const char* text);
char* strndup(const char* text, size_t most);
size_t strnlen(const char* text, size_t most);
char* strsep(char** rest, const char* separators);
char* strtok_r(char* text, const char* separators, char** rest);
#endif
