#include "specialiser.h"

#include "../base/diagnostics.h"
#include "../base/limits.h"
#include "../ir/builder.h"
#include "known_values.h"
#include "unfolding.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHOSEN_ARGUMENTS = 64 };

static const uint64_t ALL_ARGUMENTS = UINT64_MAX;

typedef struct {
    Value** arguments; // Null where one is dynamic.
    Symbol* symbol;    // The original, if it could not be unfolded.
} Residual;

// A function of the program that is requested, or that a residual one calls.
typedef struct {
    Symbol* symbol;
    bool is_requested;
    bool is_exhausted;
    uint64_t chosen_arguments; // A bit for each that may be static.
    LIST(Residual) residuals;
} Original;

struct Specialiser {
    Program* program;
    LIST(Original*) originals;
    LIST(Function*) unvisited; // Residual functions whose own calls are still to be looked at.
    int64_t value_count;       // Of all that was unfolded, kept or not.
};

Specialiser* new_specialiser(Program* program) {
    Specialiser* specialiser = NEW(Specialiser);
    specialiser->program = program;
    return specialiser;
}

static Original* find_original(const Specialiser* specialiser, const Symbol* symbol) {
    for (int index = 0; index < specialiser->originals.count; index++) {
        if (specialiser->originals.items[index]->symbol == symbol) {
            return specialiser->originals.items[index];
        }
    }
    return NULL;
}

static Original* original_for(Specialiser* specialiser, Symbol* symbol) {
    Original* original = find_original(specialiser, symbol);
    if (!original) {
        original = NEW(Original);
        *original = (Original){.symbol = symbol, .chosen_arguments = ALL_ARGUMENTS};
        PUSH(specialiser->originals, original);
    }
    return original;
}

static bool can_be_unfolded(const Function* function) {
    return !function->signature->is_variadic && !function->calls_setjmp;
}

// `list` starts at the colon.
static uint64_t parse_positions(const char* list, const Symbol* symbol) {
    int count = (int)smaller(symbol->function->signature->arguments.count, MOST_CHOSEN_ARGUMENTS);
    uint64_t chosen = 0;
    while (*list) {
        char* end;
        long position = strtol(list + 1, &end, 10);
        if (position < 1 || position > count || (*end != ',' && *end != '\0')) {
            fail("--specialise: the arguments of '%s' are numbered from 1 to %d, with commas "
                 "between",
                 symbol->name->text, count);
        }
        chosen |= (uint64_t)1 << (position - 1);
        list = end;
    }
    return chosen;
}

void request_specialising(Specialiser* specialiser, const char* request) {
    const char* positions = request + strcspn(request, ":");
    const char* name = format("%.*s", (int)(positions - request), request);
    const Symbols* defined = &specialiser->program->defined;
    bool is_found = false;
    for (int index = 0; index < defined->count; index++) {
        Symbol* symbol = defined->items[index];
        if (!symbol->function || !name_is(symbol->name, name)) {
            continue;
        }
        if (!can_be_unfolded(symbol->function)) {
            refuse(symbol->location, "specialising a function that is variadic or calls 'setjmp'");
        }
        Original* original = original_for(specialiser, symbol);
        original->is_requested = true;
        original->chosen_arguments =
            *positions ? parse_positions(positions, symbol) : ALL_ARGUMENTS;
        symbol->function->must_not_be_inlined = true;
        is_found = true;
    }
    if (!is_found) {
        fail("--specialise: the sources define no function '%s'", name);
    }
}

// Null if none is static.
static Value** static_arguments_of(const Value* call, const Original* original) {
    const Signature* signature = original->symbol->function->signature;
    int count = (int)smaller(signature->arguments.count, call->signature->arguments.count);
    Value** arguments = NEW_ARRAY(Value*, signature->arguments.count);
    bool has_any = false;
    for (int index = 0; index < count && index < MOST_CHOSEN_ARGUMENTS; index++) {
        Value* argument = call->operands[1 + index];
        Passing passing = signature->arguments.items[index];
        if (original->chosen_arguments >> index & 1 && !passing.aggregate &&
            passing.type == argument->type && says_what_it_holds(argument)) {
            arguments[index] = argument;
            has_any = true;
        }
    }
    return has_any ? arguments : NULL;
}

static Symbol* define_residual(Specialiser* specialiser, const Original* original,
                               Function* function) {
    const Symbol* general = original->symbol;
    Symbol* symbol = new_local_symbol(
        name_of(format("%s.%d", general->name->text, original->residuals.count + 1)));
    symbol->kind = SYMBOL_CODE;
    symbol->location = general->location;
    symbol->alignment = general->alignment;
    symbol->function = function;
    function->symbol = symbol;
    PUSH(specialiser->program->defined, symbol);
    PUSH(specialiser->unvisited, function);
    return symbol;
}

static Symbol* residual_for(Specialiser* specialiser, Original* original, Value** arguments,
                            Location call) {
    Symbol* general = original->symbol;
    for (int index = 0; index < original->residuals.count; index++) {
        Residual residual = original->residuals.items[index];
        if (are_same_values(residual.arguments, arguments,
                            general->function->signature->arguments.count)) {
            return residual.symbol;
        }
    }
    if (original->residuals.count == MOST_RESIDUALS ||
        specialiser->value_count > MOST_RESIDUAL_VALUES) {
        if (!original->is_exhausted) {
            warn_at(call,
                    "this call stays general: '%s' has %d residual copies, and the budget is spent",
                    general->name->text, original->residuals.count);
        }
        original->is_exhausted = true;
        return general;
    }
    Function* function = unfold(general->function, arguments, &specialiser->value_count);
    Symbol* symbol = function ? define_residual(specialiser, original, function) : general;
    PUSH(original->residuals, ((Residual){arguments, symbol}));
    return symbol;
}

// Null unless it names an optimised function of the program's own.
static Symbol* callee_of(const Value* value) {
    if (value->op != OP_CALL || !is_direct_call(value)) {
        return NULL;
    }
    Symbol* callee = behind_aliases(value->operands[0]->symbol);
    bool is_suitable = callee->function && callee->function->progress == OPTIMIZED &&
                       can_be_unfolded(callee->function) && !callee->function->is_of_runtime;
    return is_suitable ? callee : NULL;
}

// A residual function passes on what it knows to any callee.
static void redirect_calls(Specialiser* specialiser, const Function* function, bool is_residual) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            Symbol* callee = callee_of(value);
            if (!callee) {
                continue;
            }
            Original* original = is_residual ? original_for(specialiser, callee)
                                             : find_original(specialiser, callee);
            if (!original || !(original->is_requested || is_residual)) {
                continue;
            }
            Value** arguments = static_arguments_of(value, original);
            if (arguments) {
                value->operands[0] =
                    symbol_address(residual_for(specialiser, original, arguments, value->location));
            }
        }
    }
}

void specialise_calls_in(Specialiser* specialiser, Function* function) {
    if (specialiser->originals.count == 0) {
        return;
    }
    redirect_calls(specialiser, function, false);
    while (specialiser->unvisited.count > 0) {
        redirect_calls(specialiser, POP(specialiser->unvisited), true);
    }
}

void warn_of_unused_requests(const Specialiser* specialiser) {
    for (int index = 0; index < specialiser->originals.count; index++) {
        const Original* original = specialiser->originals.items[index];
        if (original->is_requested && original->residuals.count == 0 && !original->is_exhausted) {
            warn_at(original->symbol->location,
                    "'%s' is not specialised: no call gives it a constant, or the address of "
                    "constant data",
                    original->symbol->name->text);
        }
    }
}
