// Calls, branches and returns.

#include "arm64.h"

void arm_call(Emitter* emitter, const Value* call) {
    Encoder* encoder = &emitter->encoder;
    if (call->is_tail_call) {
        arm_leave_frame(emitter);
    }
    if (is_direct_call(call) && !is_external_call(call)) {
        arm_branch_to_symbol(encoder, call->is_tail_call ? ARM_BRANCH : ARM_BRANCH_AND_LINK,
                             call->operands[0]->symbol);
        return;
    }
    int callee = is_external_call(call) ? arm_first_operand(emitter, call)
                                        : emitter->target->abi->registers->callee;
    arm_encode(encoder, call->is_tail_call ? ARM_BRANCH_TO_REGISTER : ARM_CALL_REGISTER, 0, callee,
               0);
}

ArmCondition arm_comparison(Emitter* emitter, const Value* value) {
    return is_float(value->operands[0]->type) ? arm_float_comparison(emitter, value)
                                              : arm_integer_comparison(emitter, value);
}

// Returns the instruction that branches if the condition holds. A test for zero needs no flags.
static uint32_t prepare_branch(Emitter* emitter, const Value* branch) {
    ValueType type = branch->operands[0]->type;
    if (is_float(type) || !is_test_for_zero(branch) || branch->operands[0]->is_absorbed) {
        return ARM_BRANCH_IF | arm_comparison(emitter, branch);
    }
    uint32_t opcode = branch->condition == EQUAL ? ARM_BRANCH_IF_ZERO : ARM_BRANCH_UNLESS_ZERO;
    return size_bit(type) | opcode | (uint32_t)arm_first_operand(emitter, branch);
}

static uint32_t opposite_branch(uint32_t opcode) {
    bool tests_flags = (opcode & 0xFF000000) == ARM_BRANCH_IF;
    return opcode ^ (tests_flags ? 1 : ARM_BRANCH_IF_ZERO ^ ARM_BRANCH_UNLESS_ZERO);
}

static void emit_conditional_branch(Emitter* emitter, const Value* branch) {
    enum { SKIP_ONE = 2 << 5 };

    const Block* block = branch->block;
    int side = side_to_jump_to(emitter, block);
    uint32_t opcode = prepare_branch(emitter, branch);
    opcode = side == 0 ? opcode : opposite_branch(opcode);
    if (emitter->is_large) {
        put_word(&emitter->encoder, opposite_branch(opcode) | SKIP_ONE);
        opcode = ARM_BRANCH;
    }
    arm_branch(&emitter->encoder, opcode,
               label_of_edge(emitter, block, block->successors.items[side]));
    take_edge(emitter, block, block->successors.items[!side]);
}

// The table is a row of branches, after the first jump that uses it.
static void emit_table_jump(Emitter* emitter, const Value* selection) {
    enum { ADR = 0x10000000, THREE_INSTRUCTIONS_ON = 3 << 5 };

    Encoder* encoder = &emitter->encoder;
    int* table = &emitter->table_labels[selection->block->id];
    bool has_table = *table != 0 && !emitter->is_large;
    int index = arm_first_operand(emitter, selection);
    if (has_table) {
        arm_branch(encoder, ADR | X17, *table);
    } else {
        arm_encode(encoder, ADR | THREE_INSTRUCTIONS_ON, X17, 0, 0);
    }
    arm_encode(encoder, 0x8B000000 | 2 << 10, X17, X17, index); // add, shifted by 2
    arm_encode(encoder, ARM_BRANCH_TO_REGISTER, 0, X17, 0);
    if (has_table) {
        return;
    }
    *table = new_code_label(encoder);
    place_label(encoder, *table);
    const int* labels = labels_of_edges(emitter, selection->block);
    for (int entry = 0; entry < selection->table->count; entry++) {
        arm_branch(encoder, ARM_BRANCH, labels[selection->table->items[entry]]);
    }
}

void arm_terminator(Emitter* emitter, const Value* terminator) {
    switch (terminator->op) {
    case OP_BRANCH:
        emit_conditional_branch(emitter, terminator);
        break;
    case OP_SWITCH:
        emit_table_jump(emitter, terminator);
        break;
    case OP_RETURN:
        emit_result_moves(emitter, terminator);
        if (emitter->next_block || emitter->detours.count > 0) {
            arm_branch(&emitter->encoder, ARM_BRANCH, emitter->exit_label);
        }
        break;
    default:
        put_word(&emitter->encoder, 0xD4207D00); // brk 1000, as GCC's trap
    }
}
