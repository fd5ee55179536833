#include "compilation.h"

#include "../front/front.h"
#include "../front/types.h"

#include <errno.h>
#include <string.h>

static SourceFile* make_prologue(const Target* target, const char* directives) {
    const char* text = format("%s#include \"" RUNTIME_FOLDER "compiler/predefined.h\"\n%s",
                              target->predefined_macros, directives);
    return add_source("<command-line>", text, strlen(text));
}

// A dynamic program runs on the system's C library, so that library's headers come before ours.
static void choose_include_folders(Compilation* compilation) {
    const Options* options = compilation->options;
    for (int index = 0; index < options->include_folders.count; index++) {
        PUSH(compilation->for_user.include_folders, options->include_folders.items[index]);
    }
    PUSH(compilation->for_user.include_folders, RUNTIME_FOLDER "compiler");
    for (const char* const* folder = options->target->system_header_folders;
         is_dynamic(options) && *folder; folder++) {
        PUSH(compilation->for_user.include_folders, *folder);
    }
    PUSH(compilation->for_user.include_folders, RUNTIME_FOLDER "include");

    PUSH(compilation->for_runtime.include_folders, RUNTIME_FOLDER "compiler");
    PUSH(compilation->for_runtime.include_folders, RUNTIME_FOLDER "include");
    PUSH(compilation->for_runtime.include_folders, RUNTIME_FOLDER "libc");
}

Compilation* start_compilation(const Options* options) {
    Compilation* compilation = NEW(Compilation);
    compilation->options = options;
    compilation->runtime = unpack_runtime();
    compilation->for_user.runtime = &compilation->runtime;
    compilation->for_runtime.runtime = &compilation->runtime;
    const char* strictness = options->is_strict_iso ? "#define __STRICT_ANSI__ 1\n" : "";
    compilation->for_user.prologue =
        make_prologue(options->target, format("%s%s", strictness, options->macros.data));
    compilation->for_runtime.prologue = make_prologue(options->target, "");
    choose_include_folders(compilation);
    set_up_types(options->target);
    set_warning_mode(options->warnings);
    return compilation;
}

SourceFile* open_user_source(Compilation* compilation, const char* path) {
    SourceFile* file = open_source(&compilation->runtime, path);
    if (!file) {
        fail("%s: %s", path, strerror(errno));
    }
    file->included_at = 0;
    return file;
}

void preprocess_source(Compilation* compilation, SourceFile* file, Bytes* text) {
    ScratchMark mark = mark_scratch();
    Tokens tokens = preprocess(file, &compilation->for_user);
    print_tokens(text, &tokens);
    forget_meanings_of_names();
    rewind_scratch(mark);
}

static void compile_file(Compilation* compilation, SourceFile* file, bool is_runtime) {
    const Options* options = compilation->options;
    FrontOptions front = {.target = options->target,
                          .runtime = &compilation->runtime,
                          .has_gnu_keywords = is_runtime || !options->is_strict_iso,
                          .has_gnu89_inline = !is_runtime && options->has_gnu89_inline,
                          .may_have_threads = is_dynamic(options),
                          .is_runtime = is_runtime};
    ScratchMark mark = mark_scratch();
    translate(preprocess(file, is_runtime ? &compilation->for_runtime : &compilation->for_user),
              &front, &compilation->program);
    forget_meanings_of_names();
    rewind_scratch(mark);
}

void compile_source(Compilation* compilation, SourceFile* file) {
    compile_file(compilation, file, false);
}

void compile_runtime_file(Compilation* compilation, const RuntimeFile* file) {
    compile_file(compilation,
                 open_source(&compilation->runtime, format(RUNTIME_FOLDER "%s", file->path)), true);
}

void end_compilation(void) {
    forget_all_names();
    forget_all_sources();
    release_all_memory();
}
