#include "known_values.h"

#include "../opt/constant_data.h"

bool says_what_it_holds(const Value* value) {
    return value->op == OP_CONSTANT || is_in_constant_data(value) ||
           (value->op == OP_SYMBOL && behind_aliases(value->symbol)->kind == SYMBOL_CODE);
}

bool reads_outside_constants(const Value* value) {
    if (value->op != OP_LOAD || !is_in_constant_data(value->operands[0])) {
        return false;
    }
    int64_t offset = value->operands[0]->integer + value->integer;
    return offset < 0 || offset >= behind_aliases(value->operands[0]->symbol)->size;
}

bool are_same_values(Value* const* left, Value* const* right, int count) {
    for (int index = 0; index < count; index++) {
        if (left[index] && right[index] ? !is_same_value(left[index], right[index])
                                        : left[index] != right[index]) {
            return false;
        }
    }
    return true;
}
