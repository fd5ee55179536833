// The class of open text files.

#include "../containers/containers.h"
#include "../numbers/numbers.h"
#include "../text/pieces.h"
#include "streams.h"

#include <unistd.h>

static inline Stream* stream_of_file(Value file) {
    return AS(TextFile, file)->stream;
}

// Some methods are those of CPython's lower layer, whose message has no full stop.
static Stream* stream_of_raw_file(Value file) {
    if (stream_of_file(file)->descriptor < 0) {
        py_fail(&py_value_error, "I/O operation on closed file");
    }
    return stream_of_file(file);
}

static void append_file_repr(Builder* out, Value self) {
    const TextFile* file = AS(TextFile, self);
    py_append_format(out, "<_io.TextIOWrapper name=%R mode=%R encoding=%R>", file->name, file->mode,
                     file->encoding);
}

static Value iterate_file(Value self) {
    py_require_open(stream_of_file(self));
    return self;
}

static Value next_line_of_file(Value self) {
    Value line = py_read_stream_line(stream_of_file(self), -1);
    stream_of_file(self)->is_being_iterated = AS(Str, line)->length > 0;
    return AS(Str, line)->length > 0 ? line : ABSENT;
}

//: class TextIOWrapper hidden
Type py_file_type = {
    .type = &py_type_type,
    .name = "_io.TextIOWrapper",
    .repr = append_file_repr,
    .iterate = iterate_file,
    .next = next_line_of_file,
};

//: TextIOWrapper lacks buffer detach newlines write_through

Value py_new_file(Stream* stream, Value name, Value mode, Value encoding) {
    TextFile* file = py_allocate(sizeof(TextFile));
    *file = (TextFile){&py_file_type, stream, name, mode, encoding};
    return VALUE_OF(file);
}

static int64_t optional_size(Value size) {
    if (!py_is_given(size)) {
        return -1;
    }
    Value integer = py_as_int(size);
    if (integer == ABSENT) {
        py_fail(&py_type_error, "argument should be integer or None, not '%T'", size);
    }
    return py_index(integer);
}

//: TextIOWrapper.read(self, size=, /) -> str
Value py_file_read(Value self, Value size) {
    return py_read_stream(stream_of_file(self), optional_size(size));
}

//: TextIOWrapper.readline(self, size=, /) -> str
Value py_file_readline(Value self, Value size) {
    return py_read_stream_line(stream_of_file(self), size == ABSENT ? -1 : py_index(size));
}

//: TextIOWrapper.readlines(self, hint=, /) -> list(str)
Value py_file_readlines(Value self, Value hint) {
    int64_t most = optional_size(hint);
    Value lines = py_list(0, NULL);
    int64_t length = 0;
    for (Value line; (most <= 0 || length <= most) && (line = next_line_of_file(self)) != ABSENT;) {
        py_list_append(lines, line);
        length += AS(Str, line)->length;
    }
    return lines;
}

//: TextIOWrapper.write(self, text, /) -> int
int64_t py_file_write(Value self, Value text) {
    int64_t length = py_str_argument(text, "write() argument")->length;
    py_write_stream(stream_of_file(self), text);
    return length;
}

//: TextIOWrapper.writelines(self, lines, /) -> None
void py_file_writelines(Value self, Value lines) {
    py_require_open(stream_of_file(self));
    Value iterator = py_iterate(lines);
    for (Value line; (line = py_next(iterator)) != ABSENT;) {
        py_file_write(self, line);
    }
}

//: TextIOWrapper.flush(self) -> None
void py_file_flush(Value self) {
    Stream* stream = py_require_open(stream_of_file(self));
    stream->is_being_iterated = false;
    py_flush_stream(stream);
}

//: TextIOWrapper.close(self) -> None
void py_file_close(Value self) {
    Stream* stream = stream_of_file(self);
    if (stream->output_size > 0) {
        py_flush_maybe_dropped(stream);
    }
    if (!py_try_closing(stream)) {
        py_fail_from_errno(ABSENT);
    }
}

//: TextIOWrapper.__enter__(self) -> self
Value py_file_enter(Value self) {
    py_require_open(stream_of_file(self))->is_in_with_statement = true;
    return self;
}

//: TextIOWrapper.__exit__(self, *details) -> None
void py_file_exit(Value self, Value details) {
    (void)details;
    py_file_close(self);
}

