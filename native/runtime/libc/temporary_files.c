#include "file.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

enum { RANDOM_LETTERS = 6, MOST_TRIES = 100 };

int __create_unique(char* pattern) {
    size_t length = strlen(pattern);
    if (length < RANDOM_LETTERS || strcmp(pattern + length - RANDOM_LETTERS, "XXXXXX") != 0) {
        errno = EINVAL;
        return -1;
    }
    int descriptor = -EEXIST;
    for (int tries = 0; tries < MOST_TRIES && descriptor == -EEXIST; tries++) {
        unsigned char noise[RANDOM_LETTERS] = {0};
        __system_random(noise, sizeof noise);
        for (int index = 0; index < RANDOM_LETTERS; index++) {
            pattern[length - RANDOM_LETTERS + index] = (char)('a' + noise[index] % 26);
        }
        descriptor = __system_open(pattern, O_RDWR | O_CREAT | O_EXCL, 0600);
    }
    return (int)__checked(descriptor);
}

int mkstemp(char* pattern) {
    return __create_unique(pattern);
}

static char* fill_with_pattern(char path[L_tmpnam]) {
    return strcat(strcpy(path, __system_temporary_folder()), "fileXXXXXX");
}

FILE* tmpfile(void) {
    char path[L_tmpnam];
    FILE* file = __file_of_descriptor(__create_unique(fill_with_pattern(path)), "w+");
    if (file) {
        remove(path);
    }
    return file;
}

char* tmpnam(char* path) {
    static char own_path[L_tmpnam];
    path = fill_with_pattern(path ? path : own_path);
    int descriptor = __create_unique(path);
    if (descriptor < 0) {
        return NULL;
    }
    __system_close(descriptor);
    remove(path);
    return path;
}
