#pragma once

#include <bits/types.h>

#define PROT_NONE 0
#define PROT_READ 1
#define PROT_WRITE 2
#define PROT_EXEC 4
#define MAP_SHARED 1
#define MAP_PRIVATE 2
#define MAP_FIXED 0x10
#define MAP_ANONYMOUS 0x20
#define MAP_ANON MAP_ANONYMOUS
#define MAP_FAILED ((void*)-1)
#define MREMAP_MAYMOVE 1

void* mmap(void* address, size_t size, int protection, int flags, int descriptor, off_t offset);
void* mremap(void* address, size_t old_size, size_t new_size, int flags, ...);
int munmap(void* address, size_t size);
int mprotect(void* address, size_t size, int protection);
