// Buffered input. Bytes are checked as each chunk arrives, and decoded as they are asked for.

#include "../text/pieces.h"
#include "streams.h"

#include <errno.h>
#include <unistd.h>

static void make_room_for_input(Stream* stream, int64_t size) {
    int64_t unused = stream->input_end - stream->input_start;
    uint8_t* input = stream->input;
    if (unused + size > stream->input_capacity) {
        input = py_allocate_plain((size_t)(2 * unused + size));
        stream->input_capacity = 2 * unused + size;
    }
    if (unused > 0 && input != stream->input + stream->input_start) {
        memmove(input, stream->input + stream->input_start, (size_t)unused);
    }
    stream->input = input;
    stream->input_checked -= stream->input_start;
    stream->input_start = 0;
    stream->input_end = unused;
}

// False at the end of the file.
static bool read_input_bytes(Stream* stream, int64_t size) {
    py_flush_stream(stream);
    py_flush_maybe_dropped(stream);
    make_room_for_input(stream, size);
    int64_t count;
    do {
        count = read(stream->descriptor, stream->input + stream->input_end, (size_t)size);
    } while (count < 0 && errno == EINTR);
    if (count < 0) {
        py_fail_from_errno(ABSENT);
    }
    stream->input_end += count;
    return count > 0;
}

static void check_input(Stream* stream, bool is_last) {
    if (stream->is_before_mark && (stream->input_end >= 3 || is_last)) {
        stream->is_before_mark = false;
        if (stream->input_end >= 3 && memcmp(stream->input, "\xEF\xBB\xBF", 3) == 0) {
            stream->input_start = stream->input_checked = 3;
        }
    }
    // If this raises, the chunk is lost, as in CPython.
    int64_t end = stream->input_end;
    int64_t start = stream->input_end = stream->input_checked;
    int64_t checked =
        start + py_check_bytes(stream->input + start, end - start, stream->codec, is_last);
    bool may_start_crlf = !is_last && checked == end && checked > start &&
                          stream->input[checked - 1] == '\r' && stream->newlines != NEWLINES_LF &&
                          stream->newlines != NEWLINES_CR;
    stream->input_checked = checked - may_start_crlf;
    stream->input_end = end;
}

// False if no more is ready for use than before, and no more will come.
static bool read_input_chunk(Stream* stream) {
    bool had_unchecked = stream->input_checked < stream->input_end;
    bool has_more = read_input_bytes(stream, STREAM_CHUNK_SIZE);
    check_input(stream, !has_more);
    return has_more || had_unchecked;
}

// Uses up the input as far as `end`.
static Value take_input(Stream* stream, int64_t end) {
    const uint8_t* bytes = stream->input + stream->input_start;
    int64_t size = end - stream->input_start;
    stream->input_start = end;
    bool translates = stream->newlines == NEWLINES_TRANSLATED;
    const uint8_t* carriage_return = translates ? memchr(bytes, '\r', (size_t)size) : NULL;
    if (!carriage_return && py_are_ascii(bytes, size)) {
        return py_narrow_text(bytes, size);
    }
    Builder out = {0};
    py_reserve_text(&out, size);
    const uint8_t* stop = bytes + size;
    for (; carriage_return; carriage_return = memchr(bytes, '\r', (size_t)(stop - bytes))) {
        py_append_decoded(&out, bytes, carriage_return - bytes, stream->codec);
        py_append_character(&out, '\n');
        bytes = carriage_return + 1;
        bytes += bytes < stop && *bytes == '\n';
    }
    py_append_decoded(&out, bytes, stop - bytes, stream->codec);
    return py_finish_text(&out);
}

// Uses up the input as far as `end`, or until `out` has `limit` characters.
static void take_limited_input(Builder* out, Stream* stream, int64_t end, int64_t limit) {
    int64_t place = stream->input_start;
    while (place < end && out->length < limit) {
        if (stream->input[place] == '\r' && stream->newlines == NEWLINES_TRANSLATED) {
            py_append_character(out, '\n');
            place += place + 1 < end && stream->input[place + 1] == '\n' ? 2 : 1;
        } else {
            place += py_decode_character(out, stream->input + place, end - place, stream->codec);
        }
    }
    stream->input_start = place;
}

static inline void require_readable(Stream* stream) {
    if (UNLIKELY(!py_require_open(stream)->is_readable)) {
        py_fail(&py_unsupported_operation, "not readable");
    }
}

Value py_read_stream(Stream* stream, int64_t limit) {
    require_readable(stream);
    if (limit < 0) {
        while (read_input_bytes(stream, STREAM_CHUNK_SIZE)) {
        }
        check_input(stream, true);
        Value text = take_input(stream, stream->input_checked);
        stream->input = NULL; // It has grown to the size of the file.
        stream->input_capacity = 0;
        py_discard_input(stream);
        return text;
    }
    Builder out = {0};
    do {
        take_limited_input(&out, stream, stream->input_checked, limit);
    } while (out.length < limit && read_input_chunk(stream));
    return py_finish_text(&out);
}

// The place after the first line ending from `place` on, or -1.
static int64_t find_line_end(const Stream* stream, int64_t place) {
    if (place == stream->input_checked) {
        return -1;
    }
    const uint8_t* start = stream->input + place;
    const uint8_t* end = stream->input + stream->input_checked;
    int sought = stream->newlines == NEWLINES_CR ? '\r' : '\n';
    const uint8_t* found = memchr(start, sought, (size_t)(end - start));
    if (stream->newlines <= NEWLINES_ANY) {
        const uint8_t* earlier = memchr(start, '\r', (size_t)((found ? found : end) - start));
        found = earlier && earlier + 1 != found ? earlier : found;
    } else if (stream->newlines == NEWLINES_CRLF) {
        while (found && (found == start || found[-1] != '\r')) {
            found = memchr(found + 1, '\n', (size_t)(end - found - 1));
        }
    }
    return found ? found + 1 - stream->input : -1;
}

// The usual line is plain ASCII and ends in "\n", which one pass shows. ABSENT for any other.
static inline Value take_plain_line(Stream* stream) {
    const uint8_t* input = stream->input;
    const int64_t start = stream->input_start;
    const int64_t last = stream->input_checked - 8;
    for (int64_t place = start; place <= last; place += 8) {
        uint64_t marks = py_mark_unusual_bytes(py_eight_bytes(input + place), '\r' + 1);
        if (marks) {
            place += py_bytes_before_mark(marks);
            if (input[place] == '\n') {
                stream->input_start = place + 1;
                return py_narrow_text(input + start, place + 1 - start);
            }
            if (input[place] != '\t') {
                break;
            }
            place -= 7; // It goes on after the tab.
        }
    }
    return ABSENT;
}

Value py_read_stream_line(Stream* stream, int64_t limit) {
    Value line = limit < 0 && stream->newlines <= NEWLINES_LF ? take_plain_line(stream) : ABSENT;
    if (LIKELY(line != ABSENT)) {
        return line;
    }
    require_readable(stream);
    Builder out = {0};
    int64_t searched = 0;
    int64_t end;
    while ((end = find_line_end(stream, stream->input_start + searched)) < 0) {
        if (limit >= 0) {
            take_limited_input(&out, stream, stream->input_checked, limit);
        }
        searched = stream->input_checked - stream->input_start;
        if ((limit >= 0 && out.length >= limit) || !read_input_chunk(stream)) {
            end = stream->input_checked;
            break;
        }
    }
    if (LIKELY(limit < 0)) {
        return take_input(stream, end);
    }
    take_limited_input(&out, stream, end, limit);
    return py_finish_text(&out);
}
