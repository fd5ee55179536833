#include "pipeline.h"

#include "../base/diagnostics.h"
#include "../ir/verify.h"
#include "passes.h"

#include <string.h>

typedef struct {
    const char* name;
    void (*run)(Function* function);
} Pass;

static const Pass optional_passes[] = {
    {"inline", inline_small_calls},
    {"fold", fold},
    {"control-flow", simplify_control_flow},
    {"value-numbering", number_values},
    {"fold", fold},
    {"division", replace_divisions},
    {"dead-code", remove_dead_code},
    {"control-flow", simplify_control_flow},
    {"increments", delay_increments},
    {"layout", move_rare_blocks_last},
};

bool is_optional_pass(const char* name) {
    for (int index = 0; index < COUNT_OF(optional_passes); index++) {
        if (strcmp(optional_passes[index].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_disabled(const Pass* pass, const PipelineOptions* options) {
    for (int index = 0; index < options->disabled_passes.count; index++) {
        if (strcmp(options->disabled_passes.items[index], pass->name) == 0) {
            return true;
        }
    }
    return false;
}

static void run_pass(const Pass* pass, Function* function, const PipelineOptions* options) {
    ScratchMark mark = mark_scratch();
    pass->run(function);
    const char* flaw = options->verifies ? find_flaw(function) : NULL;
    if (flaw) {
        internal_error("in '%s', after the pass %s: %s", function->symbol->name->text, pass->name,
                       flaw);
    }
    if (options->observer) {
        options->observer(function, pass->name);
    }
    rewind_scratch(mark);
}

static void tidy(Function* function) {
    remove_unreachable_blocks(function);
    remove_trivial_phis(function);
}

void tidy_new_function(Function* function, const PipelineOptions* options) {
    run_pass(&(Pass){"tidy", tidy}, function, options);
}

void optimize_function(Function* function, const PipelineOptions* options) {
    for (int index = 0; options->optimizes && index < COUNT_OF(optional_passes); index++) {
        if (!is_disabled(&optional_passes[index], options)) {
            run_pass(&optional_passes[index], function, options);
        }
    }
}
