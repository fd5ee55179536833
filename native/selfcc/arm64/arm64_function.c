// One function's code, and the table by which the rest of selfcc asks for it.

#include "arm64.h"

static void emit_comparison_as_value(Emitter* emitter, const Value* value) {
    uint32_t opposite = arm_comparison(emitter, value) ^ 1;
    int reg = arm_result_register(emitter, value);
    arm_encode(&emitter->encoder, 0x1A800400 | opposite << 12, reg, ZR, ZR); // csinc
    arm_store_result(emitter, value, reg);
}

static void emit_select(Emitter* emitter, const Value* select) {
    uint32_t condition = arm_comparison(emitter, select);
    bool takes_floats = is_float(select->type);
    int if_true = arm_register_with(emitter, select->operands[2], takes_floats ? V31 : X16);
    int if_false = arm_register_with(emitter, select->operands[3], takes_floats ? V30 : X17);
    int reg = arm_result_register(emitter, select);
    uint32_t opcode = takes_floats ? 0x1E200C00 | double_bit(select->type) // fcsel
                                   : 0x1A800000 | size_bit(select->type);  // csel
    arm_encode(&emitter->encoder, opcode | condition << 12, reg, if_true, if_false);
    arm_store_result(emitter, select, reg);
}

static void emit_instruction(Emitter* emitter, const Value* value) {
    if (value->op == OP_COMPARE) {
        emit_comparison_as_value(emitter, value);
    } else if (value->op == OP_SELECT) {
        emit_select(emitter, value);
    } else if (is_pure(value) && (is_float(value->type) || is_float(value->operands[0]->type))) {
        arm_float_operation(emitter, value);
    } else if (is_pure(value)) {
        arm_integer_operation(emitter, value);
    } else if (is_terminator(value)) {
        arm_terminator(emitter, value);
    } else {
        arm_memory_operation(emitter, value);
    }
}

static void emit_all(Emitter* emitter) {
    start_code(emitter);
    emitter->exit_label = new_code_label(&emitter->encoder);
    arm_prologue(emitter);
    emit_blocks(emitter);
    place_label(&emitter->encoder, emitter->exit_label);
    arm_epilogue(emitter);
}

static void emit_function(Emitter* emitter) {
    enum { REACH_OF_CONDITIONAL_BRANCH = 1 << 20 };

    lay_out_slots(emitter);
    emit_all(emitter);
    if (offset_of_end(&emitter->encoder) >= REACH_OF_CONDITIONAL_BRANCH) {
        emitter->is_large = true;
        emit_all(emitter);
    }
    arm_resolve_branches(&emitter->encoder);
    close_symbol(&emitter->encoder);
}

static void jump_to(Emitter* emitter, int label) {
    arm_branch(&emitter->encoder, ARM_BRANCH, label);
}

static bool can_index(const Value* access, int scale) {
    return access->integer == 0 && (scale == 1 || scale == access->width);
}

static bool can_absorb(const Value* user, int operand) {
    const Value* value = user->operands[operand];
    if (value->op == OP_AND) {
        return operand == 0 && is_test_for_zero(user); // tst
    }
    bool adds = user->op == OP_ADD || user->op == OP_SUBTRACT;
    if (operand != 1 || is_float(value->type)) {
        return false;
    }
    if (value->op == OP_MULTIPLY) {
        return adds; // madd, msub
    }
    return is_shift(value) && value->op != OP_ROTATE_RIGHT &&
           value->operands[1]->op == OP_CONSTANT &&
           (adds || (user->op >= OP_AND && user->op <= OP_XOR));
}

static bool needs_making(const Value* user, int operand) {
    const Value* value = user->operands[operand];
    if (value->op == OP_SYMBOL || is_float(value->type)) {
        return true;
    }
    if (user->op >= OP_AND && user->op <= OP_XOR) {
        return arm_bit_pattern(value->type, (uint64_t)value->integer) < 0;
    }
    bool takes_small_number = user->op <= OP_SUBTRACT || is_shift(user) || has_condition(user);
    return value->integer != 0 && !(operand == 1 && takes_small_number && is_small_number(value));
}

const Processor arm64 = {.kind = ARM64,
                         .name = "arm64",
                         .macros = "__aarch64__ __AARCH64EL__ __ARM_64BIT_STATE",
                         .wide_float = VALUE_F128,
                         .prepare = replace_quad_operations,
                         .can_index = can_index,
                         .can_absorb = can_absorb,
                         .needs_making = needs_making,
                         .emit_function = emit_function,
                         .emit_instruction = emit_instruction,
                         .emit_move = arm_move_site,
                         .emit_blockless = arm_move_value,
                         .emit_jump = jump_to,
                         .emit_call_instruction = arm_call};
