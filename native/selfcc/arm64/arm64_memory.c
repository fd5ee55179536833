// Loads, stores, copies, and the growing of the stack.

#include "../ir/arithmetic.h"
#include "arm64.h"

enum { LARGEST_UNROLLED_SIZE = 128 };

static ArmAddress address_in(Emitter* emitter, const Value* pointer, int64_t offset, int scratch) {
    if (pointer->op == OP_SLOT) {
        return arm_address_of_slot(emitter, pointer->slot, pointer->integer + offset);
    }
    return (ArmAddress){arm_register_with(emitter, pointer, scratch), offset};
}

// It may use X17, but leaves X16 free.
static ArmAddress address_of_access(Emitter* emitter, const Value* access) {
    if (access->scale == 0) {
        return address_in(emitter, access->operands[0], access->integer, X17);
    }
    int base = arm_register_with(emitter, access->operands[0], X17);
    int index = arm_register_with(emitter, access->operands[access->operand_count - 1], X16);
    if (index != X16) {
        return (ArmAddress){base, 0, index, access->scale};
    }
    uint32_t shift = (uint32_t)exact_log2(access->scale) << 10;
    arm_encode(&emitter->encoder, 0x8B000000 | shift, X17, base, index); // add
    return (ArmAddress){X17};
}

static void emit_memory_load(Emitter* emitter, const Value* load) {
    Transfer transfer = LOAD;
    if (load->is_signed && load->width < width_of(load->type)) {
        transfer = load->type == VALUE_I64 ? LOAD_SIGNED_TO_64 : LOAD_SIGNED_TO_32;
    }
    int reg = arm_result_register(emitter, load);
    arm_transfer(&emitter->encoder, transfer, load->width, reg, address_of_access(emitter, load));
    arm_store_result(emitter, load, reg);
}

static void emit_memory_store(Emitter* emitter, const Value* store) {
    const Value* value = store->operands[1];
    ArmAddress address = address_of_access(emitter, store);
    int reg = is_constant(value, 0)
                  ? ZR
                  : arm_register_with(emitter, value, is_float(value->type) ? V31 : X16);
    arm_transfer(&emitter->encoder, STORE, store->width, reg, address);
}

// Moves whole runs of 16 bytes from X17 to X16, and leaves both just past them.
static void emit_copying_loop(Encoder* encoder, bool copies, int64_t size) {
    int again = new_code_label(encoder);
    arm_move_number(encoder, VALUE_I64, X15, size / 16);
    place_label(encoder, again);
    if (copies) {
        arm_transfer_and_step(encoder, LOAD, 16, V31, X17);
    }
    arm_transfer_and_step(encoder, STORE, 16, V31, X16);
    arm_add_number(encoder, X15, X15, -1);
    arm_branch(encoder, ARM_64_BITS | ARM_BRANCH_UNLESS_ZERO | X15, again);
}

// V31 carries pieces of every width.
static void emit_copy_or_zeroing(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    bool copies = value->op == OP_COPY_MEMORY;
    int64_t left = value->integer;
    ArmAddress to = {X16};
    ArmAddress from = {X17};
    if (!copies) {
        arm_encode(encoder, 0x6F00E400, V31, 0, 0); // movi 0
    }
    if (left > LARGEST_UNROLLED_SIZE) {
        arm_move_value(emitter, site_of_register(X16), value->operands[0]);
        if (copies) {
            arm_move_value(emitter, site_of_register(X17), value->operands[1]);
        }
        emit_copying_loop(encoder, copies, left);
        left %= 16;
    } else {
        to = address_in(emitter, value->operands[0], 0, X16);
        from = copies ? address_in(emitter, value->operands[1], 0, X17) : from;
    }
    for (int width = 16; left > 0; left -= width) {
        while (width > left) {
            width /= 2;
        }
        if (copies) {
            arm_transfer(encoder, LOAD, width, V31, from);
        }
        arm_transfer(encoder, STORE, width, V31, to);
        to.offset += width;
        from.offset += width;
    }
}

// The arguments of later calls stay at the very bottom, so the new memory starts above them.
static void emit_stack_allocation(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    uint32_t multiple_of_16 = (uint32_t)arm_bit_pattern(VALUE_I64, -(uint64_t)16);
    arm_encode(encoder, 0xCB206000, X16, SP, arm_first_operand(emitter, value)); // sub
    arm_encode(encoder, 0x92000000 | multiple_of_16, X16, X16, 0);               // and
    arm_lower_stack_to_x16(emitter);
    int reg = arm_result_register(emitter, value);
    arm_add_number(encoder, reg, SP, emitter->frame.outgoing_size);
    arm_store_result(emitter, value, reg);
}

void arm_memory_operation(Emitter* emitter, const Value* value) {
    switch (value->op) {
    case OP_LOAD:
        emit_memory_load(emitter, value);
        break;
    case OP_STORE:
        emit_memory_store(emitter, value);
        break;
    case OP_STACK_SAVE:
        arm_move(&emitter->encoder, X16, SP);
        arm_store_result(emitter, value, X16);
        break;
    case OP_STACK_RESTORE:
        arm_move(&emitter->encoder, SP, arm_first_operand(emitter, value));
        break;
    case OP_STACK_ALLOCATE:
        emit_stack_allocation(emitter, value);
        break;
    default:
        emit_copy_or_zeroing(emitter, value);
    }
}
