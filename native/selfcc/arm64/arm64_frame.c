// A function's frame, from high addresses to low:
//
//     arguments on the stack, saved registers, the return address, the caller's FP   <- FP
//     slots, what `alloca` gave, outgoing arguments                                   <- SP

#include "arm64.h"

enum { FRAME_RECORD_SIZE = 16, LARGEST_WINDOWS_FUNCTION = 1 << 20 };

// One register, or two that follow each other, at FP + `offset`.
typedef struct {
    int reg;
    bool is_pair;
    int offset;
} Saved;

typedef struct {
    Saved items[MOST_REGISTERS];
    int count;
    int end;
} SaveArea;

static SaveArea save_area_of(const Emitter* emitter) {
    SaveArea area = {.end = FRAME_RECORD_SIZE};
    for (int reg = 0; reg < V30; reg++) {
        if (must_save(emitter, reg)) {
            bool is_pair = must_save(emitter, reg + 1);
            area.items[area.count++] = (Saved){reg, is_pair, area.end};
            area.end += is_pair ? 16 : 8;
            reg += is_pair;
        }
    }
    return area;
}

static uint32_t pair_operands(int second, int offset) {
    return ((uint32_t)(offset / 8) & 0x7F) << 15 | (uint32_t)(second & 31) << 10;
}

static void transfer_saved(Encoder* encoder, Transfer transfer, Saved saved) {
    if (!saved.is_pair) {
        arm_transfer(encoder, transfer, 8, saved.reg, (ArmAddress){SP, saved.offset});
        return;
    }
    uint32_t opcode = (saved.reg >= V0 ? 0x6D000000 : 0xA9000000) | transfer << 22; // stp, ldp
    arm_encode(encoder, opcode | pair_operands(saved.reg + 1, saved.offset), saved.reg, SP, 0);
}

// Touches each page on the way, where the system needs that.
void arm_lower_stack_to_x16(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    if (probes_stack(emitter)) {
        int next_page = new_code_label(encoder);
        arm_move(encoder, X17, SP);
        place_label(encoder, next_page);
        arm_transfer(encoder, LOAD, 8, ZR, (ArmAddress){X17});
        arm_add_number(encoder, X17, X17, -STACK_PAGE_SIZE);
        arm_encode(encoder, 0xEB000000, ZR, X17, X16); // cmp
        arm_branch(encoder, ARM_BRANCH_IF | ARM_HIGHER, next_page);
        arm_transfer(encoder, LOAD, 8, ZR, (ArmAddress){X16});
    }
    arm_move(encoder, SP, X16);
}

void arm_prologue(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    SaveArea area = save_area_of(emitter);
    emitter->incoming_offset = (int)align_up(area.end, 16) + emitter->frame.room_below_incoming;
    // stp, lowering SP first
    arm_encode(encoder, 0xA9800000 | pair_operands(LR, -emitter->incoming_offset), FP, SP, 0);
    for (int index = 0; index < area.count; index++) {
        transfer_saved(encoder, STORE, area.items[index]);
    }
    arm_move(encoder, FP, SP);
    if (probes_stack(emitter) && emitter->frame_size > LARGEST_UNPROBED_FRAME) {
        arm_add_number(encoder, X16, SP, -emitter->frame_size);
        arm_lower_stack_to_x16(emitter);
    } else {
        arm_add_number(encoder, SP, SP, -emitter->frame_size);
    }
}

// Windows undoes a prologue by a list of codes, one for each instruction from the last to the
// first. The epilogue mirrors the prologue and ends the function, so the same list serves it too.
static void write_unwind_info(Emitter* emitter, const SaveArea* area) {
    enum { SET_FP = 0xE1, SAVE_FP_AND_LR = 0x80, END = 0xE4, HAS_ONE_EPILOGUE = 1 << 21 };

    static const int save_codes[2][2] = {{0xD000, 0xC800}, {0xDC00, 0xD800}}; // [is_float][is_pair]
    Symbol* symbol = emitter->function->symbol;
    if (symbol->bytes.size >= LARGEST_WINDOWS_FUNCTION) {
        refuse(symbol->location, "functions of 1 MiB or more on Windows for arm64");
    }
    Bytes codes = {0};
    append_byte(&codes, SET_FP);
    for (int index = area->count - 1; index >= 0; index--) {
        Saved saved = area->items[index];
        int number = saved.reg - (saved.reg >= V0 ? V0 + 8 : X19);
        int code = save_codes[saved.reg >= V0][saved.is_pair] | number << 6 | saved.offset / 8;
        append_byte(&codes, code >> 8);
        append_byte(&codes, code & 0xFF);
    }
    append_byte(&codes, SAVE_FP_AND_LR | (emitter->incoming_offset / 8 - 1));
    do {
        append_byte(&codes, END);
    } while (codes.size % 4 != 0);
    append_integer(&symbol->unwinding,
                   symbol->bytes.size / 4 | HAS_ONE_EPILOGUE | codes.size / 4 << 27, 4);
    append_bytes(&symbol->unwinding, codes.data, codes.size);
}

void arm_leave_frame(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    SaveArea area = save_area_of(emitter);
    bool is_for_windows = emitter->target->system->kind == WINDOWS;
    if (emitter->frame_size > 0 || emitter->frame.grows || is_for_windows) {
        arm_move(encoder, SP, FP);
    }
    for (int index = area.count - 1; index >= 0; index--) {
        transfer_saved(encoder, LOAD, area.items[index]);
    }
    // ldp, raising SP afterwards
    arm_encode(encoder, 0xA8C00000 | pair_operands(LR, emitter->incoming_offset), FP, SP, 0);
}

void arm_epilogue(Emitter* emitter) {
    arm_leave_frame(emitter);
    put_word(&emitter->encoder, ARM_RETURN);
    if (emitter->target->system->kind == WINDOWS) {
        SaveArea area = save_area_of(emitter);
        write_unwind_info(emitter, &area);
    }
}
