// The POSIX calls that every system has.

#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int open(const char* path, int flags, ...) {
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return (int)__checked(__system_open(path, flags, mode));
}

int creat(const char* path, mode_t mode) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

int close(int descriptor) {
    return (int)__checked(__system_close(descriptor));
}

ssize_t read(int descriptor, void* bytes, size_t size) {
    return __checked(__system_read(descriptor, bytes, size));
}

ssize_t write(int descriptor, const void* bytes, size_t size) {
    return __checked(__system_write(descriptor, bytes, size));
}

off_t lseek(int descriptor, off_t offset, int origin) {
    return __checked(__system_seek(descriptor, offset, origin));
}

int dup2(int descriptor, int copy) {
    return (int)__checked(__system_duplicate_onto(descriptor, copy));
}

int isatty(int descriptor) {
    if (!__system_is_terminal(descriptor)) {
        errno = ENOTTY;
        return 0;
    }
    return 1;
}

int fstat(int descriptor, struct stat* facts) {
    return (int)__checked(__system_describe_open(descriptor, facts));
}

int stat(const char* path, struct stat* facts) {
    return (int)__checked(__system_describe(path, facts));
}

int unlink(const char* path) {
    return (int)__checked(__system_unlink(path));
}

int mkdir(const char* path, mode_t mode) {
    return (int)__checked(__system_make_folder(path, mode));
}

int rmdir(const char* path) {
    return (int)__checked(__system_remove_folder(path));
}

int chdir(const char* path) {
    return (int)__checked(__system_enter_folder(path));
}

char* getcwd(char* path, size_t size) {
    char own[PATH_MAX];
    if (__checked(__system_current_folder(path ? path : own, path ? size : sizeof own)) < 0) {
        return NULL;
    }
    return path ? path : strdup(own);
}

pid_t getpid(void) {
    return __system_process_id();
}
