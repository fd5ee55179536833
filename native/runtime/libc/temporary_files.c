#include "file.h"
#include "kernel.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#define PATTERN "/tmp/fileXXXXXX"

enum { RANDOM_LETTERS = 6, MOST_TRIES = 100 };

int __create_unique(char* pattern) {
    size_t length = strlen(pattern);
    if (length < RANDOM_LETTERS || strcmp(pattern + length - RANDOM_LETTERS, "XXXXXX") != 0) {
        errno = EINVAL;
        return -1;
    }
    long descriptor = -EEXIST;
    for (int tries = 0; tries < MOST_TRIES && descriptor == -EEXIST; tries++) {
        unsigned char noise[RANDOM_LETTERS] = {0};
        __kernel(SYS_GETRANDOM, noise, sizeof noise, 0);
        for (int index = 0; index < RANDOM_LETTERS; index++) {
            pattern[length - RANDOM_LETTERS + index] = (char)('a' + noise[index] % 26);
        }
        descriptor = __kernel(SYS_OPENAT, AT_FDCWD, pattern, O_RDWR | O_CREAT | O_EXCL, 0600);
    }
    return (int)__checked(descriptor);
}

int mkstemp(char* pattern) {
    return __create_unique(pattern);
}

FILE* tmpfile(void) {
    char path[] = PATTERN;
    FILE* file = __file_of_descriptor(__create_unique(path), "w+");
    if (file) {
        remove(path);
    }
    return file;
}

char* tmpnam(char* path) {
    static char own_path[L_tmpnam];
    path = memcpy(path ? path : own_path, PATTERN, sizeof PATTERN);
    int descriptor = __create_unique(path);
    if (descriptor < 0) {
        return NULL;
    }
    __kernel(SYS_CLOSE, descriptor);
    remove(path);
    return path;
}
