#include "pipeline.h"

#include "../base/diagnostics.h"
#include "../ir/graph.h"
#include "../ir/verify.h"
#include "passes.h"

#include <string.h>

typedef struct {
    const char* name;
    void (*run)(Function* function);
    bool is_for_loops; // A function without any is spared it.
} Pass;

// These make a function smaller and plainer, for its callers and the specialiser too.
static const Pass early_passes[] = {
    {"inline", inline_calls},
    {"fold", fold},
    {"library-calls", expand_library_calls},
    {"member-arrays", separate_member_arrays},
    {"slots", promote_slots},
    {"control-flow", simplify_control_flow},
    {"redundant-loads", remove_redundant_loads},
    {"value-numbering", number_values},
    {"fold", fold},
    {"dead-code", remove_dead_code},
    {"jump-threading", thread_jumps},
    {"tail-recursion", loop_tail_recursion},
    {"control-flow", simplify_control_flow},
};

// These suit it to a processor, once nothing will copy it any more.
static const Pass late_passes[] = {
    {"recursion", inline_recursion},
    {"loop-rotation", rotate_loops, .is_for_loops = true},
    {"division", replace_divisions},
    {"offsets", gather_offsets},
    {"fold", fold},
    {"byte-loads", combine_byte_loads},
    {"value-numbering", number_values},
    {"dead-stores", remove_dead_stores},
    {"dead-code", remove_dead_code},
    {"selects", form_selects},
    {"control-flow", simplify_control_flow},
    {"invariants", move_invariants, .is_for_loops = true},
    {"strength-reduction", reduce_strength, .is_for_loops = true},
    {"widening", widen_counters, .is_for_loops = true},
    {"increments", delay_increments},
    {"layout", lay_out_blocks},
};

// `generate_code` does these.
static const char* const machine_passes[] = {"addresses", "pairs",    "constants",   "tail-calls",
                                             "splitting", "dispatch", "short-jumps", NULL};

const char* name_of_pass(int index) {
    if (index < COUNT_OF(early_passes)) {
        return early_passes[index].name;
    }
    index -= COUNT_OF(early_passes);
    return index < COUNT_OF(late_passes) ? late_passes[index].name
                                         : machine_passes[index - COUNT_OF(late_passes)];
}

bool is_optional_pass(const char* name) {
    int index = 0;
    while (name_of_pass(index) && strcmp(name_of_pass(index), name) != 0) {
        index++;
    }
    return name_of_pass(index) != NULL;
}

bool is_enabled(const PipelineOptions* options, const char* pass) {
    for (int index = 0; index < options->disabled_passes.count; index++) {
        if (strcmp(options->disabled_passes.items[index], pass) == 0) {
            return false;
        }
    }
    return options->optimizes;
}

void show_step(const PipelineOptions* options, const Function* function, const char* pass) {
    if (options->observer) {
        options->observer(function, pass);
    }
}

static void run_pass(const Pass* pass, Function* function, const PipelineOptions* options) {
    ArenaMark mark = mark_scratch();
    pass->run(function);
    const char* flaw = options->verifies ? find_flaw(function) : NULL;
    if (flaw) {
        internal_error("in '%s', after the pass %s: %s", function->symbol->name->text, pass->name,
                       flaw);
    }
    show_step(options, function, pass->name);
    rewind_scratch(mark);
}

static void tidy(Function* function) {
    remove_unreachable_blocks(function);
    remove_trivial_phis(function);
}

void tidy_new_function(Function* function, const PipelineOptions* options) {
    run_pass(&(Pass){"tidy", tidy}, function, options);
}

static void run_passes(const Pass* passes, int count, Function* function,
                       const PipelineOptions* options, bool has_loops) {
    for (const Pass* pass = passes; pass < passes + count; pass++) {
        if ((has_loops || !pass->is_for_loops) && is_enabled(options, pass->name)) {
            run_pass(pass, function, options);
        }
    }
}

void optimize_function(Function* function, const PipelineOptions* options) {
    ArenaMark mark = mark_scratch();
    if (options->optimizes) {
        run_passes(early_passes, COUNT_OF(early_passes), function, options, true);
        measure_function(function);
    }
    function->progress = OPTIMIZED;
    rewind_scratch(mark);
}

void finish_function(Function* function, const PipelineOptions* options) {
    ArenaMark mark = mark_scratch();
    if (options->optimizes) {
        run_passes(late_passes, COUNT_OF(late_passes), function, options, has_cycle(function));
    }
    function->progress = FINISHED;
    rewind_scratch(mark);
}
