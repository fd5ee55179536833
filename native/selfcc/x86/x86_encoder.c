#include "x86_encoder.h"

enum {
    REX = 0x40,
    REX_WIDE = 8,
    REX_REG = 4,
    REX_INDEX = 2,
    REX_BASE = 1,
    OPERAND_SIZE_PREFIX = 0x66
};

Operand in_register(int reg) {
    return (Operand){.kind = IN_REGISTER, .reg = reg};
}

Operand immediate(int64_t number) {
    return (Operand){.kind = IMMEDIATE, .number = number};
}

Operand memory_at(int base, int64_t displacement) {
    return (Operand){.kind = IN_MEMORY, .reg = base, .number = displacement};
}

Operand at_label(int label) {
    return (Operand){.kind = AT_LABEL, .number = label};
}

bool is_register(Operand operand, int reg) {
    return operand.kind == IN_REGISTER && operand.reg == reg;
}

bool is_in_memory(Operand operand) {
    return operand.kind >= IN_MEMORY;
}

bool fits_32_bits(int64_t number) {
    return number >= INT32_MIN && number <= INT32_MAX;
}

bool fits_8_bits(int64_t number) {
    return number >= INT8_MIN && number <= INT8_MAX;
}

void put_byte(Encoder* encoder, int byte) {
    append_byte(&encoder->symbol->bytes, byte);
}

static void put_number(Encoder* encoder, int64_t number, int width) {
    append_integer(&encoder->symbol->bytes, (uint64_t)number, width);
}

void put_distance(Encoder* encoder, int origin, int label) {
    PUSH_SCRATCH(encoder->fixups, ((Fixup){offset_of_end(encoder), origin, label}));
    put_number(encoder, 0, 4);
}

void finish_code(Encoder* encoder) {
    for (int index = 0; index < encoder->fixups.count; index++) {
        const Fixup* fixup = &encoder->fixups.items[index];
        write_integer(encoder->symbol->bytes.data + fixup->place,
                      (uint64_t)distance_of(encoder, fixup), 4);
    }
    close_symbol(encoder);
}

static void put_modrm(Encoder* encoder, int mode, int reg, int rm) {
    put_byte(encoder, mode << 6 | (reg & 7) << 3 | (rm & 7));
}

// Two numbers are escapes: RSP in the ModRM byte announces a SIB byte, and RBP without a
// displacement means an address relative to the next instruction.
static void put_memory(Encoder* encoder, int reg, Operand memory) {
    int mode = fits_8_bits(memory.number) ? 1 : 2;
    if (memory.number == 0 && (memory.reg & 7) != RBP) {
        mode = 0;
    }
    if (memory.scale == 0 && (memory.reg & 7) != RSP) {
        put_modrm(encoder, mode, reg, memory.reg);
    } else {
        static const int scale_codes[] = {[2] = 1, [4] = 2, [8] = 3};
        put_modrm(encoder, mode, reg, RSP);
        put_modrm(encoder, scale_codes[memory.scale], memory.scale == 0 ? RSP : memory.index,
                  memory.reg);
    }
    put_number(encoder, memory.number, mode == 2 ? 4 : mode);
}

static void put_relative(Encoder* encoder, int reg, Operand place, int bytes_after) {
    put_modrm(encoder, 0, reg, RBP);
    int to_next_instruction = 4 + bytes_after;
    if (place.kind == AT_LABEL) {
        put_distance(encoder, offset_of_end(encoder) + to_next_instruction, (int)place.number);
        return;
    }
    Relocation relocation = {RELOCATE_DISTANCE, offset_of_end(encoder), place.symbol,
                             place.number - to_next_instruction};
    PUSH(encoder->symbol->relocations, relocation);
    put_number(encoder, 0, 4);
}

