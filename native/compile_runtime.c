// compile-runtime OUTPUT.c
// A step of the build. It writes the runtime's objects for every target as `carried_objects`; see
// selfcc/driver/runtime_objects.h.

#include "selfcc/driver/runtime_objects.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void write_literal(FILE* output, Bytes bytes) {
    enum { BYTES_PER_LINE = 24 };

    fputs("\"", output);
    for (size_t index = 0; index < bytes.size; index++) {
        fprintf(output, "%s\\%o", index % BYTES_PER_LINE == 0 ? "\"\n\"" : "",
                (unsigned char)bytes.data[index]);
    }
    fputs("\"", output);
}

static void write_objects(FILE* output, const Target* target) {
    Options options = {
        .target = target, .ways = WAY_RELEASE, .macros = {""}, .pipeline = {.verifies = true}};
    Libraries libraries = open_libraries(start_compilation(&options));
    for (int index = 0; index < libraries.sources.count; index++) {
        const RuntimeFile* file = libraries.sources.items[index];
        fprintf(output, "{\"%s\", \"%s\", ", target->triple, file->path);
        write_literal(output, compile_object(&libraries, file));
        fputs("},\n", output);
    }
    end_compilation();
}

int main(int count, char** arguments) {
    static jmp_buf error_exit;
    start_diagnostics(stderr, &error_exit);
    if (setjmp(error_exit) != 0) {
        return EXIT_FAILURE;
    }
    if (count != 2) {
        fail("usage: compile-runtime OUTPUT.c");
    }
    FILE* output = fopen(arguments[1], "w");
    if (!output) {
        fail("cannot write %s: %s", arguments[1], strerror(errno));
    }
    fputs("#include \"selfcc/driver/runtime_objects.h\"\n"
          "const CarriedObject carried_objects[] = {\n",
          output);
    for (int index = 0; index < TARGET_COUNT; index++) {
        write_objects(output, &targets[index]);
    }
    fputs("{NULL}};\n", output);
    if (ferror(output) || fclose(output) != 0) {
        fail("cannot write %s: %s", arguments[1], strerror(errno));
    }
    return EXIT_SUCCESS;
}
