#include "options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char usage_text[] =
    "Usage: selfcc [OPTION...] FILE.c... [-o OUT]\n"
    "Compiles C11 sources into one executable, with no assembler or linker.\n"
    "\n"
    "  -o OUT             the file to write [a.out or a.exe; standard output for -E and "
    "--dump-ir]\n"
    "  --target TRIPLE    x86_64-linux-gnu, aarch64-linux-gnu, x86_64-windows, aarch64-windows,\n"
    "                     x86_64-apple-darwin or arm64-apple-darwin [this machine]\n"
    "  --way WAY          release, debug, profile or bare; some combine, as debug+profile\n"
    "  --base ADDRESS     where a bare program is loaded [0x40200000]\n"
    "  -O0, -O2           whether to optimise [-O2]\n"
    "  -fno-PASS          leave out that optimisation; --passes lists them\n"
    "  -fwrapv            let `int` wrap, where C leaves overflow undefined\n"
    "  -I DIR             look for headers there\n"
    "  -D NAME[=VALUE]    define a macro; -U NAME removes one\n"
    "  -include FILE      read that header first\n"
    "  -l NAME, -L DIR    use a shared library, and on Linux the system's C library with it;\n"
    "                     -lc and -lm need nothing\n"
    "  -g, -g0            give debuggers the paths as given, not only file names; or no lines\n"
    "  -w, -Werror        hide warnings, or stop at the first\n"
    "  -E                 only preprocess\n"
    "  --dump-ir          show the IR, after the passes\n"
    "  --verify-ir        check the IR after every pass\n"
    "  -fsyntax-only      only check the sources\n"
    "  --specialise NAME  where that function is called with constants, do what they decide now;\n"
    "                     NAME:1,3 takes only those arguments\n"
    "  --run              interpret the IR instead; the program's arguments follow --\n"
    "  --report FILE      also write a map of the output, and one function after each pass\n"
    "  --function NAME    that function [main]\n"
    "  --join A B         make one macOS program of two for different processors\n"
    "  --passes, --version, -dumpmachine, --help\n";

typedef struct {
    char** next;
    char** end;
    const char* current;
    const char* value; // Of the option that matched last.
} Arguments;

