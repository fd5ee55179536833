#ifndef SELFCC_OPTIONS_H
#define SELFCC_OPTIONS_H

#include "../base/diagnostics.h"
#include "../opt/pipeline.h"
#include "../target/target.h"

typedef LIST(const char*) Strings;

typedef struct {
    enum {
        MAKE_EXECUTABLE,
        SHOW_TOKENS,
        SHOW_IR,
        CHECK_ONLY,
        SHOW_HELP,
        SHOW_VERSION,
        SHOW_TARGET
    } goal;

    const Target* target;
    const char* output; // Null for the default.
    Strings sources;
    Strings include_folders;
    Strings library_folders;
    Strings libraries; // Without those that the runtime stands for, unless the program is dynamic.
    Bytes macros;      // `-D`, `-U` and `-include`, as directives.
    WarningMode warnings;
    PipelineOptions pipeline;
    bool is_strict_iso;
    bool has_gnu89_inline;
} Options;

extern const char usage_text[];

Options parse_options(int count, char** words);

static inline bool is_dynamic(const Options* options) {
    return options->libraries.count > 0;
}

#endif
