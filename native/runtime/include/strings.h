#pragma once

#include <stddef.h>

void bzero(void* memory, size_t size);
int strcasecmp(const char* left, const char* right);
int strncasecmp(const char* left, const char* right, size_t most);
