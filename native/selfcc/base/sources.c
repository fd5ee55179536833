#include "sources.h"

#include "diagnostics.h"

#include <string.h>

static LIST(SourceFile*) files;
static Location last_location;

static size_t line_ending_at(const char* bytes, size_t index, size_t size) {
    if (index < size && bytes[index] == '\r') {
        return index + 1 < size && bytes[index + 1] == '\n' ? 2 : 1;
    }
    return index < size && bytes[index] == '\n' ? 1 : 0;
}

// How many bytes after a backslash belong to a continuation. Like GCC, it overlooks blanks.
static size_t continuation_at(const char* bytes, size_t index, size_t size) {
    size_t end = index;
    while (end < size && (bytes[end] == ' ' || bytes[end] == '\t')) {
        end++;
    }
    size_t ending = line_ending_at(bytes, end, size);
    return ending > 0 ? end + ending - index : 0;
}

static void note_lines(SourceFile* file, const char* text, uint32_t start, uint32_t end) {
    for (const char* line = text + start;
         (line = memchr(line, '\n', (size_t)(text + end - line)));) {
        line++;
        PUSH(file->line_offsets, (uint32_t)(line - text));
    }
}

// Translation phases 1 and 2. They only shorten the text, so it stays where it is, and this returns
// its new length. The line table keeps the lines as the user sees them.
static uint32_t clean_text(SourceFile* file, char* text, size_t size) {
    uint32_t length = 0;
    PUSH(file->line_offsets, 0);
    size_t index = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (index < size) {
        char byte = text[index];
        if (byte == '\r') {
            index += line_ending_at(text, index, size);
            text[length++] = '\n';
            PUSH(file->line_offsets, length);
        } else if (byte == '\\' && continuation_at(text, index + 1, size) > 0) {
            index += 1 + continuation_at(text, index + 1, size);
            PUSH(file->line_offsets, length);
        } else if (byte == '\0') {
            fail("%s:%d: this is a zero byte, so the file is not text, or is UTF-16; save it as "
                 "UTF-8",
                 file->path, file->line_offsets.count);
        } else {
            uint32_t plain = 1 + (uint32_t)strcspn(text + index + 1, "\r\\");
            memmove(text + length, text + index, plain);
            note_lines(file, text, length, length + plain);
            length += plain;
            index += plain;
        }
    }
    memset(text + length, 0, size - length);
    return length;
}

SourceFile* adopt_source(const char* path, Bytes text) {
    SourceFile* file = NEW(SourceFile);
    file->path = path;
    file->start = last_location + 1;
    text.size = clean_text(file, text.data, text.size);
    if (text.size == 0 || text.data[text.size - 1] != '\n') {
        append_byte(&text, '\n');
    }
    file->text = text.data;
    file->length = (uint32_t)text.size;
    last_location = file->start + file->length;
    PUSH(files, file);
    return file;
}

SourceFile* add_source(const char* path, const char* text, size_t size) {
    Bytes copy = {0};
    append_bytes(&copy, text, size);
    return adopt_source(path, copy);
}

static SourceFile* file_at(Location location) {
    int low = 0;
    int high = files.count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (files.items[middle]->start <= location) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return files.items[low];
}

// The line table of a program asks for the same line, or one just after it, again and again.
static int line_at(SourceFile* file, uint32_t offset) {
    enum { NEAR = 4 };

    const uint32_t* starts = file->line_offsets.items;
    int first = file->latest_line;
    int count = NEAR;
    if (first + NEAR >= file->line_offsets.count || offset < starts[first] ||
        offset >= starts[first + NEAR]) {
        first = 0;
        count = file->line_offsets.count;
    }
    for (; count > 1; count -= count / 2) {
        first += starts[first + count / 2] <= offset ? count / 2 : 0;
    }
    file->latest_line = first;
    return first + 1;
}

Position position_of(Location location) {
    SourceFile* file = file_at(location);
    uint32_t offset = location - file->start;
    int line = line_at(file, offset);
    uint32_t line_offset = file->line_offsets.items[line - 1];
    Position position = {.file = file,
                         .path = file->path,
                         .line = line,
                         .physical_line = line,
                         .line_text = file->text + line_offset,
                         .offset_in_line = (int)(offset - line_offset)};
    for (int index = file->marks.count - 1; index >= 0; index--) {
        const LineMark* mark = &file->marks.items[index];
        if (mark->physical_line <= line) {
            position.path = mark->path;
            position.line = (int)((int64_t)mark->line + line - mark->physical_line);
            break;
        }
    }
    return position;
}

int length_of_line(const Position* position) {
    const SourceFile* file = position->file;
    int line = position->physical_line;
    uint32_t start = file->line_offsets.items[line - 1];
    uint32_t end = line < file->line_offsets.count ? file->line_offsets.items[line] : file->length;
    return (int)(end - start) - (end > start && file->text[end - 1] == '\n');
}

const char* file_name_in(const char* path) {
#ifdef _WIN32
    const char* separators = "/\\:";
#else
    const char* separators = "/";
#endif
    while (strpbrk(path, separators)) {
        path = strpbrk(path, separators) + 1;
    }
    return path;
}

void forget_all_sources(void) {
    memset(&files, 0, sizeof files);
    last_location = 0;
}
