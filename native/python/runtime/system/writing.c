// Buffered output, and the three standard streams.

#include "../text/pieces.h"
#include "streams.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DISCARDING_DESCRIPTOR = INT32_MAX };

static uint8_t standard_output_buffer[STREAM_CHUNK_SIZE];
static uint8_t standard_error_buffer[STREAM_CHUNK_SIZE];

Stream py_standard_input = {.descriptor = 0, .newlines = NEWLINES_LF, .is_readable = true};
Stream py_standard_output = {.descriptor = 1,
                             .newlines = NEWLINES_LF,
                             .is_writable = true,
                             .output = standard_output_buffer};
Stream py_standard_error = {.descriptor = 2,
                            .codec = {ENCODING_UTF8, ERRORS_BACKSLASH_REPLACE},
                            .newlines = NEWLINES_LF,
                            .is_writable = true,
                            .is_line_buffered = true,
                            .output = standard_error_buffer};
Stream* py_newest_stream;

// In such a locale, CPython lets bytes that are no UTF-8 pass from its input to its output.
static bool is_in_plain_locale(void) {
    static const char* const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int index = 0; index < 3; index++) {
        const char* name = getenv(variables[index]);
        if (name && *name) {
            return (name[0] == 'C' && (!name[1] || name[1] == '.')) || strcmp(name, "POSIX") == 0;
        }
    }
    return true;
}

// If the program starts without such a stream, its output must not go to the next file opened.
static void check_standard_descriptor(Stream* stream) {
    struct stat facts;
    if (fstat(stream->descriptor, &facts) < 0) {
        stream->descriptor = DISCARDING_DESCRIPTOR;
    }
}

void py_start_streams(void) {
    check_standard_descriptor(&py_standard_input);
    check_standard_descriptor(&py_standard_output);
    check_standard_descriptor(&py_standard_error);
    py_add_roots(&py_standard_input.input, sizeof py_standard_input.input);
#ifdef _WIN32
    py_standard_input.newlines = NEWLINES_TRANSLATED;
#else
    signal(SIGPIPE, SIG_IGN); // A closed pipe is a BrokenPipeError.
#endif
    py_standard_output.is_line_buffered = isatty(py_standard_output.descriptor);
    if (is_in_plain_locale()) {
        py_standard_input.codec.errors = ERRORS_SURROGATE_ESCAPE;
        py_standard_output.codec.errors = ERRORS_SURROGATE_ESCAPE;
    }
}

// Gives the number that were written, which is less only after an error.
static int64_t write_to_descriptor(int descriptor, const uint8_t* bytes, int64_t size) {
    enum { LARGEST_WRITE = 1 << 30 };

    int64_t done = descriptor == DISCARDING_DESCRIPTOR ? size : 0;
    while (done < size) {
        int64_t part = size - done < LARGEST_WRITE ? size - done : LARGEST_WRITE;
        int64_t written = write(descriptor, bytes + done, (size_t)part);
        if (written < 0 && errno != EINTR) {
            break;
        }
        done += written < 0 ? 0 : written;
    }
    return done;
}

// What cannot be written stays, to be tried again.
bool py_try_flushing(Stream* stream) {
    if (stream->output_size > 0) {
        int64_t done = write_to_descriptor(stream->descriptor, stream->output, stream->output_size);
        stream->output_size -= done;
        memmove(stream->output, stream->output + done, (size_t)stream->output_size);
    }
    return stream->output_size == 0;
}

// The oldest goes first, since it was dropped first.
static void flush_maybe_dropped_from(Stream* stream, const Stream* user) {
    for (; stream; stream = py_older_stream(stream)) {
        bool is_same_file = !user || stream->inode == user->inode;
        if (stream->output_size > 0 && stream != user && is_same_file &&
            !stream->is_in_with_statement) {
            flush_maybe_dropped_from(py_older_stream(stream), user);
            py_try_flushing(stream);
            return;
        }
    }
}

void py_flush_maybe_dropped(const Stream* user) {
    flush_maybe_dropped_from(py_newest_stream, user);
}

