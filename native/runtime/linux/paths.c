// POSIX calls that name a file or read a folder.

#include "kernel.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#include <utime.h>

int access(const char* path, int mode) {
    return (int)KERNEL(SYS_FACCESSAT, AT_FDCWD, path, mode);
}

int lstat(const char* path, struct stat* facts) {
    return (int)KERNEL(SYS_FSTATAT, AT_FDCWD, path, facts, AT_SYMLINK_NOFOLLOW);
}

int chmod(const char* path, mode_t mode) {
    return (int)KERNEL(SYS_FCHMODAT, AT_FDCWD, path, mode);
}

int chown(const char* path, uid_t user, gid_t group) {
    return (int)KERNEL(SYS_FCHOWNAT, AT_FDCWD, path, user, group, 0);
}

mode_t umask(mode_t mask) {
    return (mode_t)__kernel(SYS_UMASK, mask);
}

int mkfifo(const char* path, mode_t mode) {
    return (int)KERNEL(SYS_MKNODAT, AT_FDCWD, path, mode | S_IFIFO, 0);
}

int truncate(const char* path, off_t size) {
    return (int)KERNEL(SYS_TRUNCATE, path, size);
}

int link(const char* target, const char* path) {
    return (int)KERNEL(SYS_LINKAT, AT_FDCWD, target, AT_FDCWD, path, 0);
}

int symlink(const char* target, const char* path) {
    return (int)KERNEL(SYS_SYMLINKAT, target, AT_FDCWD, path);
}

ssize_t readlink(const char* path, char* target, size_t size) {
    return KERNEL(SYS_READLINKAT, AT_FDCWD, path, target, size);
}

// The kernel tells the true path of any open file.
char* realpath(const char* path, char* resolved) {
    enum { O_PATH = 010000000 };

    int descriptor = open(path, O_PATH | O_CLOEXEC, 0);
    if (descriptor < 0) {
        return NULL;
    }
    char name[32];
    char found[PATH_MAX];
    snprintf(name, sizeof name, "/proc/self/fd/%d", descriptor);
    ssize_t length = readlink(name, found, sizeof found - 1);
    __kernel(SYS_CLOSE, descriptor);
    if (length < 0) {
        return NULL;
    }
    found[length] = '\0';
    return resolved ? memcpy(resolved, found, (size_t)length + 1) : strdup(found);
}

int utimes(const char* path, const struct timeval times[2]) {
    struct timespec exact[2];
    for (int index = 0; times && index < 2; index++) {
        exact[index] = (struct timespec){times[index].tv_sec, times[index].tv_usec * 1000};
    }
    return (int)KERNEL(SYS_UTIMENSAT, AT_FDCWD, path, times ? exact : NULL, 0);
}

int utime(const char* path, const struct utimbuf* times) {
    return utimes(path, times ? (struct timeval[]){{times->actime, 0}, {times->modtime, 0}} : NULL);
}

struct __directory {
    int descriptor;
    long next;
    long end;
    _Alignas(struct dirent) char entries[4096];
};

DIR* opendir(const char* path) {
    DIR* directory = calloc(1, sizeof *directory);
    if (directory) {
        directory->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    }
    if (directory && directory->descriptor < 0) {
        free(directory);
        return NULL;
    }
    return directory;
}

struct dirent* readdir(DIR* directory) {
    if (directory->next >= directory->end) {
        directory->next = 0;
        directory->end = KERNEL(SYS_GETDENTS64, directory->descriptor, directory->entries,
                                sizeof directory->entries);
    }
    if (directory->end <= 0) {
        return NULL;
    }
    struct dirent* entry = (struct dirent*)(directory->entries + directory->next);
    directory->next += entry->d_reclen;
    return entry;
}

void rewinddir(DIR* directory) {
    lseek(directory->descriptor, 0, SEEK_SET);
    directory->end = 0;
}

int closedir(DIR* directory) {
    int result = (int)KERNEL(SYS_CLOSE, directory->descriptor);
    free(directory);
    return result;
}
