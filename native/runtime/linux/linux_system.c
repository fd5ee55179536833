// system.h, on Linux.

#include "kernel.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

long __page_size = 4096;

// The stack holds the number of arguments, the arguments, the environment, and then pairs of
// numbers that describe the machine. A null ends each list.
void __selfcc_start(long* stack) {
    enum { AT_PAGESZ = 6 };

    int count = (int)stack[0];
    char** arguments = (char**)(stack + 1);
    long* facts = stack + count + 2;
    while (*facts++) {
    }
    for (; *facts; facts += 2) {
        __page_size = *facts == AT_PAGESZ ? facts[1] : __page_size;
    }
    __run_program(count, arguments, arguments + count + 1);
}

int __system_open(const char* path, int flags, mode_t mode) {
    return (int)__kernel(SYS_OPENAT, AT_FDCWD, path, flags, mode);
}

int __system_close(int descriptor) {
    return (int)__kernel(SYS_CLOSE, descriptor);
}

ssize_t __system_read(int descriptor, void* bytes, size_t size) {
    return __kernel(SYS_READ, descriptor, bytes, size);
}

ssize_t __system_write(int descriptor, const void* bytes, size_t size) {
    return __kernel(SYS_WRITE, descriptor, bytes, size);
}

off_t __system_seek(int descriptor, off_t offset, int origin) {
    return __kernel(SYS_LSEEK, descriptor, offset, origin);
}

// Unlike `dup2`, this call refuses to copy a descriptor onto itself.
int __system_duplicate_onto(int descriptor, int copy) {
    long result = descriptor == copy ? __kernel(SYS_FCNTL, descriptor, F_GETFD)
                                     : __kernel(SYS_DUP3, descriptor, copy, 0);
    return result < 0 ? (int)result : copy;
}

int __system_describe_open(int descriptor, struct stat* facts) {
    return (int)__kernel(SYS_FSTAT, descriptor, facts);
}

bool __system_is_terminal(int descriptor) {
    char settings[64];
    return __kernel(SYS_IOCTL, descriptor, (long)TCGETS, settings) == 0;
}

int __system_describe(const char* path, struct stat* facts) {
    return (int)__kernel(SYS_FSTATAT, AT_FDCWD, path, facts, 0);
}

int __system_unlink(const char* path) {
    return (int)__kernel(SYS_UNLINKAT, AT_FDCWD, path, 0);
}

int __system_rename(const char* from, const char* to) {
    return (int)__kernel(SYS_RENAMEAT, AT_FDCWD, from, AT_FDCWD, to);
}

int __system_make_folder(const char* path, mode_t mode) {
    return (int)__kernel(SYS_MKDIRAT, AT_FDCWD, path, mode);
}

int __system_remove_folder(const char* path) {
    return (int)__kernel(SYS_UNLINKAT, AT_FDCWD, path, AT_REMOVEDIR);
}

int __system_enter_folder(const char* path) {
    return (int)__kernel(SYS_CHDIR, path);
}

int __system_current_folder(char* path, size_t size) {
    return (int)__kernel(SYS_GETCWD, path, size);
}

const char* __system_temporary_folder(void) {
    return "/tmp/";
}

void* __system_map(size_t size) {
    long result = __kernel(SYS_MMAP, 0L, size, (long)(PROT_READ | PROT_WRITE),
                           (long)(MAP_PRIVATE | MAP_ANONYMOUS), -1L, 0L);
    return result < 0 ? NULL : (void*)result;
}

void __system_unmap(void* memory, size_t size) {
    __kernel(SYS_MUNMAP, memory, size);
}

void* __system_remap(void* memory, size_t old_size, size_t new_size) {
    long result = __kernel(SYS_MREMAP, memory, old_size, new_size, (long)MREMAP_MAYMOVE);
    return result < 0 ? NULL : (void*)result;
}

int __system_clock(clockid_t clock, struct timespec* now) {
    return (int)__kernel(SYS_CLOCK_GETTIME, clock, now);
}

int __system_sleep(const struct timespec* duration, struct timespec* left) {
    return (int)__kernel(SYS_NANOSLEEP, duration, left);
}

const char* __system_time_zone(void) {
    return "/etc/localtime";
}

void __system_random(void* bytes, size_t size) {
    __kernel(SYS_GETRANDOM, bytes, size, 0);
}

pid_t __system_process_id(void) {
    return (pid_t)__kernel(SYS_GETPID);
}

void __system_exit(int status) {
    for (;;) {
        __kernel(SYS_EXIT_GROUP, status);
    }
}
