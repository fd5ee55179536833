// Integer instructions. Most overwrite their first operand, which is so moved to the result first.

#include "x86.h"

enum { GROUP_NOT = 2, GROUP_NEG, GROUP_MUL, GROUP_IMUL, GROUP_DIV, GROUP_IDIV }; // Of opcode F7.

enum { GROUP_ROR = 1, GROUP_SHL = 4, GROUP_SHR, GROUP_SAR = 7 }; // Of C1 and D3.

static Alu alu_of(Opcode op) {
    static const Alu operations[] = {[OP_ADD] = ALU_ADD,
                                     [OP_SUBTRACT] = ALU_SUB,
                                     [OP_AND] = ALU_AND,
                                     [OP_OR] = ALU_OR,
                                     [OP_XOR] = ALU_XOR};
    return operations[op];
}

// `lea` adds without overwriting either operand.
static bool add_as_address(Emitter* emitter, const Value* value, int reg, const Value* left,
                           Operand right) {
    Operand base = is_blockless(left) ? immediate(0) : home_of(emitter, left);
    if (value->op != OP_ADD || base.kind != IN_REGISTER || base.reg == reg || is_in_memory(right)) {
        return false;
    }
    Operand sum = memory_at(base.reg, right.kind == IMMEDIATE ? right.number : 0);
    if (right.kind == IN_REGISTER) {
        sum.index = right.reg;
        sum.scale = 1;
    }
    encode(&emitter->encoder, 0x8D, width_of(value->type), reg, sum);
    return true;
}

static void emit_scaled_sum(Emitter* emitter, const Value* value, const Value* index, int scale) {
    Operand sum = memory_at(register_with(emitter, value->operands[0], RAX), 0);
    sum.index = register_with(emitter, index, R11);
    sum.scale = scale;
    int reg = result_register(emitter, value);
    encode(&emitter->encoder, 0x8D, width_of(value->type), reg, sum); // lea
    store_result(emitter, value, reg);
}

static bool is_reached_through(Operand operand, int reg) {
    return operand.kind == IN_MEMORY &&
           (operand.reg == reg || (operand.scale != 0 && operand.index == reg));
}

static void emit_two_address(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    const Value* left = value->operands[0];
    const Value* right = value->operands[1];
    int width = width_of(value->type);
    int reg = result_register(emitter, value);
    if (lives_in(emitter, right, reg) && is_commutative(value->op)) {
        left = value->operands[1];
        right = value->operands[0];
    } else if (lives_in(emitter, right, reg)) {
        reg = RAX;
    }
    Operand source = readable(emitter, right, R11);
    if (is_reached_through(source, reg) && !lives_in(emitter, left, reg)) {
        encode_move(encoder, width, in_register(R11), source);
        source = in_register(R11);
    }
    if (value->op == OP_MULTIPLY && source.kind == IMMEDIATE) {
        encode_with_immediate(encoder, 0x69, width, reg, register_or_memory(emitter, left, RAX),
                              source.number, 4); // imul
    } else if (!add_as_address(emitter, value, reg, left, source)) {
        move_value(emitter, in_register(reg), left);
        if (value->op == OP_MULTIPLY) {
            encode(encoder, 0x0FAF, width, reg, source); // imul
        } else {
            encode_alu(encoder, alu_of(value->op), width, in_register(reg), source);
        }
    }
    store_result(emitter, value, reg);
}

// These work on the pair RDX:RAX.
static void emit_double_width(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    int width = width_of(value->type);
    Operand right = register_or_memory(emitter, value->operands[1], R11);
    move_value(emitter, in_register(RAX), value->operands[0]);
    if (value->op == OP_MULTIPLY_HIGH) {
        encode(encoder, 0xF7, width, value->is_signed ? GROUP_IMUL : GROUP_MUL, right);
    } else if (value->is_signed) {
        if (width == 8) {
            put_byte(encoder, 0x48);
        }
        put_byte(encoder, 0x99); // cdq or cqo
        encode(encoder, 0xF7, width, GROUP_IDIV, right);
    } else {
        encode_alu(encoder, ALU_XOR, 4, in_register(RDX), in_register(RDX));
        encode(encoder, 0xF7, width, GROUP_DIV, right);
    }
    store_result(emitter, value, value->op == OP_DIVIDE ? RAX : RDX);
}

static void emit_bit_shift(Emitter* emitter, const Value* value) {
    const Value* count = value->operands[1];
    int width = width_of(value->type);
    int reg = result_register(emitter, value);
    int direction = value->is_signed ? GROUP_SAR : GROUP_SHR;
    if (value->op != OP_SHIFT_RIGHT) {
        direction = value->op == OP_SHIFT_LEFT ? GROUP_SHL : GROUP_ROR;
    }
    if (count->op == OP_CONSTANT) {
        move_value(emitter, in_register(reg), value->operands[0]);
        encode_with_immediate(&emitter->encoder, 0xC1, width, direction, in_register(reg),
                              count->integer, 1);
    } else {
        move_value(emitter, in_register(RCX), count);
        move_value(emitter, in_register(reg), value->operands[0]);
        encode(&emitter->encoder, 0xD3, width, direction, in_register(reg));
    }
    store_result(emitter, value, reg);
}

