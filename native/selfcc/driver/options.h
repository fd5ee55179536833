#ifndef SELFCC_OPTIONS_H
#define SELFCC_OPTIONS_H

#include "../base/diagnostics.h"
#include "../image/image.h"
#include "../opt/pipeline.h"
#include "ways.h"

#define SELFCC_VERSION "0.1.0"

typedef LIST(const char*) Strings;

typedef struct {
    enum {
        MAKE_EXECUTABLE,
        SHOW_TOKENS,
        SHOW_IR,
        CHECK_ONLY,
        JOIN_PROGRAMS,
        INTERPRET,
        SHOW_HELP,
        SHOW_VERSION,
        SHOW_PASSES,
        SHOW_TARGET
    } goal;

    const Target* target;
    int ways;
    uint64_t bare_address;
    LineInformation lines;
    const char* output; // Null for the default. So are the next two.
    const char* report;
    const char* reported_function;
    Strings sources;
    char** program_arguments; // For `--run`: what follows `--`, up to a null. May be null.
    Strings specialised;
    Strings include_folders;
    Strings library_folders;
    Strings libraries; // Without those that the runtime stands for.
    Bytes macros;      // `-D`, `-U` and `-include`, as directives.
    WarningMode warnings;
    PipelineOptions pipeline;

    enum { USUAL_CHAR, SIGNED_CHAR, UNSIGNED_CHAR } plain_char;

    bool is_strict_iso;
    bool has_gnu89_inline;
    bool lets_integers_wrap;
    bool wants_static;
} Options;

extern const char usage_text[];

Options parse_options(int count, char** words);

// On Linux a shared library needs the system's C library, and a program can have only one.
static inline bool uses_system_libc(const Options* options) {
    return options->libraries.count > 0 && options->target->system->kind == LINUX;
}

// Whether the runtime comes as objects, or is compiled with the program. The interpreter needs its
// IR, and each other way, like a dynamic program, has a runtime of its own.
static inline bool links_objects(const Options* options) {
    return options->goal != INTERPRET && options->ways == WAY_RELEASE && !uses_system_libc(options);
}

// The runtime's bindings.
static inline const char* system_folder(const Options* options) {
    if (options->goal == INTERPRET) {
        return "interpreted";
    }
    return options->ways & WAY_BARE ? "bare" : options->target->system->name;
}

#endif
