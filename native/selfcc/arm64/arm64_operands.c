// Gets a value from wherever it lives into a register, since only loads and stores reach memory.

#include "arm64.h"

// An instruction reaches only 256 bytes down from its base, but far up.
ArmAddress arm_address_of_slot(const Emitter* emitter, const Slot* slot, int64_t offset) {
    offset += slot->frame_offset;
    if (slot->kind != SLOT_LOCAL) {
        return slot->kind == SLOT_OUTGOING ? (ArmAddress){SP, offset}
                                           : (ArmAddress){FP, emitter->incoming_offset + offset};
    }
    return offset >= -256 || emitter->frame.grows ? (ArmAddress){FP, offset}
                                                  : (ArmAddress){SP, emitter->frame_size + offset};
}

static int scratch_for(ValueType type) {
    return is_float(type) ? V31 : X16;
}

static void transfer_site(Emitter* emitter, Transfer transfer, ValueType type, int reg, Site site) {
    arm_transfer(&emitter->encoder, transfer, width_of(type), reg,
                 arm_address_of_slot(emitter, site.slot, site.offset));
}

// No move changes the flags.
void arm_move_site(Emitter* emitter, ValueType type, Site to, Site from) {
    int reg = from.reg;
    if (from.slot) {
        reg = to.slot ? scratch_for(type) : to.reg;
        transfer_site(emitter, LOAD, type, reg, from);
    }
    if (to.slot) {
        transfer_site(emitter, STORE, type, reg, to);
    } else {
        arm_move(&emitter->encoder, to.reg, reg);
    }
}

static void make_float(Encoder* encoder, int reg, const Value* value) {
    bool is_double = value->type != VALUE_F32;
    if (value->integer != 0) {
        arm_move_number(encoder, is_double ? VALUE_I64 : VALUE_I32, X15, value->integer);
    }
    arm_encode(encoder, is_double ? 0x9E670000 : 0x1E270000, reg, value->integer ? X15 : ZR,
               0); // fmov
}

// Zero will do for what is undefined.
static void make_blockless(Emitter* emitter, int reg, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    if (value->op == OP_SLOT) {
        ArmAddress address = arm_address_of_slot(emitter, value->slot, value->integer);
        arm_add_number(encoder, reg, address.base, address.offset);
    } else if (value->op == OP_SYMBOL && value->symbol->kind == SYMBOL_IMPORT) {
        arm_address_of(encoder, reg, value->symbol, 0);
        arm_transfer(encoder, LOAD, 8, reg, (ArmAddress){reg});
        arm_add_number(encoder, reg, reg, value->integer);
    } else if (value->op == OP_SYMBOL) {
        arm_address_of(encoder, reg, value->symbol, value->integer);
    } else if (is_float(value->type)) {
        make_float(encoder, reg, value);
    } else {
        arm_move_number(encoder, value->type, reg, value->integer);
    }
}

void arm_move_value(Emitter* emitter, Site to, const Value* value) {
    if (!is_blockless(value)) {
        arm_move_site(emitter, value->type, to, site_of(emitter, value));
        return;
    }
    int reg = to.slot ? scratch_for(value->type) : to.reg;
    make_blockless(emitter, reg, value);
    arm_move_site(emitter, value->type, to, site_of_register(reg));
}

int arm_register_with(Emitter* emitter, const Value* value, int scratch) {
    if (!is_blockless(value) && !site_of(emitter, value).slot) {
        return site_of(emitter, value).reg;
    }
    arm_move_value(emitter, site_of_register(scratch), value);
    return scratch;
}

int arm_first_operand(Emitter* emitter, const Value* user) {
    return arm_register_with(emitter, user->operands[0], scratch_for(user->operands[0]->type));
}

int arm_second_operand(Emitter* emitter, const Value* user) {
    const Value* operand = user->operands[1];
    return arm_register_with(emitter, operand, is_float(operand->type) ? V30 : X17);
}

int arm_result_register(const Emitter* emitter, const Value* value) {
    Site site = site_of(emitter, value);
    return site.slot ? scratch_for(value->type) : site.reg;
}

void arm_store_result(Emitter* emitter, const Value* value, int reg) {
    arm_move_site(emitter, value->type, site_of(emitter, value), site_of_register(reg));
}