void encode_extension(Encoder* encoder, const Value* value, int reg, Operand source) {
    int width = width_of(value->type);
    if (value->width == 4 && value->is_signed) {
        encode(encoder, 0x63, 8, reg, source); // movsxd
    } else if (value->width >= 4) {
        encode_move(encoder, value->width, in_register(reg), source);
    } else {
        int opcode = (value->is_signed ? 0x0FBE : 0x0FB6) + (value->width == 2); // movsx, movzx
        encode(encoder, opcode, value->width == 1 && width == 4 ? 1 : width, reg, source);
    }
}

// Any 32-bit instruction clears the upper half of the register that it writes.
static bool is_widened_already(const Value* extension) {
    const Value* operand = extension->operands[0];
    bool was_just_written =
        (is_pure(operand) && operand->op != OP_TRUNCATE) || operand->op == OP_LOAD;
    return extension->width == 4 && !extension->is_signed && was_just_written;
}

static void emit_unary_operation(Emitter* emitter, const Value* value) {
    int reg = result_register(emitter, value);
    Operand source = register_or_memory(emitter, value->operands[0], R11);
    if (value->op == OP_EXTEND && !(is_widened_already(value) && is_register(source, reg))) {
        encode_extension(&emitter->encoder, value, reg, source);
    } else if (value->op != OP_EXTEND) {
        // The upper half of a register that holds an I32 may be anything, so truncating is moving.
        move_operand(emitter, value->type, in_register(reg), source);
    }
    if (value->op == OP_NEGATE) {
        encode(&emitter->encoder, 0xF7, width_of(value->type), GROUP_NEG, in_register(reg));
    }
    store_result(emitter, value, reg);
}

// `bsr` gives the number of the highest bit.
static void emit_bit_operation(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    int width = width_of(value->type);
    int reg = result_register(emitter, value);
    move_value(emitter, in_register(reg), value->operands[0]);
    if (value->op == OP_SWAP_BYTES) {
        encode_short_form(encoder, 0x0FC8, width, reg); // bswap
    } else if (value->op == OP_TRAILING_ZEROS) {
        encode(encoder, 0x0FBC, width, reg, in_register(reg)); // bsf
    } else {
        encode(encoder, 0x0FBD, width, reg, in_register(reg)); // bsr
        encode_alu(encoder, ALU_XOR, 4, in_register(reg), immediate(8 * (int64_t)width - 1));
    }
    store_result(emitter, value, reg);
}

void emit_integer_operation(Emitter* emitter, const Value* value) {
    const Value* right = value->operands[value->operand_count - 1];
    if (value->op >= OP_SWAP_BYTES && value->op <= OP_TRAILING_ZEROS) {
        emit_bit_operation(emitter, value);
    } else if (value->operand_count == 1) {
        emit_unary_operation(emitter, value);
    } else if (right->is_absorbed && right->op == OP_SHIFT_LEFT) {
        emit_scaled_sum(emitter, value, right->operands[0], 1 << right->operands[1]->integer);
    } else if (value->op == OP_MULTIPLY &&
               (is_constant(right, 3) || is_constant(right, 5) || is_constant(right, 9))) {
        emit_scaled_sum(emitter, value, value->operands[0], (int)right->integer - 1);
    } else if (is_shift(value)) {
        emit_bit_shift(emitter, value);
    } else if (value->op >= OP_DIVIDE && value->op <= OP_MULTIPLY_HIGH) {
        emit_double_width(emitter, value);
    } else {
        emit_two_address(emitter, value);
    }
}

static void emit_bit_test(Emitter* emitter, const Value* masked) {
    Encoder* encoder = &emitter->encoder;
    int width = width_of(masked->type);
    Operand mask = readable(emitter, masked->operands[1], R11);
    int reg = register_with(emitter, masked->operands[0], RAX);
    if (mask.kind != IMMEDIATE) {
        encode(encoder, 0x85, width, reg, mask);
    } else if (mask.number >= 0 && mask.number <= UINT8_MAX) {
        encode_with_immediate(encoder, 0xF6, 1, 0, in_register(reg), mask.number, 1);
    } else {
        encode_with_immediate(encoder, 0xF7, width, 0, in_register(reg), mask.number, 4);
    }
}

Flags emit_integer_comparison(Emitter* emitter, const Value* value) {
    static const Flags signed_flags[] = {IF_EQUAL,         IF_NOT_EQUAL, IF_LESS,
                                         IF_GREATER_EQUAL, IF_GREATER,   IF_LESS_EQUAL};
    static const Flags unsigned_flags[] = {IF_EQUAL,       IF_NOT_EQUAL, IF_BELOW,
                                           IF_ABOVE_EQUAL, IF_ABOVE,     IF_BELOW_EQUAL};
    if (value->operands[0]->is_absorbed) {
        emit_bit_test(emitter, value->operands[0]);
        return signed_flags[value->condition];
    }
    int width = width_of(value->operands[0]->type);
    Operand right = readable(emitter, value->operands[1], R11);
    Operand left = is_in_memory(right)
                       ? in_register(register_with(emitter, value->operands[0], RAX))
                       : register_or_memory(emitter, value->operands[0], RAX);
    if (left.kind == IN_REGISTER && is_constant(value->operands[1], 0)) {
        encode(&emitter->encoder, 0x85, width, left.reg, left); // test
    } else {
        encode_alu(&emitter->encoder, ALU_CMP, width, left, right);
    }
    return value->is_signed ? signed_flags[value->condition] : unsigned_flags[value->condition];
}
