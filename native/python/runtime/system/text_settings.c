// A file's `encoding`, `errors` and `newline`.

#include "../text/pieces.h"
#include "streams.h"

#include <unistd.h>

static void check_optional_name(Value value, const char* function, const char* parameter) {
    if (py_is_given(value) && !py_is_str(value)) {
        py_fail(&py_type_error, "%s() argument '%s' must be str or None, not %T", function,
                parameter, value);
    }
}

void py_check_text_settings(const char* function, Value encoding, Value errors, Value newline) {
    check_optional_name(encoding, function, "encoding");
    check_optional_name(errors, function, "errors");
    check_optional_name(newline, function, "newline");
}

// -1 if it is none of them.
static int place_among_names(Value text, const char* const* names, int count) {
    for (int index = 0; index < count; index++) {
        if (py_text_is(text, names[index])) {
            return index;
        }
    }
    return -1;
}

static void choose_encoding(Stream* stream, Value encoding) {
    static const char* const utf8_names[] = {"utf_8", "utf8", "u8", "utf", "cp65001"};
    static const char* const ascii_names[] = {"ascii", "us_ascii", "us", "646"};
    static const char* const latin1_names[] = {"latin_1",    "latin1",    "latin", "l1",
                                               "iso_8859_1", "iso8859_1", "8859",  "cp819"};
    Builder out = {0};
    for (int64_t index = 0; index < AS(Str, encoding)->length; index++) {
        uint32_t character = py_character_at(AS(Str, encoding), index);
        character += character >= 'A' && character <= 'Z' ? 'a' - 'A' : 0;
        py_append_character(&out, character == '-' || character == ' ' ? '_' : character);
    }
    Value name = py_finish_text(&out);
    stream->codec = (Codec){ENCODING_UTF8, ERRORS_STRICT};
    stream->has_mark = py_text_is(name, "utf_8_sig");
    if (place_among_names(name, ascii_names, 4) >= 0) {
        stream->codec.encoding = ENCODING_ASCII;
    } else if (place_among_names(name, latin1_names, 8) >= 0) {
        stream->codec.encoding = ENCODING_LATIN1;
    } else if (!stream->has_mark && place_among_names(name, utf8_names, 5) < 0) {
        py_fail(&py_not_implemented_error,
                "a compiled program knows UTF-8, ASCII and Latin-1, but not the encoding %R",
                encoding);
    }
}

void py_choose_text_settings(Stream* stream, Value encoding, Value errors, Value newline) {
    static const char* const endings[] = {"", "\n", "\r", "\r\n"};
    if (py_is_given(newline)) {
        stream->newlines = (Newlines)(NEWLINES_ANY + place_among_names(newline, endings, 4));
        if (stream->newlines == NEWLINES_TRANSLATED) {
            py_fail(&py_value_error, "illegal newline value: %S", newline);
        }
    }
    if (py_is_given(encoding)) {
        choose_encoding(stream, encoding);
    }
    if (py_is_given(errors)) {
        int handling = place_among_names(errors, py_error_handling_names, ERRORS_PASS_SURROGATES);
        if (handling < 0) {
            py_fail(&py_not_implemented_error, "a compiled program has no error handler %R",
                    errors);
        }
        stream->codec.errors = (ErrorHandling)handling;
    }
}

//: TextIOWrapper.reconfigure(self, *, encoding=, errors=, newline=, line_buffering=) -> None
void py_file_reconfigure(Value self, Value encoding, Value errors, Value newline,
                         Value line_buffering) {
    py_check_text_settings("reconfigure", encoding, errors, newline);
    int buffers_lines = py_is_given(line_buffering) ? py_int_argument(line_buffering) != 0 : -1;
    Stream* stream = py_require_open(AS(TextFile, self)->stream);
    if (stream->input_end > 0 &&
        (py_is_given(encoding) || py_is_given(errors) || newline != ABSENT)) {
        py_fail(&py_unsupported_operation,
                "It is not possible to set the encoding or newline of stream after the first read");
    }
    py_flush_stream(stream);
    Stream changed = *stream;
    changed.newlines = newline == PY_NONE ? NEWLINES_TRANSLATED : stream->newlines;
    changed.is_line_buffered = buffers_lines < 0 ? stream->is_line_buffered : buffers_lines;
    py_choose_text_settings(&changed, encoding, errors, newline);
    *stream = changed;
    if (py_is_given(encoding)) {
        AS(TextFile, self)->encoding = encoding;
        stream->is_before_mark = stream->has_mark && lseek(stream->descriptor, 0, SEEK_CUR) <= 0;
    }
}
