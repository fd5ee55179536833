// A function's frame, from high addresses to low:
//
//     arguments on the stack, the return address, the caller's RBP   <- RBP
//     saved registers, slots, what `alloca` gave, outgoing arguments  <- RSP

#include "x86.h"

static int bytes_pushed(const Emitter* emitter) {
    int size = 0;
    for (int reg = 0; reg <= R15; reg++) {
        size += must_save(emitter, reg) ? 8 : 0;
    }
    return size;
}

// From RBP down to a saved XMM register. After the last, it is the size of all that is saved.
static int depth_of_saved_float(const Emitter* emitter, int reg) {
    int depth = (int)align_up(bytes_pushed(emitter), 16);
    for (int earlier = XMM0; earlier <= reg; earlier++) {
        depth += must_save(emitter, earlier) ? 16 : 0;
    }
    return depth;
}

static bool uses_x87(const Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (is_pure(value) &&
                (value->type == VALUE_F80 || value->operands[0]->type == VALUE_F80)) {
                return true;
            }
        }
    }
    return false;
}

void lay_out_x86_frame(Emitter* emitter) {
    enum { SAVED_RBP_AND_RETURN_ADDRESS = 16 };

    emitter->incoming_offset = SAVED_RBP_AND_RETURN_ADDRESS;
    emitter->frame_size = emitter->target->system->kind == WINDOWS
                              ? depth_of_saved_float(emitter, XMM15)
                              : bytes_pushed(emitter);
    if (uses_x87(emitter->function)) {
        emitter->x86->passage = new_slot(emitter->function, 8, 8)->slot;
        place_slot(emitter, emitter->x86->passage);
    }
    lay_out_slots(emitter);
}

// Touches each page from RSP down to the address in RAX.
static void touch_pages(Encoder* encoder) {
    int next_page = new_code_label(encoder);
    encode_move(encoder, 8, in_register(R11), in_register(RSP));
    place_label(encoder, next_page);
    encode(encoder, 0x85, 4, RAX, memory_at(R11, 0)); // test
    encode_alu(encoder, ALU_SUB, 8, in_register(R11), immediate(STACK_PAGE_SIZE));
    encode_alu(encoder, ALU_CMP, 8, in_register(R11), in_register(RAX));
    encode_jump(encoder, IF_ABOVE, next_page);
    encode(encoder, 0x85, 4, RAX, memory_at(RAX, 0));
}

void lower_x86_stack(Emitter* emitter, Operand size) {
    Encoder* encoder = &emitter->encoder;
    bool is_fixed = size.kind == IMMEDIATE && size.number % 16 == 0;
    if (is_fixed && (!probes_stack(emitter) || size.number <= LARGEST_UNPROBED_FRAME)) {
        if (size.number != 0) {
            encode_alu(encoder, ALU_SUB, 8, in_register(RSP), size);
        }
        return;
    }
    encode_move(encoder, 8, in_register(RAX), in_register(RSP));
    encode_alu(encoder, ALU_SUB, 8, in_register(RAX), size);
    encode_alu(encoder, ALU_AND, 8, in_register(RAX), immediate(-16));
    if (probes_stack(emitter)) {
        touch_pages(encoder);
    }
    encode_move(encoder, 8, in_register(RSP), in_register(RAX));
}

// Windows undoes a prologue by a list of codes: one for each instruction, with where that ends.
typedef LIST(int) UnwindCodes;

enum { UNWIND_PUSH = 0, UNWIND_SMALL_ALLOCATION = 2, UNWIND_FRAME_POINTER = 3, UNWIND_XMM = 8 };

enum { UNWIND_LARGE_ALLOCATION = 1, LARGEST_SMALL_ALLOCATION = 128 };

static void note_step(const Encoder* encoder, UnwindCodes* codes, int operation, int detail) {
    PUSH_SCRATCH(*codes, offset_of_end(encoder) | operation << 8 | detail << 12);
}

