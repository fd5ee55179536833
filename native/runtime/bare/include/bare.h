// What a bare program supplies, in place of a system. Each is needed only if something uses it.

#pragma once

#include <stddef.h>

// The entry point, called with a stack once the constructors have run. Without it, `main` is.
void _start(void);

// The end of the stack, aligned to 16 bytes. Without it, 256 KiB are set aside.
extern void* const __bare_stack_top;

// For `malloc`: memory that is aligned to 16 bytes and is never given back, or null.
void* __bare_memory(size_t size);

// For the standard output and error.
void __bare_write(const char* bytes, size_t size);

// For the standard input: how many bytes it stored.
size_t __bare_read(char* bytes, size_t size);

// Where `exit` ends up. Without it, or if it returns, the processor waits forever.
void __bare_exit(int status);
