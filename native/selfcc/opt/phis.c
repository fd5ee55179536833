// A phi whose operands are all one value, or the phi itself, is just that value.

#include "../ir/graph.h"
#include "passes.h"

// Null if there are two. An undefined operand may as well be a constant that another edge brings.
static Value* only_operand_of(Value* phi) {
    Value* only = NULL;
    bool has_undefined = false;
    update_operands(phi);
    for (int index = 0; index < phi->operand_count; index++) {
        Value* operand = phi->operands[index];
        if (operand->op == OP_UNDEFINED) {
            has_undefined = true;
        } else if (operand != phi) {
            if (only && !is_same_value(only, operand)) {
                return NULL;
            }
            only = operand;
        }
    }
    if (!only) {
        return undefined(phi->type);
    }
    return has_undefined && !is_blockless(only) ? NULL : only;
}

void remove_trivial_phis(Function* function) {
    Blocks order = order_blocks(function);
    bool changed;
    do {
        changed = false;
        for (int rank = 0; rank < order.count; rank++) {
            FOR_EACH_VALUE(phi, order.items[rank]) {
                if (phi->op != OP_PHI) {
                    break;
                }
                Value* only = only_operand_of(phi);
                if (only) {
                    replace_value(phi, only);
                    changed = true;
                }
            }
        }
    } while (changed);
    update_all_operands(function);
}