// The codes are stored from the last to the first.
static void write_unwind_info(Encoder* encoder, const UnwindCodes* codes, int saved_size) {
    Bytes* info = &encoder->symbol->unwinding;
    append_byte(info, 1); // The version.
    append_byte(info, offset_of_end(encoder));
    append_byte(info, codes->count);
    append_byte(info, RBP | saved_size); // RBP is this far above the end of the prologue's RSP.
    for (int index = codes->count - 1; index >= 0; index--) {
        append_integer(info, (uint64_t)codes->items[index], 2);
    }
    pad_bytes(info, 4);
}

// Windows wants all pushes before the frame pointer is set. The slots then count as `alloca`'s.
static void emit_windows_prologue(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    UnwindCodes codes = {0};
    encode_push(encoder, RBP);
    note_step(encoder, &codes, UNWIND_PUSH, RBP);
    for (int reg = 0; reg <= R15; reg++) {
        if (must_save(emitter, reg)) {
            encode_push(encoder, reg);
            note_step(encoder, &codes, UNWIND_PUSH, reg);
        }
    }
    int saved_size = depth_of_saved_float(emitter, XMM15);
    int room = saved_size - bytes_pushed(emitter);
    if (room > 0) {
        encode_alu(encoder, ALU_SUB, 8, in_register(RSP), immediate(room));
    }
    if (room > LARGEST_SMALL_ALLOCATION) {
        PUSH_SCRATCH(codes, room / 8);
        note_step(encoder, &codes, UNWIND_LARGE_ALLOCATION, 0);
    } else if (room > 0) {
        note_step(encoder, &codes, UNWIND_SMALL_ALLOCATION, room / 8 - 1);
    }
    encode_address(encoder, RBP, memory_at(RSP, saved_size));
    note_step(encoder, &codes, UNWIND_FRAME_POINTER, 0);
    for (int reg = XMM0; reg <= XMM15; reg++) {
        if (must_save(emitter, reg)) {
            int depth = depth_of_saved_float(emitter, reg);
            move_operand(emitter, VALUE_F128, memory_at(RBP, -depth), in_register(reg));
            PUSH_SCRATCH(codes, (saved_size - depth) / 16);
            note_step(encoder, &codes, UNWIND_XMM, reg - XMM0);
        }
    }
    write_unwind_info(encoder, &codes, saved_size);
    lower_x86_stack(emitter, immediate(emitter->frame_size - saved_size));
}

// Without unwind tables, debuggers know a frame by these first two instructions.
void emit_x86_prologue(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    if (emitter->target->system->kind == WINDOWS) {
        emit_windows_prologue(emitter);
        return;
    }
    encode_push(encoder, RBP);
    encode_move(encoder, 8, in_register(RBP), in_register(RSP));
    for (int reg = 0; reg <= R15; reg++) {
        if (must_save(emitter, reg)) {
            encode_push(encoder, reg);
        }
    }
    int64_t size_left = emitter->frame_size - bytes_pushed(emitter);
    if (size_left > 0) {
        encode_alu(encoder, ALU_SUB, 8, in_register(RSP), immediate(size_left));
    }
}

// It has the one form that Windows recognises as an epilogue.
void emit_x86_epilogue(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    for (int reg = XMM0; reg <= XMM15; reg++) {
        if (must_save(emitter, reg)) {
            move_operand(emitter, VALUE_F128, in_register(reg),
                         memory_at(RBP, -depth_of_saved_float(emitter, reg)));
        }
    }
    if (emitter->frame_size > 0 || emitter->frame.grows) {
        encode_address(encoder, RSP, memory_at(RBP, -bytes_pushed(emitter)));
    }
    for (int reg = R15; reg >= 0; reg--) {
        if (must_save(emitter, reg)) {
            encode_pop(encoder, reg);
        }
    }
    encode_pop(encoder, RBP);
}