static bool starts_with(const char* text, const char* start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_flag(const Arguments* arguments, const char* flag) {
    return strcmp(arguments->current, flag) == 0;
}

// As `-Idir` or as `-I dir`.
static bool takes_value(Arguments* arguments, const char* option) {
    if (!starts_with(arguments->current, option)) {
        return false;
    }
    arguments->value = arguments->current + strlen(option);
    if (*arguments->value == '\0' && arguments->next == arguments->end) {
        fail("missing argument to '%s'", option);
    }
    if (*arguments->value == '\0') {
        arguments->value = *arguments->next++;
    }
    return true;
}

// A line break would end the directive, and let the rest be read as code.
static void add_directive(Options* options, const char* directive) {
    if (strpbrk(directive, "\r\n") || directive[strlen(directive) - 1] == '\\') {
        fail("a macro or a header on the command line cannot hold a line break, or end in a "
             "backslash");
    }
    append_format(&options->macros, "%s\n", directive);
}

// As `--way=debug` or as `--way debug`.
static bool takes_long_value(Arguments* arguments, const char* option) {
    if (starts_with(arguments->current, format("%s=", option))) {
        arguments->value = arguments->current + strlen(option) + 1;
        return true;
    }
    return is_flag(arguments, option) && takes_value(arguments, option);
}

static uint64_t parse_address(const char* text) {
    enum { PAGE_SIZE = 0x1000, ADDRESS_BITS = 48 };

    char* end;
    errno = 0;
    uint64_t address = strtoull(text, &end, 0);
    if (errno != 0 || end == text || *end || address % PAGE_SIZE != 0 || address >> ADDRESS_BITS) {
        fail("--base takes a multiple of 0x1000 that is below 2^48, and not '%s'", text);
    }
    return address;
}

static bool parse_long_option(Options* options, Arguments* arguments) {
    if (takes_long_value(arguments, "--target") || takes_long_value(arguments, "-target")) {
        options->target = find_target(arguments->value);
    } else if (takes_long_value(arguments, "--way")) {
        options->ways = add_ways(options->ways, arguments->value);
    } else if (takes_long_value(arguments, "--base")) {
        options->bare_address = parse_address(arguments->value);
    } else if (takes_long_value(arguments, "--report")) {
        options->report = arguments->value;
    } else if (takes_long_value(arguments, "--specialise") ||
               takes_long_value(arguments, "--specialize")) {
        PUSH(options->specialised, arguments->value);
    } else if (takes_long_value(arguments, "--function")) {
        options->reported_function = arguments->value;
    } else {
        return false;
    }
    return true;
}

static bool parse_option_with_value(Options* options, Arguments* arguments) {
    if (takes_value(arguments, "-o")) {
        options->output = arguments->value;
    } else if (takes_value(arguments, "-I") || takes_value(arguments, "-isystem")) {
        PUSH(options->include_folders, arguments->value);
    } else if (takes_value(arguments, "-L")) {
        PUSH(options->library_folders, arguments->value);
    } else if (takes_value(arguments, "-l")) {
        PUSH(options->libraries, arguments->value);
    } else if (takes_value(arguments, "-D")) {
        const char* value = arguments->value;
        int length = (int)strcspn(value, "=");
        add_directive(options, format("#define %.*s %s", length, value,
                                      value[length] ? value + length + 1 : "1"));
    } else if (takes_value(arguments, "-U")) {
        add_directive(options, format("#undef %s", arguments->value));
    } else if (takes_value(arguments, "-include")) {
        add_directive(options, format("#include \"%s\"", arguments->value));
    } else {
        return parse_long_option(options, arguments);
    }
    return true;
}

static bool parse_goal(Options* options, const Arguments* arguments) {
    static const char* const flags[] = {
        [SHOW_TOKENS] = "-E",           [SHOW_IR] = "--dump-ir",
        [CHECK_ONLY] = "-fsyntax-only", [JOIN_PROGRAMS] = "--join",
        [INTERPRET] = "--run",          [SHOW_HELP] = "--help",
        [SHOW_VERSION] = "--version",   [SHOW_TARGET] = "-dumpmachine",
        [SHOW_PASSES] = "--passes"};
    for (int goal = SHOW_TOKENS; goal < COUNT_OF(flags); goal++) {
        if (is_flag(arguments, flags[goal])) {
            options->goal = goal;
            return true;
        }
    }
    return false;
}

// GCC's options that ask for what selfcc does anyway, or only for more warnings.
static bool is_harmless(const char* option) {
    static const char* const flags[] = {
        "-pedantic", "-pipe", "-fno-strict-aliasing", "-fno-common", "-fno-omit-frame-pointer",
        "-m64"};
    for (int index = 0; index < COUNT_OF(flags); index++) {
        if (strcmp(option, flags[index]) == 0) {
            return true;
        }
    }
    bool is_for_another_tool = starts_with(option, "-W") && strchr(option, ',');
    return starts_with(option, "-W") && !is_for_another_tool;
}

static void parse_flag(Options* options, const Arguments* arguments) {
    const char* flag = arguments->current;
    if (starts_with(flag, "-O") && strlen(flag) <= 3 && strchr("0123sgz", flag[2])) {
        options->pipeline.optimizes = flag[2] != '0';
    } else if (is_flag(arguments, "--verify-ir")) {
        options->pipeline.verifies = true;
    } else if (starts_with(flag, "-fno-") && is_optional_pass(flag + strlen("-fno-"))) {
        PUSH(options->pipeline.disabled_passes, flag + strlen("-fno-"));
    } else if (starts_with(flag, "-g")) {
        options->lines = is_flag(arguments, "-g0") ? NO_LINES : LINES_WITH_PATHS;
    } else if (is_flag(arguments, "-fsigned-char") || is_flag(arguments, "-funsigned-char")) {
        options->plain_char = is_flag(arguments, "-fsigned-char") ? SIGNED_CHAR : UNSIGNED_CHAR;
    } else if (is_flag(arguments, "-w")) {
        options->warnings = WARNINGS_HIDDEN;
    } else if (is_flag(arguments, "-Werror")) {
        options->warnings =
            options->warnings == WARNINGS_HIDDEN ? WARNINGS_HIDDEN : WARNINGS_ARE_ERRORS;
    } else if ((starts_with(flag, "-std=c") || starts_with(flag, "-std=gnu")) &&
               !strchr(flag, '+')) {
        options->is_strict_iso = starts_with(flag, "-std=c");
        options->has_gnu89_inline |= strstr(flag, "89") || strstr(flag, "90");
    } else if (is_flag(arguments, "-fgnu89-inline")) {
        options->has_gnu89_inline = true;
    } else if (is_flag(arguments, "-fwrapv") || is_flag(arguments, "-fno-strict-overflow")) {
        options->lets_integers_wrap = true;
    } else if (is_flag(arguments, "-fno-builtin")) {
        PUSH(options->pipeline.disabled_passes, "library-calls");
    } else if (is_flag(arguments, "-static")) {
        options->wants_static = true;
    } else if (is_flag(arguments, "-pthread")) {
        PUSH(options->libraries, "pthread");
    } else if (is_flag(arguments, "-c") || is_flag(arguments, "-S") ||
               is_flag(arguments, "-shared")) {
        fail("selfcc does not support '%s': it writes only executables, so give it all the sources "
             "at once",
             flag);
    } else if (!is_harmless(flag)) {
        fail("unrecognized command-line option '%s'", flag);
    }
}

static void add_source_path(Options* options, const char* path) {
    const char* suffix = strrchr(path, '.');
    static const char* const foreign[] = {".o", ".a", ".so", ".s", ".S", ".cc", ".cpp", ".cxx"};
    for (int index = 0; suffix && index < COUNT_OF(foreign); index++) {
        if (strcmp(suffix, foreign[index]) == 0) {
            fail("%s: selfcc does not support '%s' files; it reads only C", path, suffix);
        }
    }
    PUSH(options->sources, path);
}

static void check_bare(const Options* options) {
    if (options->libraries.count > 0) {
        fail("the way 'bare' cannot go with -l%s: there is no system to load a library",
             options->libraries.items[0]);
    }
    if (options->target->system->kind != LINUX) {
        fail("the way 'bare' cannot go with %s: a bare program is an ELF file, so name a Linux "
             "target",
             options->target->triple);
    }
}

static void check_interpreted(const Options* options) {
    if (options->libraries.count > 0) {
        fail("--run cannot go with -l%s: the interpreter calls no machine code",
             options->libraries.items[0]);
    }
    if (options->ways & WAY_BARE || options->output || options->report) {
        fail("--run writes no file, so it cannot go with -o, --report or the way 'bare'");
    }
}

// The runtime stands for the C library, and macOS has its threads and `dlopen` in libSystem.
static void drop_implied_libraries(Options* options) {
    const char* implied = options->target->system->kind == MACOS ? " c m dl pthread " : " c m ";
    Strings named = options->libraries;
    options->libraries = (Strings){0};
    for (int index = 0; index < named.count; index++) {
        if (!strstr(implied, format(" %s ", named.items[index]))) {
            PUSH(options->libraries, named.items[index]);
        }
    }
}

static const uint64_t NO_ADDRESS = UINT64_MAX;

// What depends on several options.
static void complete(Options* options) {
    enum { MEMORY_OF_QEMU_VIRT = 0x40200000 }; // Past the 2 MiB where it puts its device tree.

    options->ways = options->ways != 0 ? options->ways : WAY_RELEASE;
    options->pipeline.verifies |= ((options->ways | own_ways()) & WAY_DEBUG) != 0;
    if (options->ways & WAY_BARE) {
        check_bare(options);
    } else if (options->bare_address != NO_ADDRESS) {
        fail("--base is only for the way 'bare'");
    }
    if (options->bare_address == NO_ADDRESS) {
        options->bare_address = MEMORY_OF_QEMU_VIRT;
    }
    if (options->report && options->output && strcmp(options->report, options->output) == 0) {
        fail("--report and -o name the same file");
    }
    if (options->specialised.count > 0 && !options->pipeline.optimizes) {
        fail("--specialise cannot go with -O0: only the passes find which arguments are constant");
    }
    drop_implied_libraries(options);
    if (options->goal == INTERPRET) {
        check_interpreted(options);
    } else if (options->program_arguments) {
        fail("arguments after '--' are only for --run");
    }
    if (options->plain_char != USUAL_CHAR) {
        Target* variant = NEW(Target);
        *variant = *options->target;
        variant->char_is_signed = options->plain_char == SIGNED_CHAR;
        options->target = variant;
    }
}

Options parse_options(int count, char** words) {
    Options options = {
        .target = host_target(), .bare_address = NO_ADDRESS, .pipeline = {.optimizes = true}};
    append_text(&options.macros, "");
    Arguments arguments = {.next = words + 1, .end = words + count};
    while (arguments.next < arguments.end) {
        arguments.current = *arguments.next++;
        if (is_flag(&arguments, "--")) {
            options.program_arguments = arguments.next;
            break;
        }
        if (arguments.current[0] != '-' || is_flag(&arguments, "-")) {
            add_source_path(&options,
                            is_flag(&arguments, "-") ? STANDARD_INPUT : arguments.current);
        } else if (!parse_goal(&options, &arguments) &&
                   !parse_option_with_value(&options, &arguments)) {
            parse_flag(&options, &arguments);
        }
    }
    if (options.sources.count == 0 && options.goal < SHOW_HELP) {
        fail("no input files; try --help");
    }
    complete(&options);
    return options;
}
