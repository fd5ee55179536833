#include "compilation.h"

#include "../front/front.h"
#include "../front/lexer.h"
#include "../front/types.h"
#include "library_search.h"

#include <errno.h>
#include <string.h>

static SourceFile* make_prologue(const Options* options, const char* before, const char* after) {
    const char* manner = options->goal == INTERPRET ? "#define __SELFCC_INTERPRETED__ 1\n" : "";
    const char* text = format("%s%s%s%s#include \"" RUNTIME_FOLDER "compiler/predefined.h\"\n%s",
                              macros_of_target(options->target), macros_of_ways(options->ways),
                              manner, before, after);
    return add_source("<command-line>", text, strlen(text));
}

static SourceFile* make_runtime_prologue(const Options* options) {
    return make_prologue(options, "#define __SELFCC_RUNTIME__ 1\n", "");
}

static void add_runtime_headers(PreprocessorOptions* preprocessor, const Options* options) {
    PUSH(preprocessor->include_folders, RUNTIME_FOLDER "include");
    PUSH(preprocessor->include_folders,
         format(RUNTIME_FOLDER "%s/include", system_folder(options)));
}

// A program that runs on the system's C library reads that library's headers before ours.
static void choose_include_folders(Compilation* compilation) {
    const Options* options = compilation->options;
    for (int index = 0; index < options->include_folders.count; index++) {
        PUSH(compilation->for_user.include_folders, options->include_folders.items[index]);
    }
    PUSH(compilation->for_user.include_folders, RUNTIME_FOLDER "compiler");
    Strings system = system_header_folders(options->target);
    for (int index = 0; uses_system_libc(options) && index < system.count; index++) {
        PUSH(compilation->for_user.include_folders, system.items[index]);
    }
    add_runtime_headers(&compilation->for_user, options);

    PUSH(compilation->for_runtime.include_folders, RUNTIME_FOLDER "compiler");
    add_runtime_headers(&compilation->for_runtime, options);
    PUSH(compilation->for_runtime.include_folders, RUNTIME_FOLDER "libc");
}

static const char* advice_on_headers(const Options* options) {
    if (options->target->system->kind != LINUX || (options->ways & WAY_BARE)) {
        return "name its folder with -I, or declare what you use yourself";
    }
    return uses_system_libc(options)
               ? NULL
               : "for the system's headers, make a dynamic program with -l, such as -ldl";
}

Compilation* start_compilation(const Options* options) {
    Compilation* compilation = NEW(Compilation);
    compilation->options = options;
    start_lexing();
    compilation->specialiser = new_specialiser(&compilation->program);
    compilation->runtime = unpack_runtime();
    compilation->for_user.runtime = &compilation->runtime;
    compilation->for_runtime.runtime = &compilation->runtime;
    const char* strictness = options->is_strict_iso ? "#define __STRICT_ANSI__ 1\n" : "";
    compilation->for_user.prologue = make_prologue(options, strictness, options->macros.data);
    compilation->for_runtime.prologue = make_runtime_prologue(options);
    choose_include_folders(compilation);
    compilation->for_user.advice = advice_on_headers(options);
    set_warning_mode(options->warnings);
    if (options->wants_static && options->libraries.count > 0) {
        warn_at(0, "-static is ignored: -l%s makes a dynamic program", options->libraries.items[0]);
    }
    return compilation;
}

// No option of the program's may change the code: not even `-O0`, or the sign of `char`.
Compilation* start_object_compilation(const Compilation* of_program) {
    Options* options = NEW(Options);
    options->target = find_target(of_program->options->target->triple);
    options->ways = WAY_RELEASE;
    options->pipeline.optimizes = true;
    options->pipeline.verifies = of_program->options->pipeline.verifies;
    Compilation* compilation = NEW(Compilation);
    *compilation = (Compilation){.options = options,
                                 .runtime = of_program->runtime,
                                 .for_runtime = of_program->for_runtime,
                                 .is_of_object = true,
                                 .specialiser = new_specialiser(&compilation->program)};
    compilation->for_runtime.prologue = make_runtime_prologue(options);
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
    set_up_types(compilation->options->target, compilation->options->target->long_double);
    ArenaMark mark = mark_scratch();
    Tokens tokens = preprocess(file, &compilation->for_user);
    print_tokens(text, &tokens);
    forget_meanings_of_names();
    rewind_scratch(mark);
}

static void translate_file(Compilation* compilation, SourceFile* file, bool is_runtime) {
    const Options* options = compilation->options;
    FrontOptions front = {.target = options->target,
                          .runtime = &compilation->runtime,
                          .has_gnu_keywords = is_runtime || !options->is_strict_iso,
                          .has_gnu89_inline = !is_runtime && options->has_gnu89_inline,
                          .lets_integers_wrap = is_runtime || options->lets_integers_wrap,
                          .may_have_threads = uses_system_libc(options),
                          .is_runtime = is_runtime};
    const Target* target = options->target;
    set_up_types(target, is_runtime ? target->processor->wide_float : target->long_double);
    translate(preprocess(file, is_runtime ? &compilation->for_runtime : &compilation->for_user),
              &front, &compilation->program);
}

static void compile_file(Compilation* compilation, SourceFile* file, bool is_runtime) {
    ArenaMark mark = mark_scratch();
    translate_file(compilation, file, is_runtime);
    forget_meanings_of_names();
    rewind_scratch(mark);
}

void compile_source(Compilation* compilation, SourceFile* file) {
    compile_file(compilation, file, false);
}

static void read_prelude(Compilation* compilation) {
    PreprocessorOptions* options = &compilation->for_runtime;
    options->reads_prelude = true;
    translate_file(compilation, open_source(options->runtime, RUNTIME_FOLDER "libc/prelude.h"),
                   true);
    options->reads_prelude = false;
    options->prologue = NULL;
    compilation->prelude = save_prelude();
    forget_meanings_of_names();
}

// Objects cannot share the prelude's symbols, and the files for inlining need little of it.
void compile_runtime_file(Compilation* compilation, const RuntimeFile* file) {
    if (!links_objects(compilation->options)) {
        if (!compilation->prelude) {
            read_prelude(compilation);
        }
        restore_prelude(compilation->prelude);
    }
    compile_file(compilation,
                 open_source(&compilation->runtime, format(RUNTIME_FOLDER "%s", file->path)), true);
}

void end_compilation(void) {
    forget_all_names();
    forget_all_sources();
    release_all_memory();
}
