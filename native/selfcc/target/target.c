#include "target.h"

#include "../arm64/arm64.h"
#include "../base/diagnostics.h"
#include "../x86/x86.h"

#include <ctype.h>
#include <string.h>

static const System linux_system = {LINUX, "linux", "__ELF__ __LP64__ _LP64", 8, 4};
static const System windows_system = {WINDOWS, "windows", "_WIN32 _WIN64", 4, 2};
static const System macos_system = {MACOS, "macos", "__APPLE__ __MACH__ __LP64__ _LP64", 8, 4};

const Target targets[TARGET_COUNT] = {
    {"x86_64-linux-gnu", &x86_64, &linux_system, &system_v_abi, .char_is_signed = true,
     .wchar_is_signed = true, .long_double = VALUE_F80, .define_primitive = define_x86_primitive},
    {"aarch64-linux-gnu", &arm64, &linux_system, &standard_arm64_abi, .long_double = VALUE_F128,
     .bit_fields = UNNAMED_BIT_FIELDS_ALIGN, .define_primitive = define_arm64_primitive},
    {"x86_64-windows", &x86_64, &windows_system, &windows_x64_abi, .char_is_signed = true,
     .long_double = VALUE_F80, .bit_fields = BIT_FIELDS_FILL_UNITS,
     .define_primitive = define_x86_primitive},
    {"aarch64-windows", &arm64, &windows_system, &windows_arm64_abi, .char_is_signed = true,
     .long_double = VALUE_F64, .bit_fields = BIT_FIELDS_FILL_UNITS,
     .define_primitive = define_arm64_primitive},
    {"x86_64-apple-darwin", &x86_64, &macos_system, &system_v_abi, .char_is_signed = true,
     .wchar_is_signed = true, .long_double = VALUE_F80, .define_primitive = define_x86_primitive},
    {"arm64-apple-darwin", &arm64, &macos_system, &apple_arm64_abi, .char_is_signed = true,
     .wchar_is_signed = true, .long_double = VALUE_F64, .define_primitive = define_arm64_primitive},
};

static const Target* target_for(const Processor* processor, const System* system) {
    for (int index = 0; index < TARGET_COUNT; index++) {
        if (targets[index].processor == processor && targets[index].system == system) {
            return &targets[index];
        }
    }
    return NULL;
}

// A word of a triple may end in a version, as `darwin23.1` does. The choices are between spaces.
static bool is_one_of(const char* word, const char* choices) {
    int length = (int)strlen(word);
    bool is_listed = strstr(choices, format(" %s ", word)) != NULL;
    while (length > 0 && strchr("0123456789.", word[length - 1])) {
        length--;
    }
    return is_listed || strstr(choices, format(" %.*s* ", length, word));
}

// processor ("-" vendor)? "-" system ("-" environment)?
static const Target* target_spelled(char* spelling) {
    static const struct {
        const System* system;
        const char* names;
        const char* other_words;
    } systems[] = {{&linux_system, " linux ", " pc unknown gnu "},
                   {&windows_system, " windows win32 win64 mingw32 ", " pc unknown w64 gnu msvc* "},
                   {&macos_system, " darwin* macos* macosx* ", " apple unknown none "}};

    LIST(const char*) words = {0};
    for (char* word = strtok(spelling, "-"); word; word = strtok(NULL, "-")) {
        PUSH(words, word);
    }
    const char* first = words.count > 0 ? words.items[0] : "";
    const Processor* processor = is_one_of(first, " x86_64 amd64 x64 ") ? &x86_64 : NULL;
    processor = is_one_of(first, " aarch64 arm64 ") ? &arm64 : processor;
    for (int index = 0; index < COUNT_OF(systems); index++) {
        int names = 0;
        int others = 0;
        for (int word = 1; word < words.count; word++) {
            names += is_one_of(words.items[word], systems[index].names);
            others += is_one_of(words.items[word], systems[index].other_words);
        }
        if (names == 1 && 1 + names + others == words.count) {
            return target_for(processor, systems[index].system);
        }
    }
    return NULL;
}

const Target* find_target(const char* triple) {
    Bytes spelling = {0};
    append_text(&spelling, triple);
    for (char* letter = spelling.data; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    const Target* target = target_spelled(spelling.data);
    if (target) {
        return target;
    }
    Bytes known = {0};
    for (int index = 0; index < TARGET_COUNT; index++) {
        append_format(&known, "%s%s", index == 0 ? "" : ", ", targets[index].triple);
    }
    fail("unknown target '%s'; the known ones are %s", triple, known.data);
}

const Target* host_target(void) {
#ifdef __aarch64__
    const Processor* processor = &arm64;
#else
    const Processor* processor = &x86_64;
#endif
#if defined _WIN32
    return target_for(processor, &windows_system);
#elif defined __APPLE__
    return target_for(processor, &macos_system);
#else
    return target_for(processor, &linux_system);
#endif
}

static void define_each(Bytes* directives, const char* names) {
    while (*names) {
        int length = (int)strcspn(names, " ");
        append_format(directives, "#define %.*s 1\n", length, names);
        names += length + (names[length] == ' ');
    }
}

// The runtime's predefined.h derives the rest from these.
const char* macros_of_target(const Target* target) {
    Bytes directives = {0};
    define_each(&directives, target->processor->macros);
    define_each(&directives, target->system->macros);
    define_each(&directives, target->char_is_signed ? "" : "__CHAR_UNSIGNED__");
    return directives.data;
}
