// arm64 instructions as words. Opcodes are as in Arm's manual, with every operand zero.

#ifndef SELFCC_ARM64_ENCODER_H
#define SELFCC_ARM64_ENCODER_H

#include "../target/encoder.h"

// The processor's numbers; the floating-point registers follow. Number 31 is the stack pointer in
// an address, or in a sum with a constant, and otherwise reads as zero.
enum {
    X0,
    X8 = 8,
    X9,
    X15 = 15,
    X16,
    X17,
    X19 = 19,
    FP = 29,
    LR,
    SP,
    ZR = SP,
    V0,
    V30 = V0 + 30,
    V31
};

// Flipping the lowest bit gives the opposite.
typedef enum {
    ARM_EQUAL,
    ARM_NOT_EQUAL,
    ARM_HIGHER_OR_SAME,
    ARM_LOWER,
    ARM_MINUS,
    ARM_HIGHER = 8,
    ARM_LOWER_OR_SAME,
    ARM_GREATER_EQUAL,
    ARM_LESS,
    ARM_GREATER,
    ARM_LESS_EQUAL
} ArmCondition;

typedef enum { STORE, LOAD, LOAD_SIGNED_TO_64, LOAD_SIGNED_TO_32 } Transfer;

// base + offset, or else base + index * scale.
typedef struct {
    int base;
    int64_t offset;
    int index;
    int scale; // 0 if there is no index; otherwise 1, or the width of the access.
} ArmAddress;

#define ARM_64_BITS 0x80000000U // Most integer instructions have this bit.
#define ARM_BRANCH 0x14000000U
#define ARM_BRANCH_AND_LINK 0x94000000U
#define ARM_BRANCH_IF 0x54000000U
#define ARM_BRANCH_IF_ZERO 0x34000000U
#define ARM_BRANCH_UNLESS_ZERO 0x35000000U
#define ARM_BRANCH_TO_REGISTER 0xD61F0000U
#define ARM_CALL_REGISTER 0xD63F0000U
#define ARM_RETURN 0xD65F03C0U

static inline uint32_t size_bit(ValueType type) {
    return type == VALUE_I64 ? ARM_64_BITS : 0;
}

static inline uint32_t double_bit(ValueType type) {
    return type == VALUE_F64 ? 1 << 22 : 0;
}

void put_word(Encoder* encoder, uint32_t word);

// With the registers where most instructions have them. An unused one is 0.
void arm_encode(Encoder* encoder, uint32_t opcode, int result, int left, int right);

void arm_move(Encoder* encoder, int to, int from); // Both are of the same kind.
void arm_move_number(Encoder* encoder, ValueType type, int reg, int64_t number);
void arm_address_of(Encoder* encoder, int reg, Symbol* symbol, int64_t offset);

// These two use X15 for a number that the instruction has no room for.
void arm_add_number(Encoder* encoder, int to, int from, int64_t number);
void arm_transfer(Encoder* encoder, Transfer transfer, int width, int reg, ArmAddress address);

// At `base`, which then moves on by `width`.
void arm_transfer_and_step(Encoder* encoder, Transfer transfer, int width, int reg, int base);

// The fields of a logical instruction's constant; -1 if it is not of their form.
int arm_bit_pattern(ValueType type, uint64_t bits);

void arm_branch(Encoder* encoder, uint32_t opcode, int label);
void arm_branch_to_symbol(Encoder* encoder, uint32_t opcode, Symbol* symbol);
void arm_resolve_branches(Encoder* encoder);

#endif