static void put_rex(Encoder* encoder, int width, int reg, Operand rm) {
    int bits = (width == 8 ? REX_WIDE : 0) | (reg & 8 ? REX_REG : 0);
    if (rm.kind == IN_REGISTER || rm.kind == IN_MEMORY) {
        bits |= (rm.reg & 8 ? REX_BASE : 0) | (rm.scale != 0 && (rm.index & 8) ? REX_INDEX : 0);
    }
    // Without a REX prefix, the low bytes of RSP to RDI would be AH to BH.
    bool has_byte_register =
        width == 1 && (reg >= RSP || (rm.kind == IN_REGISTER && rm.reg >= RSP));
    if (bits != 0 || has_byte_register) {
        put_byte(encoder, REX | bits);
    }
}

void encode_with_immediate(Encoder* encoder, int opcode, int width, int reg, Operand rm,
                           int64_t number, int number_width) {
    if (width == 2) {
        put_byte(encoder, OPERAND_SIZE_PREFIX);
    }
    if (opcode > 0xFFFF) {
        put_byte(encoder, opcode >> 16);
    }
    put_rex(encoder, width, reg, rm);
    if (opcode > 0xFF) {
        put_byte(encoder, opcode >> 8 & 0xFF);
    }
    put_byte(encoder, opcode & 0xFF);
    if (rm.kind == IN_REGISTER) {
        put_modrm(encoder, 3, reg, rm.reg);
    } else if (rm.kind == IN_MEMORY) {
        put_memory(encoder, reg, rm);
    } else {
        put_relative(encoder, reg, rm, number_width);
    }
    put_number(encoder, number, number_width);
}

void encode(Encoder* encoder, int opcode, int width, int reg, Operand rm) {
    encode_with_immediate(encoder, opcode, width, reg, rm, 0, 0);
}

void encode_short_form(Encoder* encoder, int opcode, int width, int reg) {
    put_rex(encoder, width, 0, in_register(reg));
    if (opcode > 0xFF) {
        put_byte(encoder, opcode >> 8);
    }
    put_byte(encoder, (opcode & 0xFF) + (reg & 7));
}

// Writing 32 bits of a register clears the rest.
static void move_immediate(Encoder* encoder, int width, Operand to, int64_t number) {
    bool fits_low_half = width < 8 || (number >= 0 && number <= UINT32_MAX);
    if (to.kind == IN_REGISTER && (fits_low_half || !fits_32_bits(number))) {
        encode_short_form(encoder, 0xB8, fits_low_half ? 4 : 8, to.reg);
        put_number(encoder, number, fits_low_half ? 4 : 8);
    } else {
        encode_with_immediate(encoder, width == 1 ? 0xC6 : 0xC7, width, 0, to, number,
                              (int)smaller(width, 4));
    }
}

void encode_move(Encoder* encoder, int width, Operand to, Operand from) {
    if (from.kind == IMMEDIATE) {
        move_immediate(encoder, width, to, from.number);
    } else if (to.kind == IN_REGISTER) {
        encode(encoder, 0x8B, width, to.reg, from);
    } else {
        encode(encoder, width == 1 ? 0x88 : 0x89, width, from.reg, to);
    }
}

void encode_alu(Encoder* encoder, Alu operation, int width, Operand to, Operand from) {
    if (from.kind == IMMEDIATE) {
        bool is_short = fits_8_bits(from.number);
        encode_with_immediate(encoder, is_short ? 0x83 : 0x81, width, operation, to, from.number,
                              is_short ? 1 : 4);
    } else if (to.kind == IN_REGISTER) {
        encode(encoder, 8 * (int)operation + 3, width, to.reg, from);
    } else {
        encode(encoder, 8 * (int)operation + 1, width, from.reg, to);
    }
}

void encode_address(Encoder* encoder, int reg, Operand memory) {
    encode(encoder, 0x8D, 8, reg, memory); // lea
}

void encode_jump(Encoder* encoder, Flags flags, int label) {
    if (flags != ALWAYS) {
        put_byte(encoder, 0x0F);
    }
    put_byte(encoder, flags == ALWAYS ? 0xE9 : 0x80 + (int)flags);
    put_distance(encoder, offset_of_end(encoder) + 4, label);
}

void encode_push(Encoder* encoder, int reg) {
    encode_short_form(encoder, 0x50, 4, reg);
}

void encode_pop(Encoder* encoder, int reg) {
    encode_short_form(encoder, 0x58, 4, reg);
}
