// What the runtime uses of libSystem, since macOS has no stable system calls. `__imported_write` is
// the library's `write`, whatever the program or the runtime define under that name.

#pragma once

#include "system.h"

#include <signal.h>

// Darwin's `struct stat`.
typedef struct {
    int device;
    unsigned short mode;
    unsigned short links;
    unsigned long long inode;
    unsigned user;
    unsigned group;
    int special_device;
    struct timespec accessed, modified, changed, born;
    long long size;
    long long blocks;
    int block_size;
    int others[7];
} DarwinFacts;

// On x86-64 the plain names are kept for an older layout.
#ifdef __x86_64__
#define WITH_LARGE_INODES(name) __asm__("__imported_" name "$INODE64")
#else
#define WITH_LARGE_INODES(name)
#endif

int* __imported___error(void);
_Noreturn void __imported__exit(int status);
int __imported_open(const char* path, int flags, ...);
int __imported_close(int descriptor);
ssize_t __imported_read(int descriptor, void* bytes, size_t size);
ssize_t __imported_write(int descriptor, const void* bytes, size_t size);
off_t __imported_lseek(int descriptor, off_t offset, int origin);
int __imported_dup2(int descriptor, int copy);
int __imported_isatty(int descriptor);
int __imported_fstat(int descriptor, DarwinFacts* facts) WITH_LARGE_INODES("fstat");
int __imported_stat(const char* path, DarwinFacts* facts) WITH_LARGE_INODES("stat");
int __imported_lstat(const char* path, DarwinFacts* facts) WITH_LARGE_INODES("lstat");
int __imported_access(const char* path, int mode);
int __imported_unlink(const char* path);
int __imported_rename(const char* from, const char* to);
int __imported_mkdir(const char* path, unsigned short mode);
int __imported_rmdir(const char* path);
int __imported_chdir(const char* path);
char* __imported_getcwd(char* path, size_t size);
void* __imported_calloc(size_t count, size_t size);
void __imported_free(void* memory);
int __imported_clock_gettime(int clock, struct timespec* now);
int __imported_nanosleep(const struct timespec* duration, struct timespec* left);
void __imported_arc4random_buf(void* bytes, size_t size);
int __imported_getpid(void);

__signal_handler __imported_signal(int number, __signal_handler handler);
int __imported_raise(int number);
_Noreturn void __imported_abort(void);
int __imported_system(const char* command);
void* __imported_popen(const char* command, const char* mode);
int __imported_pclose(void* stream);
int __imported_fileno(void* stream);
char*** __imported__NSGetEnviron(void);

// Turns libSystem's -1 and `errno` into our error number, negated.
ssize_t __outcome_of(ssize_t result);

void __hand_over_environment(void);
