// Chooses the calls to replace by a copy of the function's body. That saves the call, and more: the
// other passes can then see what the arguments are. The price is size, so a larger function needs a
// better reason.

#include "../ir/frequencies.h"
#include "inlining.h"
#include "passes.h"

// In values.
enum {
    NO_LARGER_THAN_A_CALL = 8,
    SMALL = 32,
    LARGEST_WANTED = 120,    // It is declared `inline`, or is called in a loop.
    LARGEST_USED_ONCE = 500, // The program does not grow by it.
    MOST_GROWTH = 2000,      // Of one caller, by functions that are not small.
    LARGEST_GROWING = 20000
};

// In bytes. A caller that is recursive needs them at every level.
enum { LARGEST_INLINED_FRAME = 320, MOST_INLINED_FRAMES = 1024 };

enum {
    DEEPEST_CHAIN = 3, // Of functions used once: each caller optimises all their bodies again.
    DEEPEST_RECURSION = 2
};

typedef struct {
    Function* caller;
    bool has_frequencies;
    int growth;
    int64_t frame_growth;
} Budget;

static bool is_passed_alike(Passing left, Passing right) {
    if (left.aggregate && right.aggregate) {
        return left.aggregate->size == right.aggregate->size &&
               left.aggregate->size <= LARGEST_INLINED_FRAME;
    }
    return left.type == right.type && !left.aggregate && !right.aggregate;
}

bool signatures_agree(const Signature* used, const Signature* defined) {
    if (defined->is_variadic || used->arguments.count != defined->arguments.count) {
        return false;
    }
    for (int index = 0; index < used->arguments.count; index++) {
        if (!is_passed_alike(used->arguments.items[index], defined->arguments.items[index])) {
            return false;
        }
    }
    return is_passed_alike(used->result, defined->result);
}

void measure_function(Function* function) {
    bool* is_counted = SCRATCH_ARRAY(bool, function->slot_count);
    Measures measures = {0};
    FOR_EACH_BLOCK(block, function) {
        measures.returns |= block->last->op == OP_RETURN;
        FOR_EACH_VALUE(value, block) {
            measures.size += value->op != OP_PARAMETER && value->op != OP_JUMP;
            measures.frame_size += value->op == OP_STACK_ALLOCATE ? MOST_INLINED_FRAMES : 0;
            for (int index = 0; index < value->operand_count; index++) {
                const Value* operand = value->operands[index];
                if (operand->op == OP_SLOT && !is_counted[operand->slot->id]) {
                    is_counted[operand->slot->id] = true;
                    measures.frame_size += operand->slot->size;
                }
            }
        }
    }
    function->measures = measures;
}

static const Function* optimized_callee_of(const Value* call) {
    const Function* callee =
        call->op == OP_CALL && is_direct_call(call) ? call->operands[0]->symbol->function : NULL;
    return callee && callee->progress == OPTIMIZED ? callee : NULL;
}

static bool can_inline(const Value* call, const Function* callee) {
    return !callee->must_not_be_inlined && !is_memory_function(callee->symbol) &&
           !callee->calls_setjmp && callee->measures.frame_size <= LARGEST_INLINED_FRAME &&
           signatures_agree(call->signature, callee->signature);
}

static bool is_worth_inlining(Budget* budget, const Value* call, const Function* callee) {
    int size = callee->measures.size;
    bool is_used_once = callee->symbol->use_count == 1 && callee->inlining_depth < DEEPEST_CHAIN;
    if (size <= NO_LARGER_THAN_A_CALL) {
        return true;
    }
    if (size > (is_used_once ? LARGEST_USED_ONCE : LARGEST_WANTED) || !callee->measures.returns ||
        budget->frame_growth + callee->measures.frame_size > MOST_INLINED_FRAMES) {
        return false;
    }
    if (!budget->has_frequencies) {
        estimate_frequencies(budget->caller);
        budget->has_frequencies = true;
    }
    if (call->block->is_rare || size <= SMALL) {
        return !call->block->is_rare;
    }
    int64_t frequency = call->block->frequency;
    bool is_wanted = size <= LARGEST_WANTED &&
                     (callee->is_declared_inline || frequency >= 4 * (int64_t)ENTRY_FREQUENCY);
    return budget->growth + size <= MOST_GROWTH &&
           (is_wanted || (is_used_once && frequency >= ENTRY_FREQUENCY / 2));
}

void inline_calls(Function* function) {
    Budget budget = {function};
    Values chosen = {0};
    int size = function->value_count;
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(call, block) {
            const Function* callee = optimized_callee_of(call);
            if (!callee) {
                continue;
            }
            block->is_rare |= !callee->measures.returns;
            if (!function->calls_setjmp && size < LARGEST_GROWING && can_inline(call, callee) &&
                is_worth_inlining(&budget, call, callee)) {
                PUSH_SCRATCH(chosen, call);
                size += callee->measures.size;
                if (callee->measures.size > SMALL) {
                    budget.growth += callee->measures.size;
                    function->inlining_depth =
                        (int)larger(function->inlining_depth, callee->inlining_depth + 1);
                }
                budget.frame_growth += callee->measures.frame_size;
            }
        }
    }
    // From the last, so that each value of a long block moves to another only once.
    for (int index = chosen.count - 1; index >= 0; index--) {
        inline_call(function, chosen.items[index], optimized_callee_of(chosen.items[index]));
    }
    if (chosen.count > 0) {
        finish_inlining(function);
    }
}

static Values recursive_calls_in(const Function* function) {
    Values calls = {0};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(call, block) {
            if (optimized_callee_of(call) == function && can_inline(call, function)) {
                PUSH_SCRATCH(calls, call);
            }
        }
    }
    return calls;
}

// Most calls of a recursive function are at the leaves, and do almost nothing. A level or two more
// in the body saves those.
void inline_recursion(Function* function) {
    int size = function->measures.size;
    const Function* original = NULL;
    for (int level = 0;
         level < DEEPEST_RECURSION && size <= SMALL && function->measures.frame_size == 0;
         level++) {
        Values calls = recursive_calls_in(function);
        if (calls.count == 0) {
            return;
        }
        original = original ? original : copy_of_function(function);
        size += calls.count * function->measures.size;
        while (calls.count > 0) {
            inline_call(function, POP(calls), original);
        }
        finish_inlining(function);
    }
}
