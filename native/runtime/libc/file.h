// A stream's one buffer holds either bytes read ahead or bytes still to be written, never both.

#pragma once

#include <bits/types.h>
#include <stdbool.h>
#include <stdio.h>

enum { PUSHBACK_ROOM = 8, UNDECIDED_BUFFERING = -1 };

struct __file {
    unsigned char* next_to_read;
    unsigned char* end_of_read;
    size_t pending; // Bytes at the buffer's start that are still to be written.
    int descriptor;
    int buffering;
    bool can_read;
    bool can_write;
    bool appends;
    bool is_at_end;
    bool has_error;
    bool has_new_line; // Among the pending bytes.
    bool is_allocated;
    ssize_t process; // How the system knows the command of `popen`.
    FILE* next_open;
    unsigned char storage[PUSHBACK_ROOM + BUFSIZ];
};

extern FILE* __open_files;

static inline unsigned char* buffer_of(FILE* file) {
    return file->storage + PUSHBACK_ROOM;
}

// It reads more, if the buffer has none.
bool __has_input(FILE* file);

// An operation may write many pieces, and then finishes once. So even an unbuffered stream gets all
// of one `printf` in one system call. Both return whether all went well.
bool __write_piece(FILE* file, const void* bytes, size_t size);
bool __finish_writing(FILE* file);

// The body of a function whose `...` follows `last`.
#define RETURN_WITH_ARGUMENTS(last, call)                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, last);                                                                     \
    int result = (call);                                                                           \
    va_end(arguments);                                                                             \
    return result

FILE* __file_of_descriptor(int descriptor, const char* mode);
int __create_unique(char* pattern);
