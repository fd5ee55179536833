// The built-in `open`, and closing a file that the program closes or drops.

#include "../numbers/numbers.h"
#include "../text/pieces.h"
#include "streams.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FEWEST_STREAMS_TO_COLLECT = 512 };

static int open_stream_count;
static int stream_count_to_collect = FEWEST_STREAMS_TO_COLLECT;

static bool mode_has(Value mode, uint8_t letter) {
    return py_has_character(AS(Str, mode), letter);
}

static int flags_of_mode(Value mode) {
    int64_t known_letters = 0;
    for (const char* letter = "rwax+bt"; *letter; letter++) {
        known_letters += mode_has(mode, (uint8_t)*letter);
    }
    if (known_letters != AS(Str, mode)->length) {
        py_fail(&py_value_error, "invalid mode: '%S'", mode);
    }
    if (mode_has(mode, 'b') && mode_has(mode, 't')) {
        py_fail(&py_value_error, "can't have text and binary mode at once");
    }
    int kinds =
        mode_has(mode, 'r') + mode_has(mode, 'w') + mode_has(mode, 'a') + mode_has(mode, 'x');
    if (kinds != 1) {
        py_fail(&py_value_error,
                kinds > 1 ? "must have exactly one of create/read/write/append mode"
                          : "Must have exactly one of create/read/write/append mode and at most "
                            "one plus");
    }
    if (mode_has(mode, 'b')) {
        py_fail(&py_not_implemented_error, "a compiled program can open only text files");
    }
    int access = mode_has(mode, '+') ? O_RDWR : mode_has(mode, 'r') ? O_RDONLY : O_WRONLY;
#ifdef _WIN32
    access |= O_BINARY;
#endif
    return access | (mode_has(mode, 'w')   ? O_CREAT | O_TRUNC
                     : mode_has(mode, 'a') ? O_CREAT | O_APPEND
                     : mode_has(mode, 'x') ? O_CREAT | O_EXCL
                                           : 0);
}

static void collect_dropped_files(void) {
    py_collect();
    stream_count_to_collect = open_stream_count + FEWEST_STREAMS_TO_COLLECT;
}

static int open_path(Value path, int flags) {
    py_expect_str(path, "expected str, bytes or os.PathLike object, not %T");
    if (py_has_character(AS(Str, path), 0)) {
        py_fail(&py_value_error, "embedded null byte");
    }
    const char* bytes = py_encode_terminated(path, SYSTEM_CODEC);
    py_flush_maybe_dropped(NULL);
    int descriptor = open(bytes, flags, 0666);
    if (descriptor < 0 && (errno == EMFILE || errno == ENFILE)) {
        collect_dropped_files();
        descriptor = open(bytes, flags, 0666);
    }
    if (descriptor < 0) {
        py_fail_from_errno(path);
    }
    return descriptor;
}

static void attach_descriptor(Stream* stream, Value file, int flags) {
    bool is_given = py_is_int(file);
    if (is_given && py_is_negative(file)) {
        py_fail(&py_value_error, "negative file descriptor");
    }
    if (!is_given && stream->keeps_descriptor) {
        py_fail(&py_value_error, "Cannot use closefd=False with file name");
    }
    int descriptor = is_given ? py_int_argument(file) : open_path(file, flags);
    struct stat facts;
    if (fstat(descriptor, &facts) < 0) {
        py_fail_from_errno(ABSENT);
    }
    if (S_ISDIR(facts.st_mode)) {
        if (!is_given) {
            close(descriptor);
        }
        errno = EISDIR;
        py_fail_from_errno(file);
    }
    stream->descriptor = descriptor;
    stream->inode = facts.st_ino;
    bool is_past_start = (flags & O_APPEND) && lseek(descriptor, 0, SEEK_END) > 0;
    stream->is_before_mark = stream->has_mark && !is_past_start;
}

static bool is_standard_stream(const Stream* stream) {
    return stream == &py_standard_input || stream == &py_standard_output ||
           stream == &py_standard_error;
}

static void unlink_stream(const Stream* stream) {
    if (stream == py_newest_stream) {
        py_newest_stream = py_older_stream(stream);
        return;
    }
    Stream* newer = py_newest_stream;
    while (py_older_stream(newer) != stream) {
        newer = py_older_stream(newer);
    }
    newer->older = stream->older;
}

bool py_try_closing(Stream* stream) {
    if (stream->descriptor < 0) {
        return true;
    }
    bool is_flushed = py_try_flushing(stream);
    int number = errno;
    if (!is_standard_stream(stream)) {
        unlink_stream(stream);
        open_stream_count--;
        if (!stream->keeps_descriptor && close(stream->descriptor) < 0 && is_flushed) {
            is_flushed = false;
            number = errno;
        }
    }
    *stream = (Stream){
        .descriptor = -1, .codec = stream->codec, .is_line_buffered = stream->is_line_buffered};
    errno = number;
    return is_flushed;
}

static void close_dropped_stream(void* block) {
    py_try_closing(block);
}

// Its output buffer is in the same block, which is whole when it is dropped.
static Stream* new_stream(int flags) {
    bool is_writable = (flags & O_ACCMODE) != O_RDONLY;
    Stream* stream = py_allocate(sizeof(Stream) + (is_writable ? STREAM_CHUNK_SIZE : 0));
    stream->is_readable = (flags & O_ACCMODE) != O_WRONLY;
    stream->is_writable = is_writable;
    stream->output = is_writable ? (uint8_t*)(stream + 1) : NULL;
    return stream;
}

static void register_stream(Stream* stream) {
    stream->older = ~(uintptr_t)py_newest_stream;
    py_newest_stream = stream;
    open_stream_count++;
    py_when_dropped(stream, close_dropped_stream);
}

//: open(file, mode=, buffering=, encoding=, errors=, newline=, closefd=, opener=) -> TextIOWrapper
Value py_open(Value file, Value mode, Value buffering, Value encoding, Value errors, Value newline,
              Value closefd, Value opener) {
    mode = mode == ABSENT ? py_text("r") : mode;
    py_str_argument(mode, "open() argument 'mode'");
    int buffer_size = buffering == ABSENT ? -1 : py_int_argument(buffering);
    py_check_text_settings("open", encoding, errors, newline);
    int flags = flags_of_mode(mode);
    if (py_is_given(opener)) {
        py_fail(&py_not_implemented_error, "a compiled program cannot open() with an opener");
    }
    if (buffer_size == 0) {
        py_fail(&py_value_error, "can't have unbuffered text I/O");
    }
    Stream* stream = new_stream(flags);
    stream->keeps_descriptor = closefd != ABSENT && !py_int_argument(closefd);
    py_choose_text_settings(stream, encoding, errors, newline);
    if (open_stream_count >= stream_count_to_collect) {
        collect_dropped_files();
    }
    attach_descriptor(stream, file, flags);
    stream->is_line_buffered = buffer_size == 1 || (buffer_size < 0 && isatty(stream->descriptor));
    register_stream(stream);
    return py_new_file(stream, file, mode, py_is_given(encoding) ? encoding : py_text("utf-8"));
}
