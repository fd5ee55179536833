// An `int` that counts a loop's turns and indexes an array is extended to 64 bits in every turn.
// Since it may not overflow, it can as well have 64 bits from the start.

#include "../ir/loops.h"
#include "passes.h"

typedef struct {
    Function* function;
    int known_count;
    bool* is_extended; // By value id, as are the next two.
    Value** wide_forms;
    const Loop** loops;
} Widening;

static void widen_counter(Widening* widening, const Loop* loop, Value* phi) {
    Value* increment = increment_of(phi, loop);
    if (!increment || phi->type != VALUE_I32 || !increment->cannot_wrap ||
        !(widening->is_extended[phi->id] || widening->is_extended[increment->id])) {
        return;
    }
    Builder preheader = builder_before(widening->function, way_into(loop)->last);
    Value* start = widened(&preheader, operand_from(phi, preheader.block));
    Value* step = widened(&preheader, increment->operands[1]);
    Value* wide = new_counter(loop, start, step, increment);
    widening->wide_forms[phi->id] = wide;
    widening->wide_forms[increment->id] = operand_from(wide, loop->latch);
    widening->loops[phi->id] = loop;
    widening->loops[increment->id] = loop;
}

static Value* wide_form_of(const Widening* widening, const Value* value) {
    return is_blockless(value) || value->id >= widening->known_count
               ? NULL
               : widening->wide_forms[value->id];
}

// Extending keeps the order of two numbers, with their sign or without it.
static void widen_test(const Widening* widening, Value* branch, int side) {
    const Value* counter = branch->operands[side];
    Value* limit = branch->operands[!side];
    Value* wide = wide_form_of(widening, counter);
    const Loop* loop = wide ? widening->loops[counter->id] : NULL;
    if (wide && is_in_loop(branch->block, loop) && is_invariant(limit, loop)) {
        Builder preheader = builder_before(widening->function, way_into(loop)->last);
        Value* wide_limit = wide_form_of(widening, limit);
        branch->operands[side] = wide;
        branch->operands[!side] = wide_limit ? wide_limit : widened(&preheader, limit);
    }
}

static void use_wide_forms(const Widening* widening, Value* value) {
    if (is_sign_extension(value) && wide_form_of(widening, value->operands[0])) {
        replace_value(value, wide_form_of(widening, value->operands[0]));
    } else if (value->op == OP_BRANCH) {
        widen_test(widening, value, 0);
        widen_test(widening, value, 1);
    }
}

// What still wants 32 bits takes the low ones.
static void drop_narrow_form(const Widening* widening, Value* narrow) {
    Value* wide = wide_form_of(widening, narrow);
    Builder builder = builder_before(
        widening->function, narrow->op == OP_PHI ? first_after_phis(narrow->block) : narrow);
    replace_value(narrow, emit_unary(&builder, OP_TRUNCATE, VALUE_I32, wide));
}

static bool* find_extended_values(const Function* function) {
    bool* is_extended = SCRATCH_ARRAY(bool, function->value_count);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (block->loop && is_sign_extension(value) && !is_blockless(value->operands[0])) {
                is_extended[value->operands[0]->id] = true;
            }
        }
    }
    return is_extended;
}

void widen_counters(Function* function) {
    Loops loops = find_loops_with_preheaders(function);
    if (loops.count == 0) {
        return;
    }
    Widening widening = {function, function->value_count, find_extended_values(function),
                         SCRATCH_ARRAY(Value*, function->value_count),
                         SCRATCH_ARRAY(const Loop*, function->value_count)};
    for (int index = 0; index < loops.count; index++) {
        const Loop* loop = loops.items[index];
        for (Value* phi = loop->header->first; way_into(loop) && phi->op == OP_PHI;
             phi = phi->next) {
            widen_counter(&widening, loop, phi);
        }
    }
    Values narrow_forms = {0};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            use_wide_forms(&widening, value);
            if (wide_form_of(&widening, value)) {
                PUSH_SCRATCH(narrow_forms, value);
            }
        }
    }
    for (int index = 0; index < narrow_forms.count; index++) {
        drop_narrow_form(&widening, narrow_forms.items[index]);
    }
    update_all_operands(function);
}
