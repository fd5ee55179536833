#include "ir.h"

int width_of(ValueType type) {
    static const int widths[] = {[VALUE_I32] = 4, [VALUE_I64] = 8,  [VALUE_F32] = 4,
                                 [VALUE_F64] = 8, [VALUE_F80] = 16, [VALUE_F128] = 16};
    return widths[type];
}

bool is_commutative(Opcode op) {
    return op == OP_ADD || op == OP_MULTIPLY || op == OP_AND || op == OP_OR || op == OP_XOR;
}

bool is_cheap(const Value* value) {
    if (!is_pure(value) || is_float(value->type) || is_float(value->operands[0]->type)) {
        return false;
    }
    return value->op < OP_MULTIPLY || value->op > OP_MULTIPLY_HIGH;
}

bool may_trap(const Value* value) {
    return (value->op == OP_DIVIDE || value->op == OP_REMAINDER) && !is_float(value->type);
}

bool is_same_operation(const Value* left, const Value* right) {
    return left->op == right->op && left->type == right->type &&
           left->condition == right->condition && left->width == right->width &&
           left->is_signed == right->is_signed;
}

bool are_in_one_object(const Value* left, const Value* right) {
    if (left->op == OP_SLOT) {
        return right->op == OP_SLOT && left->slot == right->slot;
    }
    return left->op == OP_SYMBOL && right->op == OP_SYMBOL && left->symbol == right->symbol;
}

bool is_same_value(const Value* left, const Value* right) {
    if (left == right) {
        return true;
    }
    if (!is_blockless(left) || left->op != right->op || left->type != right->type) {
        return false;
    }
    bool has_same_base =
        left->op == OP_SLOT ? left->slot == right->slot : left->symbol == right->symbol;
    return has_same_base && left->integer == right->integer;
}

Condition with_operands_swapped(Condition condition) {
    static const Condition swapped[] = {[EQUAL] = EQUAL,  [NOT_EQUAL] = NOT_EQUAL,
                                        [LESS] = GREATER, [GREATER_EQUAL] = LESS_EQUAL,
                                        [GREATER] = LESS, [LESS_EQUAL] = GREATER_EQUAL};
    return swapped[condition];
}

Condition opposite_of(Condition condition) {
    static const Condition opposites[] = {
        [EQUAL] = NOT_EQUAL,    [NOT_EQUAL] = EQUAL,    [LESS] = GREATER_EQUAL,
        [GREATER_EQUAL] = LESS, [GREATER] = LESS_EQUAL, [LESS_EQUAL] = GREATER};
    return opposites[condition];
}

bool passes_aggregates(const Signature* signature) {
    for (int index = 0; index < signature->arguments.count; index++) {
        if (signature->arguments.items[index].aggregate) {
            return true;
        }
    }
    return signature->result.aggregate != NULL;
}
