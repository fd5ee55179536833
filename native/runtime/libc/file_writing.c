// The standard streams, and writing to any.

#include "file.h"
#include "system.h"

#include <errno.h>
#include <string.h>

extern void (*__flush_all_files)(void);

static FILE standard_error = {.descriptor = 2, .buffering = _IONBF, .can_write = true};
static FILE standard_output = {.descriptor = 1,
                               .buffering = UNDECIDED_BUFFERING,
                               .can_write = true,
                               .next_open = &standard_error};
static FILE standard_input = {.can_read = true, .next_open = &standard_output};

FILE* stdin = &standard_input;
FILE* stdout = &standard_output;
FILE* stderr = &standard_error;
FILE* __open_files = &standard_input;

static bool write_through(FILE* file, const unsigned char* bytes, size_t size) {
    while (size > 0) {
        ssize_t count = __checked(__system_write(file->descriptor, bytes, size));
        if (count < 0) {
            file->has_error = true;
            return false;
        }
        bytes += count;
        size -= (size_t)count;
    }
    return true;
}

// Also gives back what was read ahead, where the file allows that. Beside the system's work, a call
// of it costs nothing.
__attribute__((noinline)) static bool empty_buffer(FILE* file) {
    ssize_t unread = file->end_of_read - file->next_to_read;
    if (unread > 0 && __system_seek(file->descriptor, -unread, SEEK_CUR) >= 0) {
        file->next_to_read = file->end_of_read = NULL;
    }
    size_t pending = file->pending;
    file->pending = 0;
    file->has_new_line = false;
    return write_through(file, buffer_of(file), pending);
}

int fflush(FILE* file) {
    bool is_fine = !file || empty_buffer(file);
    for (FILE* each = file ? NULL : __open_files; each; each = each->next_open) {
        is_fine = empty_buffer(each) && is_fine;
    }
    return is_fine ? 0 : EOF;
}

static void flush_all(void) {
    fflush(NULL);
}

static bool start_writing(FILE* file) {
    if (!file->can_write) {
        errno = EBADF;
        file->has_error = true;
        return false;
    }
    if (file->buffering == UNDECIDED_BUFFERING) {
        file->buffering = __system_is_terminal(file->descriptor) ? _IOLBF : _IOFBF;
    }
    __flush_all_files = flush_all;
    empty_buffer(file);
    file->next_to_read = file->end_of_read = NULL;
    return true;
}

bool __write_piece(FILE* file, const void* bytes, size_t size) {
    if ((file->pending == 0 && !start_writing(file)) ||
        (size > BUFSIZ - file->pending && !empty_buffer(file))) {
        return false;
    }
    if (size >= BUFSIZ) {
        return write_through(file, bytes, size);
    }
    memcpy(buffer_of(file) + file->pending, bytes, size);
    file->pending += size;
    file->has_new_line |= file->buffering == _IOLBF && memchr(bytes, '\n', size);
    return true;
}

bool __finish_writing(FILE* file) {
    return file->buffering == _IONBF || file->has_new_line ? empty_buffer(file) : true;
}

size_t fwrite(const void* items, size_t size, size_t count, FILE* file) {
    return size != 0 && __write_piece(file, items, size * count) && __finish_writing(file) ? count
                                                                                           : 0;
}

int fputs(const char* text, FILE* file) {
    return __write_piece(file, text, strlen(text)) && __finish_writing(file) ? 1 : EOF;
}

int puts(const char* text) {
    size_t length = strlen(text);
    return __write_piece(stdout, text, length) && fputs("\n", stdout) != EOF ? (int)length + 1
                                                                             : EOF;
}

// The stream keeps its own buffer.
int setvbuf(FILE* file, char* buffer, int mode, size_t size) {
    (void)buffer;
    (void)size;
    if (mode != _IOFBF && mode != _IOLBF && mode != _IONBF) {
        return EOF;
    }
    file->buffering = mode;
    return 0;
}

void setbuf(FILE* file, char* buffer) {
    setvbuf(file, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}

void clearerr(FILE* file) {
    file->is_at_end = false;
    file->has_error = false;
}

int feof(FILE* file) {
    return file->is_at_end;
}

int ferror(FILE* file) {
    return file->has_error;
}

int fileno(FILE* file) {
    return file->descriptor;
}