void py_flush_stream(Stream* stream) {
    if (stream->output_size > 0) {
        py_flush_maybe_dropped(stream);
        if (!py_try_flushing(stream)) {
            py_fail_from_errno(ABSENT);
        }
    }
}

// As in CPython, what is buffered is lost if this fails.
static NOT_INLINED void write_past_buffer(Stream* stream, const uint8_t* bytes, int64_t size) {
    py_flush_maybe_dropped(stream);
    bool is_written = py_try_flushing(stream);
    stream->output_size = 0;
    if (is_written && size < STREAM_CHUNK_SIZE) {
        memcpy(stream->output, bytes, (size_t)size);
        stream->output_size = size;
    } else if (!is_written || write_to_descriptor(stream->descriptor, bytes, size) < size) {
        py_fail_from_errno(ABSENT);
    }
}

static inline void write_stream_bytes(Stream* stream, const uint8_t* bytes, int64_t size) {
    if (UNLIKELY(size > STREAM_CHUNK_SIZE - stream->output_size)) {
        write_past_buffer(stream, bytes, size);
    } else {
        memcpy(stream->output + stream->output_size, bytes, (size_t)size);
        stream->output_size += size;
    }
}

static const Str* translate_newlines(const Str* text, Newlines newlines) {
    Builder out = {0};
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        py_append_character(&out, character == '\n' ? '\r' : character);
        if (character == '\n' && newlines == NEWLINES_CRLF) {
            py_append_character(&out, '\n');
        }
    }
    return AS(Str, py_finish_text(&out));
}

static NOT_INLINED void write_stream_slowly(Stream* stream, const Str* text) {
    if (!py_require_open(stream)->is_writable) {
        py_fail(&py_unsupported_operation, "not writable");
    }
    Builder bytes = {0};
    if (stream->is_before_mark) {
        py_append_narrow(&bytes, "\xEF\xBB\xBF", 3);
    }
    py_encode(&bytes,
              stream->newlines < NEWLINES_CR ? text : translate_newlines(text, stream->newlines),
              stream->codec);
    stream->is_before_mark = false;
    if (bytes.length > 0) {
        write_stream_bytes(stream, bytes.characters, bytes.length);
    }
}

void py_write_stream(Stream* stream, Value text) {
    const Str* whole = AS(Str, text);
    const uint8_t* bytes = whole->characters;
    if (LIKELY(stream->output && stream->newlines < NEWLINES_CR && !stream->is_before_mark &&
               !whole->is_wide && py_are_ascii(bytes, whole->length))) {
        write_stream_bytes(stream, bytes, whole->length);
    } else {
        write_stream_slowly(stream, whole);
    }
    py_discard_input(stream);
    if (UNLIKELY(stream->is_line_buffered) &&
        (py_has_character(whole, '\n') || py_has_character(whole, '\r'))) {
        py_flush_stream(stream);
    }
}

void py_report(Value text) {
    py_try_flushing(&py_standard_error);
    py_try_flushing(&py_standard_output);
    Builder bytes = {0};
    py_encode(&bytes, AS(Str, text), py_standard_error.codec);
    write_to_descriptor(py_standard_error.descriptor, bytes.characters, bytes.length);
}

bool py_flush_files(void) {
    bool is_error_written = py_try_flushing(&py_standard_error);
    bool is_output_written = py_try_flushing(&py_standard_output);
    if (!is_output_written) {
        int number = errno;
        Builder message = {0};
        py_append_format(&message,
                         "Exception ignored in: <_io.TextIOWrapper name='<stdout>' mode='w' "
                         "encoding='utf-8'>\n%s: [Errno %d] %s\n",
                         number == EPIPE ? "BrokenPipeError" : "OSError", number, strerror(number));
        py_report(py_finish_text(&message));
    }
    py_flush_maybe_dropped(NULL);
    for (Stream* stream = py_newest_stream; stream; stream = py_older_stream(stream)) {
        py_try_flushing(stream);
    }
    return is_error_written && is_output_written;
}
