// There are no instructions for 128-bit floats. Each operation becomes a call of the runtime's
// quads.c.

#include "../ir/print.h"
#include "arm64.h"

static const char* helper_for(const Value* value) {
    ValueType from = value->operands[0]->type;
    if (value->type == from) {
        return format("__selfcc_quad_%s", name_of_opcode(value->op));
    }
    return value->type == VALUE_F128 ? format("__selfcc_quad_of_%s", name_of_type(from))
                                     : format("__selfcc_quad_to_%s", name_of_type(value->type));
}

// The helper gives one bit for the order of the two. It remains to test for the bits that will do.
static void replace_comparison(Builder* builder, Value* value) {
    enum { IS_LESS = 1, IS_EQUAL = 2, IS_GREATER = 4, IS_UNORDERED = 8 };

    static const int accepted[] = {
        [EQUAL] = IS_EQUAL,     [NOT_EQUAL] = IS_LESS | IS_GREATER | IS_UNORDERED,
        [LESS] = IS_LESS,       [GREATER_EQUAL] = IS_GREATER | IS_EQUAL,
        [GREATER] = IS_GREATER, [LESS_EQUAL] = IS_LESS | IS_EQUAL};
    Value* order = emit_runtime_call(builder, "__selfcc_quad_order", VALUE_I32, 2, value->operands);
    value->operands[0] = emit_with_constant(builder, OP_AND, order, accepted[value->condition]);
    value->operands[1] = constant(VALUE_I32, 0);
    value->condition = NOT_EQUAL;
}

void replace_quad_operations(Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            bool computes = is_pure(value) || value->op == OP_BRANCH;
            if (!computes ||
                (value->type != VALUE_F128 && value->operands[0]->type != VALUE_F128)) {
                continue;
            }
            Builder builder = builder_before(function, value);
            if (value->op == OP_COMPARE || value->op == OP_BRANCH) {
                replace_comparison(&builder, value);
            } else {
                replace_value(value, emit_runtime_call(&builder, helper_for(value), value->type,
                                                       value->operand_count, value->operands));
            }
        }
    }
    update_all_operands(function);
}
