#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Windows ignores the case of these names.
#ifdef _WIN32
#define compare_names strncasecmp
#else
#define compare_names strncmp
#endif

// Its entry, or the null that ends the list.
static char** find_entry(const char* name) {
    size_t length = strlen(name);
    char** entry = environ;
    while (*entry && (compare_names(*entry, name, length) != 0 || (*entry)[length] != '=')) {
        entry++;
    }
    return entry;
}

char* getenv(const char* name) {
    char* entry = *find_entry(name);
    return entry ? entry + strlen(name) + 1 : NULL;
}

static int is_bad_name(const char* name) {
    if (*name && !strchr(name, '=')) {
        return 0;
    }
    errno = EINVAL;
    return 1;
}

// Old lists and entries are not freed, since the program may still point into them.
int setenv(const char* name, const char* value, int overwrites) {
    if (is_bad_name(name)) {
        return -1;
    }
    size_t index = (size_t)(find_entry(name) - environ);
    if (environ[index] && !overwrites) {
        return 0;
    }
    size_t length = strlen(name);
    char* entry = malloc(length + strlen(value) + 2);
    char** list = environ[index] ? environ : calloc(index + 2, sizeof *list);
    if (!entry || !list) {
        return -1;
    }
    memcpy(entry, name, length + 1);
    entry[length] = '=';
    memcpy(entry + length + 1, value, strlen(value) + 1);
    environ = memmove(list, environ, index * sizeof *list);
    environ[index] = entry;
    return 0;
}

int unsetenv(const char* name) {
    if (is_bad_name(name)) {
        return -1;
    }
    for (char** entry = find_entry(name); *entry; entry++) {
        entry[0] = entry[1];
    }
    return 0;
}
