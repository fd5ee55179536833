#include "file.h"
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Returns how many bytes it got: 0 at the end, or after an error.
static size_t read_through(FILE* file, unsigned char* bytes, size_t size) {
    if (!file->can_read) {
        errno = EBADF;
        file->has_error = true;
    }
    if (!file->can_read || file->is_at_end || fflush(file) != 0) {
        return 0;
    }
    // So that a prompt is seen before its answer is awaited.
    if (file == stdin && stdout->buffering == _IOLBF) {
        fflush(stdout);
    }
    ssize_t count = __checked(__system_read(file->descriptor, bytes, size));
    file->is_at_end = count == 0;
    file->has_error |= count < 0;
    return count < 0 ? 0 : (size_t)count;
}

bool __has_input(FILE* file) {
    if (file->next_to_read == file->end_of_read) {
        size_t count = read_through(file, buffer_of(file), file->buffering == _IONBF ? 1 : BUFSIZ);
        file->next_to_read = buffer_of(file);
        file->end_of_read = buffer_of(file) + count;
    }
    return file->next_to_read != file->end_of_read;
}

int ungetc(int character, FILE* file) {
    if (!file->next_to_read) {
        fflush(file);
        file->next_to_read = file->end_of_read = buffer_of(file);
    }
    if (character == EOF || file->next_to_read == file->storage) {
        return EOF;
    }
    file->is_at_end = false;
    *--file->next_to_read = (unsigned char)character;
    return *file->next_to_read;
}

size_t fread(void* items, size_t size, size_t count, FILE* file) {
    unsigned char* bytes = items;
    size_t wanted = size * count;
    size_t done = 0;
    for (size_t got = 1; done < wanted && got > 0; done += got) {
        if (file->next_to_read == file->end_of_read && wanted - done >= BUFSIZ) {
            got = read_through(file, bytes + done, wanted - done);
            continue;
        }
        got = __has_input(file) ? (size_t)(file->end_of_read - file->next_to_read) : 0;
        got = got < wanted - done ? got : wanted - done;
        memcpy(bytes + done, file->next_to_read, got);
        file->next_to_read += got;
    }
    return size == 0 ? 0 : done / size;
}

char* fgets(char* line, int size, FILE* file) {
    int length = 0;
    for (int character = 0; length < size - 1 && character != '\n'; length++) {
        character = fgetc(file);
        if (character == EOF) {
            break;
        }
        line[length] = (char)character;
    }
    if (length == 0 && size != 1) {
        return NULL;
    }
    line[length] = '\0';
    return line;
}

ssize_t getdelim(char** line, size_t* capacity, int delimiter, FILE* file) {
    size_t length = 0;
    for (int character = fgetc(file); character != EOF; character = fgetc(file)) {
        if (!*line || length + 2 > *capacity) {
            char* larger = realloc(*line, 2 * length + 120);
            if (!larger) {
                return -1;
            }
            *line = larger;
            *capacity = 2 * length + 120;
        }
        (*line)[length++] = (char)character;
        (*line)[length] = '\0';
        if (character == delimiter) {
            break;
        }
    }
    return length == 0 ? -1 : (ssize_t)length;
}

ssize_t getline(char** line, size_t* capacity, FILE* file) {
    return getdelim(line, capacity, '\n', file);
}
