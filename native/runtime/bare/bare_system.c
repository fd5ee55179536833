// As much of system.h as a bare program can have.

#include "system.h"

#include <bare.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char* nothing[1];

void __selfcc_start(void) {
    __run_constructors(0, nothing, nothing);
    _start();
    exit(0);
}

ssize_t __system_read(int descriptor, void* bytes, size_t size) {
    (void)descriptor;
    return (ssize_t)__bare_read(bytes, size);
}

ssize_t __system_write(int descriptor, const void* bytes, size_t size) {
    (void)descriptor;
    __bare_write(bytes, size);
    return (ssize_t)size;
}

off_t __system_seek(int descriptor, off_t offset, int origin) {
    (void)descriptor;
    (void)offset;
    (void)origin;
    return -ESPIPE;
}

// So each line is written as it ends.
bool __system_is_terminal(int descriptor) {
    (void)descriptor;
    return true;
}

void* __system_map(size_t size) {
    void* memory = __bare_memory(size);
    return memory ? memset(memory, 0, size) : NULL;
}

void __system_exit(int status) {
    __bare_exit(status);
    for (;;) {
    }
}
