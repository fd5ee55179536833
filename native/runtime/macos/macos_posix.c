// The POSIX calls that libSystem takes as they are. Each only has to set our `errno`.

#include "lib_system.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#define RETURN_IMPORTED(name, arguments)                                                           \
    extern __typeof__(name) __imported_##name;                                                     \
    return (__typeof__(name arguments))__checked(__outcome_of(__imported_##name arguments))

int chmod(const char* path, mode_t mode) {
    RETURN_IMPORTED(chmod, (path, mode));
}

int fchmod(int descriptor, mode_t mode) {
    RETURN_IMPORTED(fchmod, (descriptor, mode));
}

int chown(const char* path, uid_t user, gid_t group) {
    RETURN_IMPORTED(chown, (path, user, group));
}

int fchown(int descriptor, uid_t user, gid_t group) {
    RETURN_IMPORTED(fchown, (descriptor, user, group));
}

int utime(const char* path, const struct utimbuf* times) {
    RETURN_IMPORTED(utime, (path, times));
}

int link(const char* target, const char* path) {
    RETURN_IMPORTED(link, (target, path));
}

int symlink(const char* target, const char* path) {
    RETURN_IMPORTED(symlink, (target, path));
}

ssize_t readlink(const char* path, char* target, size_t size) {
    RETURN_IMPORTED(readlink, (path, target, size));
}

int truncate(const char* path, off_t size) {
    RETURN_IMPORTED(truncate, (path, size));
}

int ftruncate(int descriptor, off_t size) {
    RETURN_IMPORTED(ftruncate, (descriptor, size));
}

int fsync(int descriptor) {
    RETURN_IMPORTED(fsync, (descriptor));
}

ssize_t pread(int descriptor, void* bytes, size_t size, off_t offset) {
    RETURN_IMPORTED(pread, (descriptor, bytes, size, offset));
}

ssize_t pwrite(int descriptor, const void* bytes, size_t size, off_t offset) {
    RETURN_IMPORTED(pwrite, (descriptor, bytes, size, offset));
}

int dup(int descriptor) {
    RETURN_IMPORTED(dup, (descriptor));
}

int pipe(int descriptors[2]) {
    RETURN_IMPORTED(pipe, (descriptors));
}

pid_t fork(void) {
    RETURN_IMPORTED(fork, ());
}

pid_t setsid(void) {
    RETURN_IMPORTED(setsid, ());
}

int kill(pid_t process, int number) {
    RETURN_IMPORTED(kill, (process, number));
}

int pause(void) {
    RETURN_IMPORTED(pause, ());
}

pid_t wait(int* status) {
    RETURN_IMPORTED(wait, (status));
}

pid_t waitpid(pid_t process, int* status, int options) {
    RETURN_IMPORTED(waitpid, (process, status, options));
}

int execve(const char* path, char* const arguments[], char* const environment[]) {
    RETURN_IMPORTED(execve, (path, arguments, environment));
}

int execv(const char* path, char* const arguments[]) {
    return execve(path, arguments, environ);
}

int execvp(const char* name, char* const arguments[]) {
    __hand_over_environment();
    RETURN_IMPORTED(execvp, (name, arguments));
}
