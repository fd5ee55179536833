#include "linker.h"

#include "../ir/builder.h"

#include <string.h>

// Returns what a use of the symbol really refers to. It may still be undefined.
static Symbol* bind_symbol(Linker* linker, Symbol* symbol) {
    symbol = behind_aliases(symbol);
    if (symbol->kind == SYMBOL_UNDEFINED && symbol->is_global) {
        supply_definition(&linker->libraries, symbol);
    }
    return behind_aliases(symbol);
}

static _Noreturn void report_undefined(const Options* options, const Symbol* symbol) {
    const char* advice = "";
    if (options->goal == INTERPRET) {
        advice = "; the interpreter has only ISO C and the plain POSIX calls on files";
    } else if (options->ways & WAY_BARE) {
        advice = "; a bare program has no system, and <bare.h> says what it must supply";
    } else if (options->target->system->kind != LINUX) {
        advice =
            format("; neither the runtime nor a library has it on %s", options->target->triple);
    }
    error_at(name_is(symbol->name, "main") ? 0 : symbol->location, "undefined reference to '%s'%s",
             symbol->name->text, advice);
}

static Symbol* reach(Linker* linker, Symbol* symbol) {
    symbol = bind_symbol(linker, symbol);
    if (symbol->kind == SYMBOL_UNDEFINED && !symbol->is_weak &&
        !linker->compilation->is_of_object) {
        report_undefined(linker->compilation->options, symbol);
    }
    if (!symbol->is_reached) {
        symbol->is_reached = true;
        PUSH(linker->image.symbols, symbol);
    }
    return symbol;
}

// Only inlining and specialising look into another function.
static bool needs_callees_first(const Options* options) {
    return options->pipeline.optimizes || options->specialised.count > 0;
}

// Adds the functions that this one names to `callees`.
static void bind_operands(Linker* linker, const Function* function, Symbols* callees) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                Value* operand = value->operands[index];
                if (operand->op != OP_SYMBOL) {
                    continue;
                }
                operand->symbol = bind_symbol(linker, operand->symbol);
                if (operand->symbol->function) {
                    PUSH(*callees, operand->symbol);
                }
            }
        }
    }
}

// Callees go first, so that they are as small as they will get when the caller considers inlining
// them. A function is on the stack twice: to push its callees, and then to be optimised.
static void optimize_from(Linker* linker, Symbol* root) {
    const PipelineOptions* options = &linker->compilation->options->pipeline;
    LIST(Keyed) stack = {0};
    PUSH(stack, ((Keyed){AS_WRITTEN, root->function}));
    while (stack.count > 0) {
        Keyed entry = POP(stack);
        Function* function = entry.item;
        if (entry.key == BEING_OPTIMIZED) {
            optimize_function(function, options);
        } else if (function->progress == AS_WRITTEN) {
            function->progress = BEING_OPTIMIZED;
            tidy_new_function(function, options);
            PUSH(stack, ((Keyed){BEING_OPTIMIZED, function}));
            Symbols callees = {0};
            if (needs_callees_first(linker->compilation->options)) {
                bind_operands(linker, function, &callees);
            }
            for (int index = 0; index < callees.count; index++) {
                PUSH(stack, ((Keyed){AS_WRITTEN, callees.items[index]->function}));
            }
        }
    }
}

// Only now, since optimising may have removed the last use of a name that nothing defines. A weak
// one is at 0, which code that is loaded high up could not reach by a distance.
static void reach_operands(Linker* linker, const Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                Value* operand = value->operands[index];
                if (operand->op != OP_SYMBOL) {
                    continue;
                }
                operand->symbol = reach(linker, operand->symbol);
                if (operand->symbol->kind == SYMBOL_UNDEFINED && operand->symbol->is_weak) {
                    value->operands[index] = constant(VALUE_I64, operand->integer);
                }
            }
        }
    }
}

static void reach_relocations(Linker* linker, Symbol* symbol) {
    for (int index = 0; index < symbol->relocations.count; index++) {
        Relocation* relocation = &symbol->relocations.items[index];
        relocation->target = reach(linker, relocation->target);
    }
}

static void generate(Linker* linker, Symbol* symbol) {
    const Options* options = linker->compilation->options;
    finish_function(symbol->function, &options->pipeline);
    if (options->goal != INTERPRET) {
        ArenaMark mark = mark_scratch();
        generate_code(linker->image.target, symbol->function, &options->pipeline);
        rewind_scratch(mark);
    }
}

