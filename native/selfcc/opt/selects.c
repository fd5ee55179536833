// A branch that only chooses between two cheap values becomes a `select`: both are computed, and
// the processor has nothing to guess wrongly.

#include "../ir/graph.h"
#include "passes.h"

enum { MOST_WASTED_VALUES = 3, MOST_SELECTS = 2, TOO_MANY = 100 };

// The values that are computed on the way from `fork` to the join.
static int cost_of_arm(const Block* arm, const Block* fork) {
    if (arm == fork) {
        return 0;
    }
    int cost = 0;
    for (const Value* value = arm->first; value->next; value = value->next) {
        if (!is_cheap(value) || ++cost > MOST_WASTED_VALUES) {
            return TOO_MANY;
        }
    }
    return arm->is_rare ? TOO_MANY : cost;
}

// The last block before the join on that side: the successor if it is a mere detour, or the fork.
static Block* arm_of(Block* fork, int side) {
    Block* successor = fork->successors.items[side];
    return successor->predecessors.count == 1 && successor->last->op == OP_JUMP ? successor : fork;
}

static Block* end_of_arm(Block* fork, int side) {
    Block* arm = arm_of(fork, side);
    return arm->successors.items[arm == fork ? side : 0];
}

// Of floats, x86 can select only the smaller or the larger.
static bool can_select(const Value* branch, const Value* if_true, const Value* if_false) {
    const Value* left = branch->operands[0];
    const Value* right = branch->operands[1];
    if (!is_float(if_true->type)) {
        return !is_float(left->type) ||
               (branch->condition > NOT_EQUAL && !is_wide_float(left->type));
    }
    bool takes_an_operand = (is_same_value(if_true, left) && is_same_value(if_false, right)) ||
                            (is_same_value(if_true, right) && is_same_value(if_false, left));
    return takes_an_operand && !is_wide_float(left->type) &&
           (branch->condition == LESS || branch->condition == GREATER);
}

static int count_selects(const Value* branch, const Block* join, const int* edges) {
    int count = 0;
    for (const Value* phi = join->first; phi->op == OP_PHI && count <= MOST_SELECTS;
         phi = phi->next) {
        const Value* if_true = phi->operands[edges[0]];
        const Value* if_false = phi->operands[edges[1]];
        if (!is_same_value(if_true, if_false)) {
            count += can_select(branch, if_true, if_false) ? 1 : TOO_MANY;
        }
    }
    return count;
}

static Value* emit_choice(Function* function, Value* branch, Value* if_true, Value* if_false) {
    if (is_same_value(if_true, if_false)) {
        return if_true;
    }
    Builder builder = builder_before(function, branch);
    Value* left = branch->operands[0];
    Value* right = branch->operands[1];
    if (if_true->type == VALUE_I32 && is_constant(if_true, 1) && is_constant(if_false, 0)) {
        return emit_compare(&builder, branch->condition, branch->is_signed, left, right);
    }
    if (if_true->type == VALUE_I32 && is_constant(if_true, 0) && is_constant(if_false, 1) &&
        !is_float(left->type)) {
        return emit_compare(&builder, opposite_of(branch->condition), branch->is_signed, left,
                            right);
    }
    Value* select = emit(&builder, OP_SELECT, if_true->type, 4);
    select->condition = branch->condition;
    select->is_signed = branch->is_signed;
    select->operands[0] = left;
    select->operands[1] = right;
    select->operands[2] = if_true;
    select->operands[3] = if_false;
    return select;
}

// Returns whether it has become a jump.
static bool replace_branch(Function* function, Block* fork) {
    Value* branch = fork->last;
    Block* join = end_of_arm(fork, 0);
    Block* arms[] = {arm_of(fork, 0), arm_of(fork, 1)};
    if (join != end_of_arm(fork, 1) ||
        cost_of_arm(arms[0], fork) + cost_of_arm(arms[1], fork) > MOST_WASTED_VALUES) {
        return false;
    }
    int edges[] = {index_of_block(&join->predecessors, arms[0]),
                   index_of_block(&join->predecessors, arms[1])};
    if (count_selects(branch, join, edges) > MOST_SELECTS) {
        return false;
    }
    for (int side = 0; side < 2; side++) {
        while (arms[side] != fork && arms[side]->first->next) {
            move_before(arms[side]->first, branch);
        }
    }
    for (Value* phi = join->first; phi->op == OP_PHI; phi = phi->next) {
        phi->operands[edges[0]] =
            emit_choice(function, branch, phi->operands[edges[0]], phi->operands[edges[1]]);
    }
    replace_terminator_by_jump(fork, fork->successors.items[0]);
    return true;
}

void form_selects(Function* function) {
    bool has_changed = false;
    FOR_EACH_BLOCK(block, function) {
        has_changed |= block->last->op == OP_BRANCH && replace_branch(function, block);
    }
    if (has_changed) {
        remove_unreachable_blocks(function);
        remove_trivial_phis(function);
    }
}
