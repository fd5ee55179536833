// The steps from a finished function's IR to its code.

#include "../ir/frequencies.h"
#include "../opt/passes.h"
#include "emitter.h"

static bool sends_or_gets_aggregates(const Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (is_call(value) && passes_aggregates(value->signature)) {
                return true;
            }
        }
    }
    return passes_aggregates(function->signature);
}

// Returns its loops.
static Loops improve_lowered_function(Emitter* emitter) {
    Function* function = emitter->function;
    const PipelineOptions* options = emitter->options;
    // Only now is it known which structs travel in registers.
    if (is_enabled(options, "slots") && function->slot_count > 0 &&
        sends_or_gets_aggregates(function)) {
        promote_slots(function);
        fold(function);
        show_step(options, function, "slots");
    }
    if (is_enabled(options, "addresses")) {
        select_addresses(function, emitter->target->processor);
        show_step(options, function, "addresses");
    }
    if (is_enabled(options, "pairs")) {
        form_pairs(function, emitter->target->processor);
        show_step(options, function, "pairs");
    }
    Loops loops = estimate_frequencies(function);
    if (is_enabled(options, "constants")) {
        hold_constants(function, loops, emitter->target->processor);
        show_step(options, function, "constants");
    }
    if (is_enabled(options, "tail-calls")) {
        mark_tail_calls(function, emitter->target);
        show_step(options, function, "tail-calls");
    }
    return loops;
}

void generate_code(const Target* target, Function* function, const PipelineOptions* options) {
    Emitter emitter = {.target = target, .function = function, .options = options};
    if (target->processor->prepare) {
        target->processor->prepare(function);
    }
    emitter.frame = lower_calling_convention(function, target->abi);
    bool may_split = false;
    if (options->optimizes) {
        show_step(options, function, "calling-convention");
        may_split = improve_lowered_function(&emitter).count > 0 && !function->calls_setjmp &&
                    is_enabled(options, "splitting");
    } else {
        FOR_EACH_BLOCK(block, function) {
            block->frequency = ENTRY_FREQUENCY;
        }
    }
    emitter.allocation = allocate_registers(function, target->abi->registers, may_split);
    target->processor->emit_function(&emitter);
}