// The start-up code runs through these. Each ends with a null.
static void define_function_list(const char* name, StartupFunctions functions, bool is_reversed) {
    sort_by_key(functions.items, functions.count);
    Symbol* list = define_table(name);
    for (int index = 0; index < functions.count; index++) {
        Symbol* function = functions.items[is_reversed ? functions.count - 1 - index : index].item;
        add_address(list, RELOCATE_ADDRESS, function);
    }
    list->size += 8;
}

// Windows fills only the cells. Where data holds an import's address, the start-up code adds it:
// this lists each such place with its cell.
static void list_import_uses(const Image* image, Symbol* list) {
    for (int index = 0; list->is_reached && index < image->symbols.count; index++) {
        Symbol* data = image->symbols.items[index];
        for (int place = 0; place < data->relocations.count; place++) {
            Relocation use = data->relocations.items[place];
            if (use.kind == RELOCATE_ADDRESS && use.target->kind == SYMBOL_IMPORT) {
                add_address(list, RELOCATE_ADDRESS, data);
                LAST(list->relocations).addend = use.offset;
                add_address(list, RELOCATE_CELL, use.target);
            }
        }
    }
    list->size += 8;
}

// Every program carries this.
static const char* identity_of(const Options* options) {
    return format("selfcc " SELFCC_VERSION ", target %s, way %s", options->target->triple,
                  name_of_ways(options->ways));
}

Linker start_linking(Compilation* compilation) {
    const Options* options = compilation->options;
    Linker linker = {compilation,
                     open_libraries(compilation),
                     {.target = options->target,
                      .identity = identity_of(options),
                      .lines = options->lines,
                      .is_bare = (options->ways & WAY_BARE) != 0,
                      .bare_address = options->bare_address}};
    for (int index = 0; index < linker.libraries.shared.count; index++) {
        PUSH(linker.image.libraries, linker.libraries.shared.items[index].name);
    }
    return linker;
}

// Windows, macOS and the interpreter call it as a function, so it can be written in C.
static const char* name_of_entry(const Options* options) {
    if (options->ways & WAY_BARE) {
        return "__reset";
    }
    bool is_called = options->target->system->kind != LINUX || options->goal == INTERPRET;
    return is_called ? "__selfcc_start" : "_start";
}

// Generating code destroys a function's IR, so it waits until no other could inline it.
static void compile_all_that_is_reached(Linker* linker) {
    const Symbols* symbols = &linker->image.symbols;
    bool waits = needs_callees_first(linker->compilation->options);
    int visited = 0;
    for (int generated = 0; generated < symbols->count; generated++) {
        for (; visited < (waits ? symbols->count : generated + 1); visited++) {
            Symbol* symbol = symbols->items[visited];
            if (symbol->function) {
                optimize_from(linker, symbol);
                specialise_calls_in(linker->compilation->specialiser, symbol->function);
                reach_operands(linker, symbol->function);
            }
            reach_relocations(linker, symbol);
        }
        if (symbols->items[generated]->function) {
            generate(linker, symbols->items[generated]);
            // The target may have added calls of the runtime.
            reach_relocations(linker, symbols->items[generated]);
        }
    }
}

// The specialiser may find any of them in a constant table, and takes only optimised ones.
static void optimize_every_function(Linker* linker) {
    const Symbols* defined = &linker->compilation->program.defined;
    for (int index = 0, written = defined->count; index < written; index++) {
        if (defined->items[index]->function) {
            optimize_from(linker, defined->items[index]);
        }
    }
}

void link_program(Linker* linker) {
    Image* image = &linker->image;
    const Program* program = &linker->compilation->program;
    define_function_list("__selfcc_constructors", program->constructors, false);
    define_function_list("__selfcc_destructors", program->destructors, true);
    Symbol* import_uses = define_table("__selfcc_import_uses");
    image->entry =
        reach(linker, global_symbol(name_of(name_of_entry(linker->compilation->options))));
    reach(linker, new_read_only_data("__selfcc_identity", image->identity,
                                     (int64_t)strlen(image->identity) + 1, 1));
    if (linker->compilation->options->specialised.count > 0) {
        optimize_every_function(linker);
    }
    compile_all_that_is_reached(linker);
    warn_of_unused_requests(linker->compilation->specialiser);
    list_import_uses(image, import_uses);
}

void link_object(Linker* linker, Symbols exports) {
    for (int index = 0; index < exports.count; index++) {
        reach(linker, exports.items[index]);
    }
    compile_all_that_is_reached(linker);
}

void compile_apart(Linker* linker, Symbol* function) {
    optimize_from(linker, function);
    bind_operands(linker, function->function, &(Symbols){0});
    generate(linker, function);
}
