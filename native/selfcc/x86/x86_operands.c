// Gets a value from wherever it lives into a form that an instruction can take.

#include "x86.h"

static Operand operand_of_slot(const Emitter* emitter, const Slot* slot, int64_t offset) {
    offset += slot->frame_offset + (slot->kind == SLOT_INCOMING ? emitter->incoming_offset : 0);
    return memory_at(slot->kind == SLOT_OUTGOING ? RSP : RBP, offset);
}

Operand operand_of_site(const Emitter* emitter, Site site) {
    return site.slot ? operand_of_slot(emitter, site.slot, site.offset) : in_register(site.reg);
}

Operand home_of(const Emitter* emitter, const Value* value) {
    return operand_of_site(emitter, site_of(emitter, value));
}

bool lives_in(const Emitter* emitter, const Value* value, int reg) {
    return !is_blockless(value) && !value->is_absorbed && site_of(emitter, value).reg == reg;
}

int result_register(const Emitter* emitter, const Value* value) {
    int reg = site_of(emitter, value).reg;
    if (reg != NO_REGISTER) {
        return reg;
    }
    return is_float(value->type) ? scratch_xmm(emitter) : RAX;
}

void store_result(Emitter* emitter, const Value* value, int reg) {
    move_operand(emitter, value->type, home_of(emitter, value), in_register(reg));
}

static void move_float(Encoder* encoder, ValueType type, Operand to, Operand from) {
    // movss, movsd, movups
    static const int loads[] = {[VALUE_F32] = 0xF30F10,
                                [VALUE_F64] = 0xF20F10,
                                [VALUE_F80] = 0x0F10,
                                [VALUE_F128] = 0x0F10};
    if (to.kind != IN_REGISTER) {
        encode(encoder, loads[type] + 1, 4, from.reg, to);
    } else {
        encode(encoder, from.kind == IN_REGISTER ? 0x0F28 : loads[type], 4, to.reg, from); // movaps
    }
}

// No move changes the flags.
void move_operand(Emitter* emitter, ValueType type, Operand to, Operand from) {
    bool is_same_slot = to.kind == IN_MEMORY && from.kind == IN_MEMORY && to.reg == from.reg &&
                        to.number == from.number && to.scale == 0 && from.scale == 0;
    if (is_same_slot || (to.kind == IN_REGISTER && is_register(from, to.reg))) {
        return;
    }
    bool is_wide_immediate = from.kind == IMMEDIATE && !fits_32_bits(from.number);
    if (is_in_memory(to) && (is_in_memory(from) || is_wide_immediate)) {
        Operand scratch = in_register(is_float(type) ? scratch_xmm(emitter) : RAX);
        move_operand(emitter, type, scratch, from);
        from = scratch;
    }
    if (is_float(type)) {
        move_float(&emitter->encoder, type, to, from);
    } else {
        encode_move(&emitter->encoder, width_of(type), to, from);
    }
}

// Float constants are placed after the function's code.
static Operand literal_of(Emitter* emitter, int64_t bits) {
    enum { MOST_COMPARED = 16 };

    for (int index = (int)larger(0, emitter->x86->literals.count - MOST_COMPARED);
         index < emitter->x86->literals.count; index++) {
        if (emitter->x86->literals.items[index].bits == bits) {
            return at_label(emitter->x86->literals.items[index].label);
        }
    }
    PUSH_SCRATCH(emitter->x86->literals, ((Literal){new_code_label(&emitter->encoder), bits}));
    return at_label(LAST(emitter->x86->literals).label);
}

static bool is_imported(const Value* value) {
    return value->op == OP_SYMBOL && value->symbol->kind == SYMBOL_IMPORT;
}

Operand memory_behind(Emitter* emitter, const Value* address, int scratch) {
    if (address->op == OP_SLOT) {
        return operand_of_slot(emitter, address->slot, address->integer);
    }
    if (is_imported(address)) {
        encode_move(&emitter->encoder, 8, in_register(scratch),
                    (Operand){.kind = AT_SYMBOL, .symbol = address->symbol});
        return memory_at(scratch, address->integer);
    }
    if (address->op == OP_SYMBOL) {
        return (Operand){.kind = AT_SYMBOL, .symbol = address->symbol, .number = address->integer};
    }
    return memory_at(register_with(emitter, address, scratch), 0);
}

// For anything but an address, which has to be computed. Zero will do for what is undefined.
static Operand plain_operand_of(Emitter* emitter, const Value* value) {
    if (!is_blockless(value)) {
        return home_of(emitter, value);
    }
    if (value->type == VALUE_F80) {
        return memory_at(RBP, 0);
    }
    return is_float(value->type) ? literal_of(emitter, value->integer) : immediate(value->integer);
}

void move_value(Emitter* emitter, Operand to, const Value* value) {
    if (is_address(value)) {
        int reg = to.kind == IN_REGISTER ? to.reg : RAX;
        encode_address(&emitter->encoder, reg, memory_behind(emitter, value, reg));
        move_operand(emitter, VALUE_I64, to, in_register(reg));
    } else {
        move_operand(emitter, value->type, to, plain_operand_of(emitter, value));
    }
}

Operand readable(Emitter* emitter, const Value* value, int scratch) {
    if (value->is_absorbed) {
        return memory_of_access(emitter, value);
    }
    bool is_wide_constant =
        value->op == OP_CONSTANT && !is_float(value->type) && !fits_32_bits(value->integer);
    if (is_address(value) || is_wide_constant) {
        move_value(emitter, in_register(scratch), value);
        return in_register(scratch);
    }
    return plain_operand_of(emitter, value);
}

Operand register_or_memory(Emitter* emitter, const Value* value, int scratch) {
    Operand operand = readable(emitter, value, scratch);
    return operand.kind == IMMEDIATE ? in_register(register_with(emitter, value, scratch))
                                     : operand;
}

int register_with(Emitter* emitter, const Value* value, int scratch) {
    if (!is_blockless(value) && site_of(emitter, value).reg != NO_REGISTER) {
        return site_of(emitter, value).reg;
    }
    move_value(emitter, in_register(scratch), value);
    return scratch;
}

Operand memory_of_access(Emitter* emitter, const Value* access) {
    Operand memory = memory_behind(emitter, access->operands[0], R11);
    memory.number += access->integer;
    if (access->scale == 0) {
        return memory;
    }
    if (memory.kind == AT_SYMBOL) {
        encode_address(&emitter->encoder, R11, memory);
        memory = memory_at(R11, 0);
    }
    memory.index = register_with(emitter, access->operands[access->operand_count - 1], RAX);
    memory.scale = access->scale;
    if (memory.index == RAX) {
        encode_address(&emitter->encoder, R11, memory);
        return memory_at(R11, 0);
    }
    return memory;
}
