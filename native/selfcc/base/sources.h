#ifndef SELFCC_SOURCES_H
#define SELFCC_SOURCES_H

#include "bytes.h"
#include "names.h"

// A place in any source. Each file owns a range of these numbers; 0 is nowhere.
typedef uint32_t Location;

// What a `#line` directive says.
typedef struct {
    int physical_line;
    int line;
    const char* path;
} LineMark;

typedef struct SourceFile {
    const char* path;
    const char* text; // Lines end in "\n", continued lines are joined, and a zero follows.
    uint32_t length;
    Location start;
    LIST(uint32_t) line_offsets;
    int latest_line; // That was looked up, from 0.
    LIST(LineMark) marks;
    Location included_at;
    bool is_in_prelude;
    Name* guard; // The macro of an `#ifndef` that encloses all of it.
} SourceFile;

typedef struct {
    SourceFile* file;
    const char* path; // As `#line` has it, and so is `line`.
    int line;
    int physical_line;
    const char* line_text;
    int offset_in_line;
} Position;

SourceFile* add_source(const char* path, const char* text, size_t size);
SourceFile* adopt_source(const char* path, Bytes text); // Without a copy: it changes the bytes.
Position position_of(Location location);
int length_of_line(const Position* position);
const char* file_name_in(const char* path); // What follows its last separator.
void forget_all_sources(void);

#endif
