#include "generalising.h"

#include "../base/diagnostics.h"
#include "../base/limits.h"
#include "dependences.h"

Generalising start_generalising(const Function* function, Value** arguments) {
    return (Generalising){.function = function,
                          .arguments = arguments,
                          .may_be_static = values_that_steer(function),
                          .walks_constants = SCRATCH_ARRAY(bool, function->value_count)};
}

void start_attempt(Generalising* generalising) {
    generalising->seen = SCRATCH(Tuples);
    generalising->value_counts = SCRATCH_ARRAY(int, generalising->function->value_count);
    generalising->has_changed = false;
}

static bool comes_from_static_argument(const Generalising* generalising, const Value* phi) {
    bool* is_source = SCRATCH_ARRAY(bool, generalising->function->value_count);
    mark_sources(phi, is_source);
    FOR_EACH_VALUE(value, generalising->function->blocks.items[0]) {
        if (value->op == OP_PARAMETER && is_source[value->id] &&
            generalising->arguments[value->integer]) {
            return true;
        }
    }
    return false;
}

// A phi has no place in the source, so this is the first in its block.
static Location location_near(const Value* value, const Function* function) {
    while (value && value->location == 0) {
        value = value->next;
    }
    return value ? value->location : function->symbol->location;
}

// An ordinary counter was never meant to be static, and is not worth a warning.
static void generalise(Generalising* generalising, const Value* phi) {
    generalising->may_be_static[phi->id] = false;
    generalising->has_changed = true;
    if (generalising->walks_constants[phi->id] || comes_from_static_argument(generalising, phi)) {
        warn_at(location_near(phi, generalising->function),
                "this part of '%s' stays general: a variable had %d static values here, and could "
                "have more",
                generalising->function->symbol->name->text, generalising->value_counts[phi->id]);
    }
}

bool keeps_static(Generalising* generalising, const Value* phi, Value* value) {
    if (!generalising->may_be_static[phi->id]) {
        return false;
    }
    Tuple* seen = find_tuple(generalising->seen, phi->id, &value, 1);
    if (!seen->meaning) {
        seen->meaning = value;
        generalising->value_counts[phi->id]++;
    }
    if (generalising->value_counts[phi->id] > MOST_STATIC_VALUES &&
        !generalising->walks_constants[phi->id]) {
        generalise(generalising, phi);
    }
    return generalising->may_be_static[phi->id];
}

// 0 if it does not multiply the code. Any other phi is blamed before one that walks constants.
static int64_t blame_for(const Generalising* generalising, const Value* phi) {
    int64_t count = generalising->value_counts[phi->id];
    if (!generalising->may_be_static[phi->id] || count < 2) {
        return 0;
    }
    return generalising->walks_constants[phi->id] ? count : count + INT32_MAX;
}

bool generalise_the_worst(Generalising* generalising) {
    const Value* worst = NULL;
    int64_t most_blame = 0;
    FOR_EACH_BLOCK(block, generalising->function) {
        for (const Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
            if (blame_for(generalising, phi) > most_blame) {
                worst = phi;
                most_blame = blame_for(generalising, phi);
            }
        }
    }
    if (worst) {
        generalise(generalising, worst);
    }
    return worst != NULL;
}
