// Finds and opens headers.

#include "preprocessing.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const char* name;
    bool is_quoted;
    Location location;
} HeaderName;

SourceFile* open_source(const RuntimeFiles* runtime, const char* path) {
    Name* name = name_of(path);
    if (name->file) {
        return name->file;
    }
    if (is_runtime_path(path)) {
        const RuntimeFile* packed = find_runtime_file(runtime, path + strlen(RUNTIME_FOLDER));
        name->file = packed ? add_source(name->text, packed->text, packed->size) : NULL;
        return name->file;
    }
    Bytes contents = {0};
    if (read_file(path, MOST_SOURCE_BYTES, &contents)) {
        name->file = adopt_source(name->text, contents);
    } else if (errno == EFBIG) {
        fail("%s is larger than the limit of %d MiB", path, MOST_SOURCE_BYTES >> 20);
    } else if (errno != ENOENT && errno != ENOTDIR && errno != EISDIR) {
        fail("%s: %s", path, strerror(errno));
    }
    return name->file;
}

void enter_file(Preprocessor* preprocessor, SourceFile* file, int folder) {
    file->marks.count = 0;
    Inclusion inclusion = {.file = file,
                           .lexer = lexer_of(file),
                           .is_at_line_start = true,
                           .folder = folder,
                           .outer_conditionals = preprocessor->conditionals.count};
    PUSH_SCRATCH(preprocessor->inclusions, inclusion);
}

static HeaderName header_name_in(Preprocessor* preprocessor, Tokens line, Location directive) {
    if (token_in_line(&line, 0, directive).kind == TOKEN_IDENTIFIER) {
        line = expand_all(preprocessor, line);
    }
    Token first = token_in_line(&line, 0, directive);
    if (first.kind == TOKEN_STRING && first.name->text[0] == '"') {
        return (HeaderName){intern(first.name->text + 1, first.name->length - 2)->text, true,
                            first.location};
    }
    if (first.kind != '<') {
        error_at(first.location, "#include expects \"FILENAME\" or <FILENAME>");
    }
    Tokens inside = {line.items + 1, 0, 0};
    while (token_in_line(&line, 1 + inside.count, directive).kind != '>') {
        if (++inside.count >= line.count) {
            error_at(LAST(line).location, "missing terminating > character");
        }
    }
    return (HeaderName){spell_tokens(&inside), false, first.location};
}

// Searches from folder number `*folder`, and leaves there the number of the one that has it.
static SourceFile* find_header(Preprocessor* preprocessor, HeaderName header, int* folder) {
    const PreprocessorOptions* options = preprocessor->options;
    if (header.name[0] == '/') {
        *folder = -1;
        return open_source(options->runtime, header.name);
    }
    if (header.is_quoted && *folder == 0) {
        const char* includer = LAST(preprocessor->inclusions).file->path;
        int length = (int)(file_name_in(includer) - includer);
        SourceFile* neighbour =
            open_source(options->runtime, format("%.*s%s", length, includer, header.name));
        if (neighbour) {
            *folder = -1;
            return neighbour;
        }
    }
    for (; *folder < options->include_folders.count; ++*folder) {
        SourceFile* file =
            open_source(options->runtime,
                        format("%s/%s", options->include_folders.items[*folder], header.name));
        if (file) {
            return file;
        }
    }
    return NULL;
}

bool has_header(Preprocessor* preprocessor, Tokens line, Location directive) {
    int folder = 0;
    return find_header(preprocessor, header_name_in(preprocessor, line, directive), &folder) !=
           NULL;
}

static _Noreturn void report_missing(HeaderName header, const char* advice) {
    static const char* const lacking[] = {"complex.h", "fenv.h",  "stdatomic.h", "tgmath.h",
                                          "threads.h", "uchar.h", "wctype.h"};
    for (int index = 0; index < COUNT_OF(lacking); index++) {
        if (strcmp(header.name, lacking[index]) == 0) {
            refuse(header.location, format("<%s>", header.name));
        }
    }
    error_at(header.location, "%s: No such file or directory%s", header.name,
             header.is_quoted || !advice ? "" : format("; %s", advice));
}

// One file may be reached by many paths, so `#pragma once` goes by the text.
static bool was_read_once(const Preprocessor* preprocessor, const SourceFile* file) {
    for (int index = 0; index < preprocessor->files_read_once.count; index++) {
        const SourceFile* earlier = preprocessor->files_read_once.items[index];
        if (earlier == file || strcmp(earlier->text, file->text) == 0) {
            return true;
        }
    }
    return false;
}

void include_header(Preprocessor* preprocessor, Tokens line, Location directive, bool is_next) {
    HeaderName header = header_name_in(preprocessor, line, directive);
    int folder = is_next ? LAST(preprocessor->inclusions).folder + 1 : 0;
    SourceFile* file = find_header(preprocessor, header, &folder);
    if (!file) {
        report_missing(header, preprocessor->options->advice);
    }
    if (preprocessor->inclusions.count >= MOST_INCLUDE_DEPTH) {
        error_at(header.location, "#include nests deeper than the limit of %d", MOST_INCLUDE_DEPTH);
    }
    if (++preprocessor->include_count > MOST_INCLUDES) {
        error_at(header.location, "more than the limit of %d headers are included", MOST_INCLUDES);
    }
    bool is_guarded = file->guard && file->guard->macro;
    if (!is_guarded && !file->is_in_prelude && !was_read_once(preprocessor, file)) {
        file->included_at = directive;
        file->is_in_prelude = preprocessor->options->reads_prelude;
        enter_file(preprocessor, file, folder);
    }
}
