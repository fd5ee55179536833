// x86-64 instructions as bytes.

#ifndef SELFCC_X86_ENCODER_H
#define SELFCC_X86_ENCODER_H

#include "../target/encoder.h"

// The processor's numbers; the SSE registers follow.
enum {
    RAX,
    RCX,
    RDX,
    RBX,
    RSP,
    RBP,
    RSI,
    RDI,
    R8,
    R9,
    R10,
    R11,
    R12,
    R13,
    R14,
    R15,
    XMM0,
    XMM15 = XMM0 + 15,
    ST0 // The top of the x87 unit's stack.
};

typedef enum {
    IF_BELOW = 2,
    IF_ABOVE_EQUAL,
    IF_EQUAL,
    IF_NOT_EQUAL,
    IF_BELOW_EQUAL,
    IF_ABOVE,
    IF_PARITY = 10,
    IF_NO_PARITY,
    IF_LESS,
    IF_GREATER_EQUAL,
    IF_LESS_EQUAL,
    IF_GREATER,
    ALWAYS
} Flags; // Flipping the lowest bit gives the opposite.

// The eight operations that share their encodings.
typedef enum { ALU_ADD, ALU_OR, ALU_AND = 4, ALU_SUB, ALU_XOR, ALU_CMP } Alu;

typedef struct {
    enum {
        IN_REGISTER,
        IMMEDIATE,
        IN_MEMORY, // At reg + index * scale + number.
        AT_SYMBOL, // At symbol + number; for an import, that is its cell.
        AT_LABEL
    } kind;

    int reg;
    int index;
    int scale; // 0 if there is no index.
    int64_t number;
    Symbol* symbol;
} Operand;

Operand in_register(int reg);
Operand immediate(int64_t number);
Operand memory_at(int base, int64_t displacement);
Operand at_label(int label);
bool is_register(Operand operand, int reg);
bool is_in_memory(Operand operand);
bool fits_8_bits(int64_t number);
bool fits_32_bits(int64_t number);

void put_byte(Encoder* encoder, int byte);
void put_distance(Encoder* encoder, int origin, int label);
void finish_code(Encoder* encoder);

// An instruction with a ModRM byte. `opcode` is its bytes as Intel's manual lists them, with any
// prefix, such as 0xF20F58 for `addsd`. `width` is the operand size in bytes; 1 also covers an `rm`
// that is read as a byte. `reg` is a register, or the digit that extends the opcode.
void encode(Encoder* encoder, int opcode, int width, int reg, Operand rm);
void encode_with_immediate(Encoder* encoder, int opcode, int width, int reg, Operand rm,
                           int64_t number, int number_width);

// For the instructions that have their register in the opcode's low bits.
void encode_short_form(Encoder* encoder, int opcode, int width, int reg);

// At most one of the two is in memory. An immediate fits 32 bits, unless it is moved to a register.
void encode_move(Encoder* encoder, int width, Operand to, Operand from);
void encode_alu(Encoder* encoder, Alu operation, int width, Operand to, Operand from);
void encode_address(Encoder* encoder, int reg, Operand memory);
void encode_jump(Encoder* encoder, Flags flags, int label);
void encode_push(Encoder* encoder, int reg);
void encode_pop(Encoder* encoder, int reg);

#endif
