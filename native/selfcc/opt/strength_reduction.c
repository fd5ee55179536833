// In `for (k = 0; k < n; k++) use(a[k * n + j])`, the address grows by the same amount in each
// turn. So it can be a variable of its own, and one addition does for the product, the sums and the
// extension. A value like that is *linear*: it is `start + step * turn`.

#include "../ir/loops.h"
#include "passes.h"

enum { MOST_NEW_VARIABLES = 5, DEEPEST_EXPRESSION = 16 };

typedef struct {
    int depth;      // Of its expression; 0 if it is not linear.
    bool is_costly; // It takes more than an addressing mode gives for free.
    // As I64, in the preheader. They are made when they are needed.
    Value* start;
    Value* step;
} Progression;

typedef struct {
    Loop* loop;
    Builder preheader;
    Progression* progressions; // By value id.
    int known_count;
} Reduction;

// Null for an invariant, or a value that this pass has made.
static Progression* progression_of(const Reduction* reduction, const Value* value) {
    return is_invariant(value, reduction->loop) || value->id >= reduction->known_count
               ? NULL
               : &reduction->progressions[value->id];
}

static bool is_linear(const Reduction* reduction, const Value* value) {
    const Progression* progression = progression_of(reduction, value);
    return progression && progression->depth > 0;
}

// An I32 is reckoned in 64 bits, which gives the same only if it never wraps.
static bool is_exact(const Value* value) {
    return value->type == VALUE_I64 || (value->type == VALUE_I32 && value->cannot_wrap);
}

static bool keeps_linear(const Reduction* reduction, const Value* value) {
    const Loop* loop = reduction->loop;
    switch (value->op) {
    case OP_ADD:
    case OP_SUBTRACT:
        return is_exact(value);
    case OP_MULTIPLY:
        return is_exact(value) &&
               (is_invariant(value->operands[0], loop) || is_invariant(value->operands[1], loop));
    case OP_SHIFT_LEFT:
        return is_exact(value) && value->operands[1]->op == OP_CONSTANT;
    case OP_EXTEND:
        return is_sign_extension(value);
    default:
        return false;
    }
}

static bool is_costly_step(const Value* value) {
    const Value* operand = value->operands[0];
    if (value->op == OP_EXTEND) {
        bool is_counter =
            operand->op == OP_PHI || (operand->op == OP_ADD && operand->operands[0]->op == OP_PHI &&
                                      operand->operands[1]->op == OP_CONSTANT);
        return !is_counter;
    }
    return value->op == OP_MULTIPLY ||
           (value->op == OP_SHIFT_LEFT && value->operands[1]->integer > 3);
}

static Progression classify(const Reduction* reduction, const Value* value) {
    const Progression none = {0};
    if (value->op == OP_PHI && value->block == reduction->loop->header) {
        const Value* increment = increment_of(value, reduction->loop);
        return (Progression){.depth = increment && is_exact(increment)};
    }
    if (!keeps_linear(reduction, value)) {
        return none;
    }
    Progression result = {.is_costly = is_costly_step(value)};
    for (int index = 0; index < value->operand_count; index++) {
        const Value* operand = value->operands[index];
        if (is_linear(reduction, operand)) {
            const Progression* inner = progression_of(reduction, operand);
            result.depth = (int)larger(result.depth, inner->depth + 1);
            result.is_costly |= inner->is_costly;
        } else if (!is_invariant(operand, reduction->loop)) {
            return none;
        }
    }
    return result.depth <= DEEPEST_EXPRESSION ? result : none;
}

static Value* computed_early(Reduction* reduction, Opcode op, Value* left, Value* right) {
    return simplified(emit_binary(&reduction->preheader, op, left, right));
}

static Progression evaluate(Reduction* reduction, Value* value);

static void combine(Reduction* reduction, const Value* value, Progression* result) {
    Progression left = evaluate(reduction, value->operands[0]);
    if (value->op == OP_EXTEND) {
        result->start = left.start;
        result->step = left.step;
        return;
    }
    Progression right = {.start = value->operands[1]};
    if (value->op != OP_SHIFT_LEFT) {
        right = evaluate(reduction, value->operands[1]);
    }
    result->start = computed_early(reduction, value->op, left.start, right.start);
    if (value->op == OP_ADD || value->op == OP_SUBTRACT) {
        result->step = computed_early(reduction, value->op, left.step, right.step);
    } else if (left.depth > 0) {
        result->step = computed_early(reduction, value->op, left.step, right.start);
    } else {
        result->step = computed_early(reduction, value->op, left.start, right.step);
    }
}

static Progression evaluate(Reduction* reduction, Value* value) {
    Builder* preheader = &reduction->preheader;
    Progression* progression = progression_of(reduction, value);
    if (!progression) {
        return (Progression){.start = widened(preheader, value), .step = constant(VALUE_I64, 0)};
    }
    if (!progression->start && value->op == OP_PHI) {
        progression->start = widened(preheader, operand_from(value, preheader->block));
        progression->step = widened(preheader, increment_of(value, reduction->loop)->operands[1]);
    } else if (!progression->start) {
        combine(reduction, value, progression);
    }
    return *progression;
}

// The largest linear expressions: those that something else uses.
static Values find_candidates(const Reduction* reduction) {
    const Loop* loop = reduction->loop;
    Values candidates = {0};
    for (int place = 0; place < loop->blocks.count; place++) {
        FOR_EACH_VALUE(value, loop->blocks.items[place]) {
            reduction->progressions[value->id] = classify(reduction, value);
            for (int index = 0; !is_linear(reduction, value) && index < value->operand_count;
                 index++) {
                Value* operand = value->operands[index];
                if (operand->type == VALUE_I64 && is_linear(reduction, operand) &&
                    progression_of(reduction, operand)->is_costly &&
                    runs_every_turn(operand->block, loop)) {
                    PUSH_SCRATCH(candidates, operand);
                }
            }
        }
    }
    return candidates;
}

static void reduce_loop(Function* function, Reduction* reduction) {
    Values candidates = find_candidates(reduction);
    reduction->preheader = builder_before(function, way_into(reduction->loop)->last);
    int made = 0;
    for (int index = 0; index < candidates.count && made < MOST_NEW_VARIABLES; index++) {
        Value* value = candidates.items[index];
        if (!value->replacement) {
            Progression progression = evaluate(reduction, value);
            replace_value(value, new_counter(reduction->loop, progression.start, progression.step,
                                             reduction->loop->latch->last));
            made++;
        }
    }
}

void reduce_strength(Function* function) {
    Loops loops = find_loops_with_preheaders(function);
    if (loops.count == 0) {
        return;
    }
    Reduction reduction = {.progressions = SCRATCH_ARRAY(Progression, function->value_count),
                           .known_count = function->value_count};
    for (int index = 0; index < loops.count; index++) {
        Loop* loop = loops.items[index];
        if (loop->is_innermost && !loop->has_calls && loop->latch && way_into(loop)) {
            reduction.loop = loop;
            reduce_loop(function, &reduction);
        }
    }
    if (function->has_replaced_values) {
        update_all_operands(function);
        remove_dead_code(function);
    }
}
