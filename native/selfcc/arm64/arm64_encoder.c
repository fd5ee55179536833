#include "arm64_encoder.h"

#include "../ir/arithmetic.h"

void put_word(Encoder* encoder, uint32_t word) {
    append_integer(&encoder->symbol->bytes, word, 4);
}

void arm_encode(Encoder* encoder, uint32_t opcode, int result, int left, int right) {
    ASSERT(result >= 0 && left >= 0 && right >= 0);
    put_word(encoder, opcode | (uint32_t)((right & 31) << 16 | (left & 31) << 5 | (result & 31)));
}

void arm_move(Encoder* encoder, int to, int from) {
    ASSERT((to >= V0) == (from >= V0));
    if (to == from) {
        return;
    }
    if (to >= V0) {
        arm_encode(encoder, 0x4EA01C00, to, from, from); // orr, of all 16 bytes
    } else if (to == SP || from == SP) {
        arm_encode(encoder, 0x91000000, to, from, 0); // add 0
    } else {
        arm_encode(encoder, 0xAA000000, to, ZR, from); // orr
    }
}

static int count_pieces(uint64_t bits, int count, uint32_t wanted) {
    int found = 0;
    for (int index = 0; index < count; index++) {
        found += (bits >> 16 * index & 0xFFFF) == wanted;
    }
    return found;
}

// In pieces of 16 bits. The first instruction also fills the other pieces, with zeros or with ones.
void arm_move_number(Encoder* encoder, ValueType type, int reg, int64_t number) {
    enum { MOVN = 0x12800000, MOVZ = 0x52800000, MOVK = 0x72800000 };

    uint64_t bits = (uint64_t)number;
    int count = width_of(type) / 2;
    uint32_t filling =
        count_pieces(bits, count, 0xFFFF) > count_pieces(bits, count, 0) ? 0xFFFF : 0;
    bool is_first = true;
    for (int index = 0; index < count; index++) {
        uint32_t piece = bits >> 16 * index & 0xFFFF;
        bool is_all_filling = index == 0 && count_pieces(bits, count, filling) == count;
        if (piece == filling && !is_all_filling) {
            continue;
        }
        uint32_t opcode =
            is_first ? (filling ? MOVN : MOVZ) | (piece ^ filling) << 5 : MOVK | piece << 5;
        arm_encode(encoder, size_bit(type) | opcode | (uint32_t)index << 21, reg, 0, 0);
        is_first = false;
    }
}

static void relocate_here(Encoder* encoder, int kind, Symbol* symbol, int64_t addend) {
    PUSH(encoder->symbol->relocations,
         ((Relocation){kind, offset_of_end(encoder), symbol, addend}));
}

void arm_address_of(Encoder* encoder, int reg, Symbol* symbol, int64_t offset) {
    relocate_here(encoder, RELOCATE_PAGE, symbol, offset);
    arm_encode(encoder, 0x90000000, reg, 0, 0);   // adrp
    arm_encode(encoder, 0x91000000, reg, reg, 0); // add
}

// An instruction holds 12 bits, which may be shifted by 12.
void arm_add_number(Encoder* encoder, int to, int from, int64_t number) {
    enum { SHIFTED = 1 << 22 };

    uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;
    uint32_t opcode = number < 0 ? 0xD1000000 : 0x91000000; // sub, add
    if (size >> 24 != 0) {
        arm_move_number(encoder, VALUE_I64, X15, number);
        arm_encode(encoder, 0x8B206000, to, from, X15); // add, in the form that knows SP
        return;
    }
    if (size >> 12 != 0) {
        arm_encode(encoder, opcode | SHIFTED | (uint32_t)(size >> 12) << 10, to, from, 0);
        from = to;
    }
    if ((size & 0xFFF) != 0 || from != to) {
        arm_encode(encoder, opcode | (uint32_t)(size & 0xFFF) << 10, to, from, 0);
    }
}

