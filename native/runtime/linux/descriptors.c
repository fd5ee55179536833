// POSIX calls on open files and on memory. Each is one system call.

#include "kernel.h"

#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

ssize_t pread(int descriptor, void* bytes, size_t size, off_t offset) {
    return KERNEL(SYS_PREAD, descriptor, bytes, size, offset);
}

ssize_t pwrite(int descriptor, const void* bytes, size_t size, off_t offset) {
    return KERNEL(SYS_PWRITE, descriptor, bytes, size, offset);
}

int dup(int descriptor) {
    return (int)KERNEL(SYS_DUP, descriptor);
}

int pipe(int descriptors[2]) {
    return (int)KERNEL(SYS_PIPE2, descriptors, 0);
}

int fsync(int descriptor) {
    return (int)KERNEL(SYS_FSYNC, descriptor);
}

int fdatasync(int descriptor) {
    return (int)KERNEL(SYS_FDATASYNC, descriptor);
}

int ftruncate(int descriptor, off_t size) {
    return (int)KERNEL(SYS_FTRUNCATE, descriptor, size);
}

int fchown(int descriptor, uid_t user, gid_t group) {
    return (int)KERNEL(SYS_FCHOWN, descriptor, user, group);
}

int fchmod(int descriptor, mode_t mode) {
    return (int)KERNEL(SYS_FCHMOD, descriptor, mode);
}

int fcntl(int descriptor, int command, ...) {
    va_list arguments;
    va_start(arguments, command);
    long argument = va_arg(arguments, long);
    va_end(arguments);
    return (int)KERNEL(SYS_FCNTL, descriptor, command, argument);
}

int ioctl(int descriptor, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void* argument = va_arg(arguments, void*);
    va_end(arguments);
    return (int)KERNEL(SYS_IOCTL, descriptor, request, argument);
}

void* mmap(void* address, size_t size, int protection, int flags, int descriptor, off_t offset) {
    return (void*)KERNEL(SYS_MMAP, address, size, (long)protection, (long)flags, (long)descriptor,
                         offset);
}

void* mremap(void* address, size_t old_size, size_t new_size, int flags, ...) {
    return (void*)KERNEL(SYS_MREMAP, address, old_size, new_size, (long)flags, NULL);
}

int munmap(void* address, size_t size) {
    return (int)KERNEL(SYS_MUNMAP, address, size);
}

int mprotect(void* address, size_t size, int protection) {
    return (int)KERNEL(SYS_MPROTECT, address, size, (long)protection);
}

int poll(struct pollfd* descriptors, nfds_t count, int milliseconds) {
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    return (int)KERNEL(SYS_PPOLL, descriptors, count, milliseconds < 0 ? NULL : &limit, NULL);
}
