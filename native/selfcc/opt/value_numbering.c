// A value that was computed already, in a block that dominates this one, is not computed again.

#include "../ir/graph.h"
#include "passes.h"

typedef struct Known {
    Value* value;
    struct Known* next;
} Known;

typedef struct {
    Known** buckets;
    uint64_t bucket_count;
} KnownValues;

// The table has one entry for each computation, in whichever bucket. So only the speed depends on
// this hash, and it may use addresses.
static uint64_t hash_of(const Value* value) {
    uint64_t hash = value->op;
    for (int index = 0; index < value->operand_count; index++) {
        const Value* operand = value->operands[index];
        uint64_t part = is_blockless(operand)
                            ? (uintptr_t)operand->symbol + (uint64_t)operand->integer
                            : (uintptr_t)operand;
        hash = (hash + part) * 0x9E3779B97F4A7C15U;
    }
    return hash >> 32;
}

static bool computes_the_same(const Value* left, const Value* right) {
    if (!is_same_operation(left, right)) {
        return false;
    }
    for (int index = 0; index < left->operand_count; index++) {
        if (!is_same_value(left->operands[index], right->operands[index])) {
            return false;
        }
    }
    return true;
}

static void replace_or_remember(KnownValues* known_values, Value* value) {
    Known** bucket = &known_values->buckets[hash_of(value) * known_values->bucket_count >> 32];
    for (Known* known = *bucket; known; known = known->next) {
        if (!computes_the_same(known->value, value)) {
            continue;
        }
        if (dominates(known->value->block, value->block)) {
            // It keeps only the promises that both make.
            known->value->cannot_wrap &= value->cannot_wrap;
            known->value->integer = known->value->integer == value->integer ? value->integer : 0;
            replace_value(value, known->value);
        } else {
            known->value = value;
        }
        return;
    }
    Known* known = SCRATCH(Known);
    *known = (Known){value, *bucket};
    *bucket = known;
}

void number_values(Function* function) {
    Blocks order = find_dominators(function);
    KnownValues known_values = {.bucket_count = (uint64_t)function->value_count / 2 + 1};
    known_values.buckets = SCRATCH_ARRAY(Known*, known_values.bucket_count);
    for (int rank = 0; rank < order.count; rank++) {
        FOR_EACH_VALUE(value, order.items[rank]) {
            update_operands(value);
            if (is_pure(value)) {
                replace_or_remember(&known_values, value);
            }
        }
    }
    update_phi_operands(function);
}
