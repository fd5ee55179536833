#include "linker.h"

#include "libraries.h"

typedef struct {
    Compilation* compilation;
    Libraries libraries;
    Image image;
} Linker;

// Returns what a use of the symbol really refers to. It may still be undefined.
static Symbol* bind_symbol(Linker* linker, Symbol* symbol) {
    symbol = behind_aliases(symbol);
    if (symbol->kind == SYMBOL_UNDEFINED && symbol->is_global) {
        supply_definition(&linker->libraries, symbol);
    }
    return behind_aliases(symbol);
}

static Symbol* reach(Linker* linker, Symbol* symbol) {
    symbol = bind_symbol(linker, symbol);
    if (symbol->kind == SYMBOL_UNDEFINED && !symbol->is_weak) {
        error_at(name_is(symbol->name, "main") ? 0 : symbol->location,
                 "undefined reference to '%s'", symbol->name->text);
    }
    if (!symbol->is_reached) {
        symbol->is_reached = true;
        PUSH(linker->image.symbols, symbol);
    }
    return symbol;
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
            function->progress = OPTIMIZED;
        } else if (function->progress == AS_WRITTEN) {
            function->progress = BEING_OPTIMIZED;
            tidy_new_function(function, options);
            PUSH(stack, ((Keyed){BEING_OPTIMIZED, function}));
            Symbols callees = {0};
            bind_operands(linker, function, &callees);
            for (int index = 0; index < callees.count; index++) {
                PUSH(stack, ((Keyed){AS_WRITTEN, callees.items[index]->function}));
            }
        }
    }
}

// Only now, since optimising may have removed the last use of a name that nothing defines.
static void reach_operands(Linker* linker, const Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                if (value->operands[index]->op == OP_SYMBOL) {
                    reach(linker, value->operands[index]->symbol);
                }
            }
            const Value* callee = value->op == OP_CALL ? value->operands[0] : NULL;
            if (callee && callee->op == OP_SYMBOL && callee->integer == 0 &&
                callee->symbol->kind == SYMBOL_IMPORT) {
                value->op = OP_CALL_EXTERNAL;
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
    ScratchMark mark = mark_scratch();
    symbol->function->progress = GENERATED;
    linker->image.target->generate_code(symbol->function);
    rewind_scratch(mark);
    // The target may have added calls of the runtime.
    reach_relocations(linker, symbol);
}

// The start-up code runs through these. Each ends with a null.
static void define_function_list(const char* name, StartupFunctions functions, bool is_reversed) {
    sort_by_key(functions.items, functions.count);
    Symbol* list = global_symbol(name_of(name));
    *list = (Symbol){.name = list->name,
                     .kind = SYMBOL_DATA,
                     .is_read_only = true,
                     .size = 8 * ((int64_t)functions.count + 1),
                     .alignment = 8};
    for (int index = 0; index < functions.count; index++) {
        Symbol* function = functions.items[is_reversed ? functions.count - 1 - index : index].item;
        PUSH(list->relocations, ((Relocation){RELOCATE_ADDRESS, 8 * (int64_t)index, function, 0}));
    }
}

Image link_program(Compilation* compilation) {
    Linker linker = {
        compilation, open_libraries(compilation), {.target = compilation->options->target}};
    for (int index = 0; index < linker.libraries.shared.count; index++) {
        PUSH(linker.image.libraries, linker.libraries.shared.items[index].soname);
    }
    define_function_list("__selfcc_constructors", compilation->program.constructors, false);
    define_function_list("__selfcc_destructors", compilation->program.destructors, true);
    linker.image.entry = reach(&linker, global_symbol(name_of("_start")));

    // Generating code destroys a function's IR, so it waits until no other could inline it.
    const Symbols* symbols = &linker.image.symbols;
    int visited = 0;
    for (int generated = 0; generated < symbols->count; generated++) {
        for (; visited < symbols->count; visited++) {
            Symbol* symbol = symbols->items[visited];
            if (symbol->function) {
                optimize_from(&linker, symbol);
                reach_operands(&linker, symbol->function);
            }
            reach_relocations(&linker, symbol);
        }
        if (symbols->items[generated]->function) {
            generate(&linker, symbols->items[generated]);
        }
    }
    return linker.image;
}
