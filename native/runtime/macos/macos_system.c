// system.h, on macOS.

#include "lib_system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <time.h>
#include <unistd.h>

// dyld calls it as if it were `main`.
void __selfcc_start(int count, char** arguments, char** environment) {
    __run_program(count, arguments, environment);
}

// The oldest numbers are the same in every Unix.
ssize_t __outcome_of(ssize_t result) {
    static const unsigned char differing[] = {
        [11] = EDEADLK, [35] = EAGAIN,       [45] = ENOTSUP,   [60] = ETIMEDOUT,
        [62] = ELOOP,   [63] = ENAMETOOLONG, [66] = ENOTEMPTY, [69] = EDQUOT,
        [70] = ESTALE,  [78] = ENOSYS,       [84] = EOVERFLOW, [92] = EILSEQ};
    if (result >= 0) {
        return result;
    }
    int error = *__imported___error();
    if (error < (int)sizeof differing && differing[error] != 0) {
        return -differing[error];
    }
    return error <= ERANGE ? -error : -EIO;
}

int __system_open(const char* path, int flags, mode_t mode) {
    static const int darwin_flags[][2] = {
        {O_NONBLOCK, 0x4},       {O_APPEND, 0x8},       {O_SYNC, 0x80},  {O_NOFOLLOW, 0x100},
        {O_CREAT, 0x200},        {O_TRUNC, 0x400},      {O_EXCL, 0x800}, {O_NOCTTY, 0x20000},
        {O_DIRECTORY, 0x100000}, {O_CLOEXEC, 0x1000000}};
    int translated = flags & O_ACCMODE;
    for (size_t index = 0; index < sizeof darwin_flags / sizeof darwin_flags[0]; index++) {
        translated |= flags & darwin_flags[index][0] ? darwin_flags[index][1] : 0;
    }
    return (int)__outcome_of(__imported_open(path, translated, mode));
}

int __system_close(int descriptor) {
    return (int)__outcome_of(__imported_close(descriptor));
}

// macOS refuses to move more than INT_MAX bytes at once.
ssize_t __system_read(int descriptor, void* bytes, size_t size) {
    return __outcome_of(__imported_read(descriptor, bytes, size < INT_MAX ? size : INT_MAX));
}

ssize_t __system_write(int descriptor, const void* bytes, size_t size) {
    return __outcome_of(__imported_write(descriptor, bytes, size < INT_MAX ? size : INT_MAX));
}

off_t __system_seek(int descriptor, off_t offset, int origin) {
    return __outcome_of(__imported_lseek(descriptor, offset, origin));
}

int __system_duplicate_onto(int descriptor, int copy) {
    return (int)__outcome_of(__imported_dup2(descriptor, copy));
}

static int translate_facts(int result, const DarwinFacts* darwin, struct stat* facts) {
    if (result == 0) {
        *facts = (struct stat){.st_dev = (unsigned)darwin->device,
                               .st_ino = darwin->inode,
                               .st_nlink = darwin->links,
                               .st_mode = darwin->mode,
                               .st_uid = darwin->user,
                               .st_gid = darwin->group,
                               .st_rdev = (unsigned)darwin->special_device,
                               .st_size = darwin->size,
                               .st_blksize = darwin->block_size,
                               .st_blocks = darwin->blocks,
                               .st_atim = darwin->accessed,
                               .st_mtim = darwin->modified,
                               .st_ctim = darwin->changed};
    }
    return (int)__outcome_of(result);
}

int __system_describe_open(int descriptor, struct stat* facts) {
    DarwinFacts darwin;
    return translate_facts(__imported_fstat(descriptor, &darwin), &darwin, facts);
}

int __system_describe(const char* path, struct stat* facts) {
    DarwinFacts darwin;
    return translate_facts(__imported_stat(path, &darwin), &darwin, facts);
}

int lstat(const char* path, struct stat* facts) {
    DarwinFacts darwin;
    return (int)__checked(translate_facts(__imported_lstat(path, &darwin), &darwin, facts));
}

int access(const char* path, int mode) {
    return (int)__checked(__outcome_of(__imported_access(path, mode)));
}

bool __system_is_terminal(int descriptor) {
    return __imported_isatty(descriptor);
}

int __system_unlink(const char* path) {
    return (int)__outcome_of(__imported_unlink(path));
}

int __system_rename(const char* from, const char* to) {
    return (int)__outcome_of(__imported_rename(from, to));
}

int __system_make_folder(const char* path, mode_t mode) {
    return (int)__outcome_of(__imported_mkdir(path, (unsigned short)mode));
}

int __system_remove_folder(const char* path) {
    return (int)__outcome_of(__imported_rmdir(path));
}

int __system_enter_folder(const char* path) {
    return (int)__outcome_of(__imported_chdir(path));
}

int __system_current_folder(char* path, size_t size) {
    return (int)__outcome_of(__imported_getcwd(path, size) ? 0 : -1);
}

const char* __system_temporary_folder(void) {
    return "/tmp/";
}

void* __system_map(size_t size) {
    return __imported_calloc(1, size);
}

void __system_unmap(void* memory, size_t size) {
    (void)size;
    __imported_free(memory);
}

int __system_clock(clockid_t clock, struct timespec* now) {
    static const int darwin_clocks[] = {
        [CLOCK_REALTIME] = 0, [CLOCK_MONOTONIC] = 6, [CLOCK_PROCESS_CPUTIME_ID] = 12};
    if (clock < 0 || clock > CLOCK_PROCESS_CPUTIME_ID) {
        return -EINVAL;
    }
    return (int)__outcome_of(__imported_clock_gettime(darwin_clocks[clock], now));
}

int __system_sleep(const struct timespec* duration, struct timespec* left) {
    return (int)__outcome_of(__imported_nanosleep(duration, left));
}

const char* __system_time_zone(void) {
    return "/etc/localtime";
}

void __system_random(void* bytes, size_t size) {
    __imported_arc4random_buf(bytes, size);
}

pid_t __system_process_id(void) {
    return __imported_getpid();
}

void __system_exit(int status) {
    __imported__exit(status);
}
