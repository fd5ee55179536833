// Calls, branches and returns.

#include "arm64.h"

void arm_call(Emitter* emitter, const Value* call) {
    Encoder* encoder = &emitter->encoder;
    if (call->op == OP_CALL_EXTERNAL) {
        arm_encode(encoder, ARM_CALL_REGISTER, 0, arm_first_operand(emitter, call), 0);
    } else if (is_direct_call(call)) {
        arm_branch_to_symbol(encoder, ARM_BRANCH_AND_LINK, call->operands[0]->symbol);
    } else {
        arm_encode(encoder, ARM_CALL_REGISTER, 0, emitter->target->abi->registers->callee, 0);
    }
}

ArmCondition arm_comparison(Emitter* emitter, const Value* value) {
    return is_float(value->operands[0]->type) ? arm_float_comparison(emitter, value)
                                              : arm_integer_comparison(emitter, value);
}

// Returns the instruction that branches if the condition holds. A test for zero needs no flags.
static uint32_t prepare_branch(Emitter* emitter, const Value* branch) {
    ValueType type = branch->operands[0]->type;
    if (is_float(type) || branch->condition > NOT_EQUAL || !is_constant(branch->operands[1], 0)) {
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
    const Block* taken = block->successors.items[0];
    const Block* other = block->successors.items[1];
    uint32_t opcode = prepare_branch(emitter, branch);
    if (taken == emitter->next_block) {
        taken = other;
        other = emitter->next_block;
        opcode = opposite_branch(opcode);
    }
    if (emitter->is_large) {
        put_word(&emitter->encoder, opposite_branch(opcode) | SKIP_ONE);
        opcode = ARM_BRANCH;
    }
    arm_branch(&emitter->encoder, opcode, label_of_edge(emitter, block, taken));
    take_edge(emitter, block, other);
}

// The table is a row of branches, three instructions on.
static void emit_table_jump(Emitter* emitter, const Value* selection) {
    Encoder* encoder = &emitter->encoder;
    const Block* block = selection->block;
    int index = arm_first_operand(emitter, selection);
    arm_encode(encoder, 0x10000000 | 3 << 5, X17, 0, 0);        // adr
    arm_encode(encoder, 0x8B000000 | 2 << 10, X17, X17, index); // add, shifted by 2
    arm_encode(encoder, ARM_BRANCH_TO_REGISTER, 0, X17, 0);

    int* labels = SCRATCH_ARRAY(int, block->successors.count);
    for (int successor = 0; successor < block->successors.count; successor++) {
        labels[successor] = label_of_edge(emitter, block, block->successors.items[successor]);
    }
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
