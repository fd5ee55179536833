// A value that was computed already, in a block that dominates this one, is not computed again.
//
// Loads take part by having the state of memory as a hidden operand. That state is just a number:
// anything that may write gets a new one, and so does a block that has several predecessors.

#include "../ir/graph.h"
#include "passes.h"

typedef struct Known {
    Value* value;
    int memory_state;
    struct Known* next;
} Known;

typedef struct {
    Known** buckets;
    uint64_t bucket_count;
} KnownValues;

// Only the speed depends on this hash, so it may use addresses.
static uint64_t hash_of(const Value* value, int memory_state) {
    uint64_t hash =
        (uint64_t)value->op + 64 * ((uint64_t)value->integer + 977 * (uint64_t)memory_state);
    for (int index = 0; index < value->operand_count; index++) {
        const Value* operand = value->operands[index];
        uint64_t part = (uint64_t)operand->id + (uint64_t)operand->integer;
        if (is_blockless(operand)) {
            part += (uintptr_t)operand->symbol;
        }
        hash = (hash + part) * 0x9E3779B97F4A7C15U;
    }
    return hash >> 32;
}

static bool computes_the_same(const Value* left, const Value* right) {
    if (left->op != right->op || left->type != right->type || left->integer != right->integer ||
        left->condition != right->condition || left->width != right->width ||
        left->is_signed != right->is_signed) {
        return false;
    }
    for (int index = 0; index < left->operand_count; index++) {
        if (!is_same_value(left->operands[index], right->operands[index])) {
            return false;
        }
    }
    return true;
}

static void replace_or_remember(KnownValues* known_values, Value* value, int memory_state) {
    Known** bucket =
        &known_values->buckets[hash_of(value, memory_state) % known_values->bucket_count];
    for (Known* known = *bucket; known; known = known->next) {
        if (known->memory_state != memory_state || !computes_the_same(known->value, value)) {
            continue;
        }
        if (dominates(known->value->block, value->block)) {
            replace_value(value, known->value);
        } else {
            known->value = value;
        }
        return;
    }
    Known* known = SCRATCH(Known);
    *known = (Known){value, memory_state, *bucket};
    *bucket = known;
}

void number_values(Function* function) {
    Blocks order = find_dominators(function);
    KnownValues known_values = {.bucket_count = (uint64_t)function->value_count / 2 + 1};
    known_values.buckets = SCRATCH_ARRAY(Known*, known_values.bucket_count);
    int* final_states = SCRATCH_ARRAY(int, function->block_count);
    int state_count = 0;
    for (int rank = 0; rank < order.count; rank++) {
        Block* block = order.items[rank];
        int state = block->predecessors.count == 1 ? final_states[block->predecessors.items[0]->id]
                                                   : ++state_count;
        FOR_EACH_VALUE(value, block) {
            update_operands(value);
            if (is_pure(value)) {
                replace_or_remember(&known_values, value, 0);
            } else if (has_effects(value) && !is_terminator(value)) {
                state = ++state_count;
            } else if (value->op == OP_LOAD) {
                replace_or_remember(&known_values, value, state);
            }
        }
        final_states[block->id] = state;
    }
    remove_trivial_phis(function);
}
