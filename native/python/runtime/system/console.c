// The built-ins `print` and `input`.

#include "../containers/containers.h"
#include "../text/pieces.h"
#include "streams.h"

static inline Value text_to_print(Value value) {
    return py_is_str(value) ? value : py_str(value);
}

//: print(value, /) -> None
void py_print_one(Value value) {
    py_write_stream(&py_standard_output, text_to_print(value));
    py_write_stream(&py_standard_output, py_character_text('\n'));
}

// `stream` is null if `file` is an object of the program's.
static void print_piece(Stream* stream, Value file, Value value) {
    if (stream) {
        py_write_stream(stream, text_to_print(value));
    } else {
        Value writer = py_get_attribute(file, NAME_WRITE);
        Value text = text_to_print(value);
        py_call(writer, 1, &text);
    }
}

static Value print_option(Value option, const char* name, uint32_t otherwise) {
    if (py_is_given(option) && !py_is_str(option)) {
        py_fail(&py_type_error, "%s must be None or a string, not %T", name, option);
    }
    return py_is_given(option) ? option : py_character_text(otherwise);
}

//: print(*values, sep=, end=, file=, flush=) -> None
void py_print(Value values, Value sep, Value end, Value file, Value flush) {
    bool flushes = flush != ABSENT && py_truth(flush);
    sep = print_option(sep, "sep", ' ');
    end = print_option(end, "end", '\n');
    Stream* stream = !py_is_given(file)             ? &py_standard_output
                     : py_is_a(file, &py_file_type) ? AS(TextFile, file)->stream
                                                    : NULL;
    const Tuple* pieces = AS(Tuple, values);
    for (int64_t index = 0; index < pieces->count; index++) {
        if (index > 0) {
            print_piece(stream, file, sep);
        }
        print_piece(stream, file, pieces->items[index]);
    }
    print_piece(stream, file, end);
    if (flushes && stream) {
        py_flush_stream(py_require_open(stream));
    } else if (flushes) {
        py_call_method(NAME_FLUSH, 1, &file);
    }
}

//: input(prompt=, /) -> str
Value py_input(Value prompt) {
    py_try_flushing(&py_standard_error);
    if (prompt != ABSENT) {
        py_write_stream(&py_standard_output, text_to_print(prompt));
    }
    py_try_flushing(&py_standard_output);
    const Str* line = AS(Str, py_read_stream_line(&py_standard_input, -1));
    if (line->length == 0) {
        py_fail(&py_eof_error, "EOF when reading a line");
    }
    return py_substring(line, 0, line->length - (py_character_at(line, line->length - 1) == '\n'));
}