//: TextIOWrapper.seekable(self) -> bool
bool py_file_seekable(Value self) {
    return lseek(stream_of_raw_file(self)->descriptor, 0, SEEK_CUR) >= 0;
}

static Stream* stream_for_seeking(Value file) {
    py_require_open(stream_of_file(file));
    if (!py_file_seekable(file)) {
        py_fail(&py_unsupported_operation, "underlying stream is not seekable");
    }
    return stream_of_file(file);
}

static int64_t seek_descriptor(const Stream* stream, int64_t offset, int origin) {
    int64_t position = lseek(stream->descriptor, offset, origin);
    if (position < 0) {
        py_fail_from_errno(ABSENT);
    }
    return position;
}

//: TextIOWrapper.tell(self) -> int
int64_t py_file_tell(Value self) {
    Stream* stream = stream_for_seeking(self);
    if (stream->is_being_iterated) {
        py_fail(&py_os_error, "telling position disabled by next() call");
    }
    py_flush_stream(stream);
    return seek_descriptor(stream, 0, SEEK_CUR) - (stream->input_end - stream->input_start);
}

//: TextIOWrapper.seek(self, position, whence=, /) -> int
int64_t py_file_seek(Value self, int64_t position, Value whence) {
    int origin = whence == ABSENT ? SEEK_SET : py_int_argument(whence);
    Stream* stream = stream_for_seeking(self);
    if (origin != SEEK_SET && origin != SEEK_CUR && origin != SEEK_END) {
        py_fail(&py_value_error, "invalid whence (%d, should be 0, 1 or 2)", origin);
    }
    if (origin != SEEK_SET && position != 0) {
        py_fail(&py_unsupported_operation, "can't do nonzero %s-relative seeks",
                origin == SEEK_CUR ? "cur" : "end");
    }
    if (position < 0) {
        py_fail(&py_value_error, "negative seek position %D", position);
    }
    position = origin == SEEK_CUR ? py_file_tell(self) : position;
    py_file_flush(self);
    py_flush_maybe_dropped(stream);
    position = seek_descriptor(stream, position, origin == SEEK_END ? SEEK_END : SEEK_SET);
    py_discard_input(stream);
    stream->is_before_mark = stream->has_mark && position == 0;
    return position;
}

//: TextIOWrapper.truncate(self, size=, /) -> int
int64_t py_file_truncate(Value self, Value size) {
    py_file_flush(self);
    const Stream* stream = stream_of_file(self);
    if (!stream->is_writable) {
        py_fail(&py_unsupported_operation, "truncate");
    }
    int64_t end = py_is_given(size) ? py_index(size) : seek_descriptor(stream, 0, SEEK_CUR);
#if defined(_WIN32) && defined(__SELFCC__)
    py_fail(&py_not_implemented_error, "a compiled program cannot truncate() a file on Windows");
#else
    py_flush_maybe_dropped(stream);
    if (ftruncate(stream->descriptor, end) < 0) {
        py_fail_from_errno(ABSENT);
    }
#endif
    return end;
}

//: TextIOWrapper.readable(self) -> bool
bool py_file_readable(Value self) {
    return stream_of_raw_file(self)->is_readable;
}

//: TextIOWrapper.writable(self) -> bool
bool py_file_writable(Value self) {
    return stream_of_raw_file(self)->is_writable;
}

//: TextIOWrapper.fileno(self) -> int
int64_t py_file_fileno(Value self) {
    return stream_of_raw_file(self)->descriptor;
}

//: TextIOWrapper.isatty(self) -> bool
bool py_file_isatty(Value self) {
    return isatty(stream_of_raw_file(self)->descriptor);
}

//: TextIOWrapper.closed -> bool
bool py_file_closed(Value self) {
    return stream_of_file(self)->descriptor < 0;
}

//: TextIOWrapper.line_buffering -> bool
bool py_file_line_buffering(Value self) {
    return stream_of_file(self)->is_line_buffered;
}

//: TextIOWrapper.name -> str | int | bool
Value py_file_name(Value self) {
    return AS(TextFile, self)->name;
}

//: TextIOWrapper.mode -> str
Value py_file_mode(Value self) {
    return AS(TextFile, self)->mode;
}

//: TextIOWrapper.encoding -> str
Value py_file_encoding(Value self) {
    return AS(TextFile, self)->encoding;
}

//: TextIOWrapper.errors -> str
Value py_file_errors(Value self) {
    return py_text(py_error_handling_names[stream_of_file(self)->codec.errors]);
}
