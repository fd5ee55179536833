// The way through selfcc:
//
//     front/   preprocesses and parses each file, and lowers its functions to the IR of ir/
//     driver/  links: it follows uses from the entry point, and fetches the runtime's files as
//     needed opt/     improves each function that is reached target/  allocates its registers and
//     encodes its instructions image/   places everything and writes the ELF file

#define _POSIX_C_SOURCE 200809L

#include "../ir/print.h"
#include "linker.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SELFCC_VERSION "0.1.0"

// A stamp makes each build of selfcc different. The bootstrap uses it to show what that breaks.
#ifndef SELFCC_STAMP
#define SELFCC_STAMP ""
#endif

static bool write_all(int descriptor, Bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count = write(descriptor, bytes.data + done, bytes.size - done);
        if (count <= 0) {
            return false;
        }
        done += (size_t)count;
    }
    return true;
}

static void refuse_to_overwrite_source(const Options* options, const struct stat* output) {
    for (int index = 0; index < options->sources.count; index++) {
        struct stat source;
        if (stat(options->sources.items[index], &source) == 0 && source.st_dev == output->st_dev &&
            source.st_ino == output->st_ino) {
            fail("input file '%s' is the same as output file", options->sources.items[index]);
        }
    }
}

// A file is written under another name and then renamed, so that a failure leaves the old one, and
// a running program can be replaced. A device such as /dev/null is written in place.
static void write_output(const Options* options, const char* path, Bytes bytes, mode_t mode) {
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    bool is_in_place = exists && !S_ISREG(existing.st_mode);
    if (exists && !is_in_place) {
        refuse_to_overwrite_source(options, &existing);
    }
    const char* written = is_in_place ? path : format("%s.%d.part", path, (int)getpid());
    int descriptor = open(written, O_WRONLY | O_CREAT | O_TRUNC, mode);
    if (descriptor < 0 || !write_all(descriptor, bytes) || close(descriptor) != 0 ||
        (!is_in_place && rename(written, path) != 0)) {
        int cause = errno;
        if (!is_in_place) {
            unlink(written);
        }
        fail("cannot write %s: %s", path, strerror(cause));
    }
}

static void show(const Options* options, Bytes text) {
    if (options->output && strcmp(options->output, "-") != 0) {
        write_output(options, options->output, text, 0666);
    } else if (!write_all(STDOUT_FILENO, text)) {
        fail("cannot write the output: %s", strerror(errno));
    }
}

// In the order of the sources, and without the runtime, so only what is defined earlier is inlined.
static void print_program(Compilation* compilation, Bytes* text) {
    const Symbols* symbols = &compilation->program.defined;
    for (int index = 0; index < symbols->count; index++) {
        Function* function = symbols->items[index]->function;
        if (function) {
            tidy_new_function(function, &compilation->options->pipeline);
            optimize_function(function, &compilation->options->pipeline);
            function->progress = OPTIMIZED;
            print_function(text, function);
        } else if (symbols->items[index]->kind == SYMBOL_DATA) {
            print_data(text, symbols->items[index]);
        }
    }
}

static void run(const Options* options) {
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
    if (options->goal == SHOW_IR) {
        print_program(compilation, &text);
    }
    if (options->goal == MAKE_EXECUTABLE) {
        Image image = link_program(compilation);
        write_output(options, options->output ? options->output : "a.out", write_elf(&image), 0777);
    } else if (options->goal != CHECK_ONLY) {
        show(options, text);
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
        puts("selfcc " SELFCC_VERSION SELFCC_STAMP);
    } else if (options.goal == SHOW_TARGET) {
        puts(options.target->triple);
    } else {
        run(&options);
    }
    return EXIT_SUCCESS;
}
