// What the files of this folder share. Paths and arguments are UTF-8 for the program, and UTF-16
// for Windows.

#pragma once

#include "system.h"

#include <limits.h>
#include <windows.h>

typedef struct {
    WCHAR letters[PATH_MAX];
} WidePath;

// Empty if it is too long, which Windows then refuses.
const WCHAR* __widened(const char* path, WidePath* room);

int __last_error(void); // As an error number, negated.

// Descriptors are places in a table of handles.
HANDLE __handle_of(int descriptor);
int __descriptor_for(HANDLE handle, bool appends);
int __open_wide(const WCHAR* path, int flags, mode_t mode);
int __describe_handle(HANDLE handle, struct stat* facts);

// Windows counts steps of 100 ns, and its calendar starts in 1601.
static inline struct timespec duration_of(FILETIME time) {
    unsigned long long steps = (unsigned long long)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (struct timespec){(time_t)(steps / 10000000), (long)(steps % 10000000 * 100)};
}

static inline struct timespec moment_of(FILETIME time) {
    struct timespec moment = duration_of(time);
    moment.tv_sec -= 11644473600;
    return moment;
}
