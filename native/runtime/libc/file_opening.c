// Opening, closing and seeking.

#include "file.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

static int open_descriptor(const char* path, const char* mode) {
    if (*mode != 'r' && *mode != 'w' && *mode != 'a') {
        errno = EINVAL;
        return -1;
    }
    int flags = *mode == 'r' ? 0 : O_CREAT | (*mode == 'w' ? O_TRUNC : O_APPEND);
    flags |= strchr(mode, 'x') ? O_EXCL : 0;
    flags |= strchr(mode, 'e') ? O_CLOEXEC : 0;
    if (strchr(mode, '+')) {
        flags |= O_RDWR;
    } else if (*mode != 'r') {
        flags |= O_WRONLY;
    }
    int descriptor = (int)__checked(__system_open(path, flags, 0666));
    if (descriptor >= 0 && *mode == 'a' && !strchr(mode, '+')) {
        __system_seek(descriptor, 0, SEEK_END);
    }
    return descriptor;
}

static void set_mode(FILE* file, const char* mode) {
    file->can_read = *mode == 'r' || strchr(mode, '+');
    file->can_write = *mode != 'r' || strchr(mode, '+');
    file->appends = *mode == 'a';
    file->buffering = UNDECIDED_BUFFERING;
    file->next_to_read = file->end_of_read = NULL;
    clearerr(file);
}

FILE* __file_of_descriptor(int descriptor, const char* mode) {
    FILE* file = descriptor < 0 ? NULL : calloc(1, sizeof *file);
    if (file) {
        set_mode(file, mode);
        file->descriptor = descriptor;
        file->is_allocated = true;
        file->next_open = __open_files;
        __open_files = file;
    }
    return file;
}

FILE* fdopen(int descriptor, const char* mode) {
    struct stat facts;
    return __checked(__system_describe_open(descriptor, &facts)) < 0
               ? NULL
               : __file_of_descriptor(descriptor, mode);
}

FILE* fopen(const char* path, const char* mode) {
    return __file_of_descriptor(open_descriptor(path, mode), mode);
}

// The stream keeps its descriptor's number, so that a reopened `stdout` is still 1.
FILE* freopen(const char* path, const char* mode, FILE* file) {
    fflush(file);
    int descriptor = path ? open_descriptor(path, mode) : file->descriptor;
    if (descriptor < 0) {
        return NULL;
    }
    if (descriptor != file->descriptor) {
        __system_duplicate_onto(descriptor, file->descriptor);
        __system_close(descriptor);
    }
    set_mode(file, mode);
    return file;
}

int fclose(FILE* file) {
    bool is_written = fflush(file) == 0;
    bool is_closed = __checked(__system_close(file->descriptor)) == 0;
    for (FILE** link = &__open_files; *link; link = &(*link)->next_open) {
        if (*link == file) {
            *link = file->next_open;
            break;
        }
    }
    file->can_read = false;
    file->can_write = false;
    if (file->is_allocated) {
        free(file);
    }
    return is_written && is_closed ? 0 : EOF;
}

int fseeko(FILE* file, off_t offset, int origin) {
    if (fflush(file) != 0 || __checked(__system_seek(file->descriptor, offset, origin)) < 0) {
        return -1;
    }
    file->next_to_read = file->end_of_read = NULL;
    file->is_at_end = false;
    return 0;
}

off_t ftello(FILE* file) {
    int origin = file->appends && file->pending > 0 ? SEEK_END : SEEK_CUR;
    off_t position = __checked(__system_seek(file->descriptor, 0, origin));
    return position < 0
               ? -1
               : position + (off_t)file->pending - (file->end_of_read - file->next_to_read);
}

int fseek(FILE* file, long offset, int origin) {
    return fseeko(file, offset, origin);
}

// On Windows a `long` has 32 bits.
long ftell(FILE* file) {
    off_t position = ftello(file);
    return (long)((long)position == position ? position : __checked(-EOVERFLOW));
}

int fsetpos(FILE* file, const fpos_t* position) {
    return fseeko(file, *position, SEEK_SET);
}

int fgetpos(FILE* file, fpos_t* position) {
    *position = ftello(file);
    return *position < 0 ? -1 : 0;
}

void rewind(FILE* file) {
    fseek(file, 0, SEEK_SET);
    clearerr(file);
}

// Systems differ in the error that unlinking a folder gives.
int remove(const char* path) {
    int result = __system_unlink(path);
    int as_folder = result == -EISDIR || result == -EPERM ? __system_remove_folder(path) : -ENOTDIR;
    return (int)__checked(as_folder == -ENOTDIR ? result : as_folder);
}

int rename(const char* from, const char* to) {
    return (int)__checked(__system_rename(from, to));
}
