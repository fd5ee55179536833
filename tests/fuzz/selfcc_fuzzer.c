// libFuzzer's entry: any bytes must give a diagnostic, or IR that is valid through every pass and
// becomes machine code.

#include "../../native/selfcc/driver/compilation.h"

static void compile_bytes(const uint8_t* bytes, size_t size) {
    static Options options = {
        .ways = WAY_RELEASE, .macros = {""}, .pipeline = {.optimizes = true, .verifies = true}};
    options.target = &targets[size % TARGET_COUNT];
    Compilation* compilation = start_compilation(&options);
    compile_source(compilation, add_source("input.c", (const char*)bytes, size));
    const Symbols* symbols = &compilation->program.defined;
    for (int index = 0; index < symbols->count; index++) {
        Function* function = symbols->items[index]->function;
        if (function) {
            tidy_new_function(function, &options.pipeline);
            optimize_function(function, &options.pipeline);
        }
    }
    for (int index = 0; index < symbols->count; index++) {
        if (symbols->items[index]->function) {
            finish_function(symbols->items[index]->function, &options.pipeline);
            generate_code(options.target, symbols->items[index]->function, &options.pipeline);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static jmp_buf error_exit;
    start_diagnostics(stderr, &error_exit);
    if (setjmp(error_exit) == 0) {
        compile_bytes(bytes, size);
    }
    end_compilation();
    return 0;
}
