// An open file's descriptor and buffers.

#pragma once

#include "../text/codecs.h"
#include "system.h"

// CPython's. It shows in when a bad byte is noticed, and in where a write lands after a read.
enum { STREAM_CHUNK_SIZE = 8192 };

// What `open` was given: None, "", "\n", "\r" or "\r\n".
typedef enum {
    NEWLINES_TRANSLATED,
    NEWLINES_ANY,
    NEWLINES_LF,
    NEWLINES_CR,
    NEWLINES_CRLF
} Newlines;

typedef struct {
    int descriptor; // -1 once it is closed.
    Codec codec;
    Newlines newlines;
    bool is_readable;
    bool is_writable;
    bool is_line_buffered;
    bool keeps_descriptor;
    bool is_in_with_statement;
    bool is_being_iterated;
    bool has_mark; // Its encoding is "utf-8-sig", which starts with a byte-order mark.
    bool is_before_mark;

    uint8_t* output; // Null unless it is open for writing.
    int64_t output_size;

    // Up to `input_start` it is used up, and up to `input_checked` it is ready for use.
    uint8_t* input;
    int64_t input_start;
    int64_t input_checked;
    int64_t input_end;
    int64_t input_capacity;

    uint64_t inode;
    uintptr_t older; // Inverted, so that the list of open streams keeps none from the collector.
} Stream;

// A TextIOWrapper.
typedef struct {
    Type* type;
    Stream* stream;
    Value name;
    Value mode;
    Value encoding;
} TextFile;

extern Type py_file_type;
extern Stream py_standard_input;
extern Stream py_standard_output;
extern Stream py_standard_error;
extern Stream* py_newest_stream; // Of those that `open` made, and that are still open.

static inline Stream* py_older_stream(const Stream* stream) {
    return (Stream*)~stream->older;
}

static inline Stream* py_require_open(Stream* stream) {
    if (UNLIKELY(stream->descriptor < 0)) {
        py_fail(&py_value_error, "I/O operation on closed file.");
    }
    return stream;
}

void py_start_streams(void);
void py_write_stream(Stream* stream, Value text);
void py_flush_stream(Stream* stream);

// These neither raise nor allocate. They give false, and leave `errno`, if they fail.
bool py_try_flushing(Stream* stream);
bool py_try_closing(Stream* stream);

// CPython closes a file the moment that the program drops it; here that is found out later. So a
// file that may have been dropped is flushed before another stream could see the difference.
// `user` is the stream that is about to read or write, or null for one that is being opened.
void py_flush_maybe_dropped(const Stream* user);

// A negative limit is none.
Value py_read_stream(Stream* stream, int64_t limit);
Value py_read_stream_line(Stream* stream, int64_t limit);

static inline void py_discard_input(Stream* stream) {
    stream->input_start = stream->input_checked = stream->input_end = 0;
}

// Each may be ABSENT or None, and then stays as it is. A new encoding starts as strict.
void py_check_text_settings(const char* function, Value encoding, Value errors, Value newline);
void py_choose_text_settings(Stream* stream, Value encoding, Value errors, Value newline);

Value py_new_file(Stream* stream, Value name, Value mode, Value encoding);
