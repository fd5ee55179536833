// A jump to a near label needs 2 bytes, and not 5 or 6. But how near a label is depends on the
// jumps between, so all are first written long. Then those that can are shortened, and the code is
// closed up. The room that was left for aligning loops shrinks in the same way.

#include "x86.h"

#include <string.h>

enum { SHORT_JUMP = 2, LOOP_ALIGNMENT = 16, LONGEST_NOP = 8, ROUNDS = 2 };

void emit_x86_jump(Emitter* emitter, Flags flags, int label) {
    int start = offset_of_end(&emitter->encoder);
    encode_jump(&emitter->encoder, flags, label);
    int size = offset_of_end(&emitter->encoder) - start;
    PUSH_SCRATCH(emitter->x86->elastics, ((Elastic){start, size, size, label, flags}));
}

void align_x86_loop(Emitter* emitter) {
    enum { ROOM = LOOP_ALIGNMENT - 1 };

    if (is_enabled(emitter->options, "short-jumps")) {
        Elastic room = {offset_of_end(&emitter->encoder), ROOM, ROOM, NO_LABEL};
        PUSH_SCRATCH(emitter->x86->elastics, room);
        extend_bytes(&emitter->encoder.symbol->bytes, ROOM);
    }
}

// Where each offset of the long code will be.
static void find_new_offsets(const Emitter* emitter, int* moved, bool aligns) {
    const X86State* state = emitter->x86;
    int offset = 0;
    int saved = 0;
    for (int index = 0; index < state->elastics.count; index++) {
        Elastic* elastic = &state->elastics.items[index];
        if (aligns && elastic->label == NO_LABEL) {
            elastic->new_size = (saved - elastic->start) & (LOOP_ALIGNMENT - 1);
        }
        for (; offset < elastic->start + elastic->size; offset++) {
            moved[offset] = offset - saved;
        }
        saved += elastic->size - elastic->new_size;
    }
    for (; offset <= offset_of_end(&emitter->encoder); offset++) {
        moved[offset] = offset - saved;
    }
}

static int distance_of_jump(const Encoder* encoder, const Elastic* jump, const int* moved) {
    return moved[encoder->label_offsets.items[jump->label]] - (moved[jump->start] + SHORT_JUMP);
}

static void write_nops(char* place, int size) {
    static const char* const nops[] = {"",
                                       "\x90",
                                       "\x66\x90",
                                       "\x0F\x1F\0",
                                       "\x0F\x1F\x40\0",
                                       "\x0F\x1F\x44\0\0",
                                       "\x66\x0F\x1F\x44\0\0",
                                       "\x0F\x1F\x80\0\0\0\0",
                                       "\x0F\x1F\x84\0\0\0\0\0"};
    for (int length; size > 0; size -= length, place += length) {
        length = (int)smaller(size, LONGEST_NOP);
        memcpy(place, nops[length], (size_t)length);
    }
}

static void close_up_code(Emitter* emitter, const int* moved) {
    Encoder* encoder = &emitter->encoder;
    char* code = encoder->symbol->bytes.data;
    int copied = 0;
    for (int index = 0; index < emitter->x86->elastics.count; index++) {
        const Elastic* elastic = &emitter->x86->elastics.items[index];
        if (elastic->label != NO_LABEL && elastic->new_size != SHORT_JUMP) {
            continue;
        }
        memmove(code + moved[copied], code + copied, (size_t)(elastic->start - copied));
        copied = elastic->start + elastic->size;
        char* place = code + moved[elastic->start];
        if (elastic->label == NO_LABEL) {
            write_nops(place, elastic->new_size);
        } else {
            place[0] = (char)(elastic->flags == ALWAYS ? 0xEB : 0x70 + elastic->flags);
            place[1] = (char)distance_of_jump(encoder, elastic, moved);
        }
    }
    int end = offset_of_end(encoder);
    memmove(code + moved[copied], code + copied, (size_t)(end - copied));
    memset(code + moved[end], 0, (size_t)(end - moved[end]));
    encoder->symbol->bytes.size = (size_t)moved[end];
}

// A shortened jump's distance is written already. Its fixup is known by having lost its room.
static void move_references(Encoder* encoder, const int* moved) {
    int kept = 0;
    for (int index = 0; index < encoder->fixups.count; index++) {
        Fixup fixup = encoder->fixups.items[index];
        if (moved[fixup.place + 4] == moved[fixup.place] + 4) {
            encoder->fixups.items[kept++] =
                (Fixup){moved[fixup.place], moved[fixup.origin], fixup.label};
        }
    }
    encoder->fixups.count = kept;
    for (int label = 0; label < encoder->label_offsets.count; label++) {
        int* offset = &encoder->label_offsets.items[label];
        *offset = *offset < 0 ? *offset : moved[*offset];
    }
    Symbol* symbol = encoder->symbol;
    for (int index = 0; index < symbol->relocations.count; index++) {
        symbol->relocations.items[index].offset = moved[symbol->relocations.items[index].offset];
    }
    for (int index = 0; index < symbol->origins.count; index++) {
        symbol->origins.items[index].offset = moved[symbol->origins.items[index].offset];
    }
}

// Code only shrinks, so a jump that is near enough in one round stays so.
void shorten_x86_jumps(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    int* moved = SCRATCH_ARRAY(int, offset_of_end(encoder) + 1);
    for (int round = 0; round < ROUNDS; round++) {
        find_new_offsets(emitter, moved, false);
        for (int index = 0; index < emitter->x86->elastics.count; index++) {
            Elastic* jump = &emitter->x86->elastics.items[index];
            if (jump->label != NO_LABEL && fits_8_bits(distance_of_jump(encoder, jump, moved))) {
                jump->new_size = SHORT_JUMP;
            }
        }
    }
    find_new_offsets(emitter, moved, true);
    close_up_code(emitter, moved);
    move_references(encoder, moved);
}
