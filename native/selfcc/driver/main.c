// The way through selfcc:
//
//     front/          preprocesses and parses each file, and lowers its functions to the IR of ir/
//     driver/         links: it follows uses from the entry point, and fetches the runtime's parts
//     opt/            improves each function that is reached
//     specialiser/    if asked, makes copies of functions for their constant arguments
//     target/         passes its arguments and allocates its registers
//     x86/, arm64/    encode its instructions
//     image/          places everything, and writes the ELF, PE or Mach-O file
//     interpreter/    or, instead of the last three, runs the IR

#include "../base/limits.h"
#include "../interpreter/interpreter.h"
#include "../ir/print.h"
#include "linker.h"
#include "output_files.h"
#include "profile.h"
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// A stamp makes each build of selfcc different. The bootstrap uses it to show what that breaks.
#ifndef SELFCC_STAMP
#define SELFCC_STAMP ""
#endif

// In the order of the sources, and without the runtime, so only what is defined earlier is inlined.
static void optimize_new_functions(Compilation* compilation) {
    const Symbols* symbols = &compilation->program.defined;
    for (int index = 0; index < symbols->count; index++) {
        Function* function = symbols->items[index]->function;
        if (function && function->progress == AS_WRITTEN) {
            tidy_new_function(function, &compilation->options->pipeline);
            optimize_function(function, &compilation->options->pipeline);
        }
    }
}

static void print_program(Compilation* compilation, Bytes* text) {
    const Symbols* symbols = &compilation->program.defined;
    optimize_new_functions(compilation);
    for (int index = 0, written = symbols->count; index < written; index++) {
        if (symbols->items[index]->function) {
            specialise_calls_in(compilation->specialiser, symbols->items[index]->function);
        }
    }
    warn_of_unused_requests(compilation->specialiser);
    optimize_new_functions(compilation);
    for (int index = 0; index < symbols->count; index++) {
        if (symbols->items[index]->function) {
            finish_function(symbols->items[index]->function, &compilation->options->pipeline);
            print_function(text, symbols->items[index]->function);
        } else if (symbols->items[index]->kind == SYMBOL_DATA) {
            print_data(text, symbols->items[index]);
        }
    }
}

static void write_program(const Options* options, Bytes bytes) {
    const char* usual = options->target->system->kind == WINDOWS ? "a.exe" : "a.out";
    write_output(options, options->output ? options->output : usual, bytes, OUTPUT_PROGRAM);
}

static void link_and_write(Options* options, Compilation* compilation) {
    if (options->report) {
        start_report(options, &compilation->program);
    }
    Linker linker = start_linking(compilation);
    Output file = {0};
    if (options->goal == MAKE_EXECUTABLE) {
        link_program(&linker);
        file = write_image(&linker.image);
        write_program(options, file.bytes);
    }
    Symbol* reported = reported_function();
    if (reported && !reported->is_reached) {
        compile_apart(&linker, reported);
    }
    if (options->report) {
        write_output(options, options->report, finish_report(options, &file), OUTPUT_REPORT);
    }
}

static _Noreturn void link_and_interpret(const Options* options, Compilation* compilation) {
    Linker linker = start_linking(compilation);
    link_program(&linker);
    Strings arguments = {0};
    PUSH(arguments, options->sources.items[0]);
    for (char** given = options->program_arguments; given && *given; given++) {
        PUSH(arguments, *given);
    }
    PUSH(arguments, NULL);
    interpret(linker.image.symbols, linker.image.entry, (char**)arguments.items);
}

static void compile(Options* options) {
    Compilation* compilation = start_compilation(options);
    Bytes text = {0};
    for (int index = 0; index < options->sources.count; index++) {
        SourceFile* file = open_user_source(compilation, options->sources.items[index]);
        if (options->goal == SHOW_TOKENS) {
            preprocess_source(compilation, file, &text);
        } else {
            compile_source(compilation, file);
        }
    }
    if (options->ways & WAY_PROFILE) {
        count_calls(&compilation->program);
    }
    for (int index = 0; index < options->specialised.count; index++) {
        request_specialising(compilation->specialiser, options->specialised.items[index]);
    }
    if (options->goal == SHOW_IR) {
        print_program(compilation, &text);
    }
    if (options->goal == SHOW_TOKENS || options->goal == SHOW_IR) {
        show_text(options, text);
    } else if (options->goal == INTERPRET) {
        link_and_interpret(options, compilation);
    } else if (options->goal == MAKE_EXECUTABLE || options->report) {
        link_and_write(options, compilation);
    }
}

static void join(const Options* options) {
    Bytes programs[2] = {0};
    if (options->sources.count != COUNT_OF(programs)) {
        fail("--join takes two macOS programs, one for each processor");
    }
    for (int index = 0; index < COUNT_OF(programs); index++) {
        if (!read_file(options->sources.items[index], MOST_STORAGE, &programs[index])) {
            fail("%s: %s", options->sources.items[index], strerror(errno));
        }
    }
    write_program(options, join_mach_o(programs, options->sources.items).bytes);
}

static void show_version(void) {
    fputs("selfcc " SELFCC_VERSION SELFCC_STAMP, stdout);
    puts(own_ways() == WAY_RELEASE ? "" : format(" (%s)", name_of_ways(own_ways())));
}

static void show_passes(void) {
    for (int index = 0; name_of_pass(index); index++) {
        puts(name_of_pass(index));
    }
}

int main(int count, char** arguments) {
    static jmp_buf error_exit;
    start_diagnostics(stderr, &error_exit);
    if (setjmp(error_exit) != 0) {
        return EXIT_FAILURE;
    }
    Options options = parse_options(count, arguments);
    if (options.goal == SHOW_HELP) {
        fputs(usage_text, stdout);
    } else if (options.goal == SHOW_VERSION) {
        show_version();
    } else if (options.goal == SHOW_PASSES) {
        show_passes();
    } else if (options.goal == SHOW_TARGET) {
        puts(options.target->triple);
    } else if (options.goal == JOIN_PROGRAMS) {
        join(&options);
    } else {
        compile(&options);
    }
    return EXIT_SUCCESS;
}