// Widths of 1 to 8 bytes have two bits of their own. 16 is written as a "signed" transfer of 1.
static uint32_t transfer_opcode(Transfer transfer, int width, int reg) {
    uint32_t size = (uint32_t)exact_log2((uint64_t)width) & 3;
    uint32_t direction = width == 16 ? transfer | 2 : transfer;
    return 0x38000000 | size << 30 | (uint32_t)(reg >= V0) << 26 | direction << 22;
}

void arm_transfer(Encoder* encoder, Transfer transfer, int width, int reg, ArmAddress address) {
    enum { SCALED_OFFSET = 1 << 24, INDEXED = 0x206800, SCALED_INDEX = 1 << 12 };

    uint32_t opcode = transfer_opcode(transfer, width, reg);
    int64_t offset = address.offset;
    if (address.scale != 0) {
        ASSERT(offset == 0 && (address.scale == 1 || address.scale == width));
        opcode |= INDEXED | (address.scale > 1 ? SCALED_INDEX : 0);
        arm_encode(encoder, opcode, reg, address.base, address.index);
    } else if (offset >= 0 && offset % width == 0 && offset / width < 4096) {
        opcode |= SCALED_OFFSET | (uint32_t)(offset / width) << 10;
        arm_encode(encoder, opcode, reg, address.base, 0);
    } else if (offset >= -256 && offset < 256) {
        arm_encode(encoder, opcode | ((uint32_t)offset & 0x1FF) << 12, reg, address.base, 0);
    } else {
        arm_move_number(encoder, VALUE_I64, X15, offset);
        arm_encode(encoder, opcode | INDEXED, reg, address.base, X15);
    }
}

void arm_transfer_and_step(Encoder* encoder, Transfer transfer, int width, int reg, int base) {
    enum { STEPS_AFTERWARDS = 1 << 10 };

    uint32_t step = STEPS_AFTERWARDS | (uint32_t)width << 12;
    arm_encode(encoder, transfer_opcode(transfer, width, reg) | step, reg, base, 0);
}

static uint64_t rotated_left(uint64_t bits, int count, int size) {
    uint64_t all = UINT64_MAX >> (64 - size);
    return count == 0 ? bits : (bits << count | bits >> (size - count)) & all;
}

// The constant must repeat an element of 2 to 64 bits, which is a run of ones, rotated right.
int arm_bit_pattern(ValueType type, uint64_t bits) {
    int size = 8 * width_of(type);
    bits &= UINT64_MAX >> (64 - size);
    while (size > 2 && bits >> size / 2 == (bits & (UINT64_MAX >> (64 - size / 2)))) {
        size /= 2;
        bits >>= size;
    }
    for (int rotation = 0; rotation < size; rotation++) {
        int ones = exact_log2(rotated_left(bits, rotation, size) + 1);
        if (ones > 0 && ones < size) {
            int size_and_ones = (-2 * size & 0x3F) | (ones - 1);
            return (size == 64) << 22 | rotation << 16 | size_and_ones << 10;
        }
    }
    return -1;
}

void arm_branch(Encoder* encoder, uint32_t opcode, int label) {
    PUSH_SCRATCH(encoder->fixups, ((Fixup){offset_of_end(encoder), offset_of_end(encoder), label}));
    put_word(encoder, opcode);
}

void arm_branch_to_symbol(Encoder* encoder, uint32_t opcode, Symbol* symbol) {
    relocate_here(encoder, RELOCATE_BRANCH, symbol, 0);
    put_word(encoder, opcode);
}

// Distances count instructions: in 26 bits, or for a conditional branch in 19.
void arm_resolve_branches(Encoder* encoder) {
    for (int index = 0; index < encoder->fixups.count; index++) {
        const Fixup* fixup = &encoder->fixups.items[index];
        char* place = encoder->symbol->bytes.data + fixup->place;
        uint64_t word = read_integer(place, 4);
        uint32_t distance = (uint32_t)(distance_of(encoder, fixup) / 4);
        word |= word == ARM_BRANCH ? distance & 0x3FFFFFF : (distance & 0x7FFFF) << 5;
        write_integer(place, word, 4);
    }
}
