// What `selfcc --run` does for the runtime. It also supplies most of system.h itself.

#pragma once

#include "system.h"

// Each block is an object of its own, of zeros, aligned to a page. Null if memory has run out.
void* __host_allocate(size_t size);
size_t __host_size_of(const void* block);
void __host_free(void* block);

typedef struct {
    long long mode, size, device, inode, links, modified, nanoseconds;
} HostFacts;

// Of the file at `path`; or if that is null, of the descriptor's.
int __host_describe(int descriptor, const char* path, HostFacts* facts);

long long __host_nanoseconds(clockid_t clock);
int __host_sleep(long long seconds, long long nanoseconds);
int __host_shell(const char* command);
_Noreturn void __host_stop(int signal);
