#include "emitter.h"

#include "../base/limits.h"

void place_slot(Emitter* emitter, Slot* slot) {
    if (slot && slot->kind == SLOT_LOCAL && slot->frame_offset == 0) {
        emitter->frame_size =
            align_up(emitter->frame_size + larger(slot->size, 1), slot->alignment);
        slot->frame_offset = -emitter->frame_size;
    }
}

// The allocator's slots come first, since those near the frame pointer are cheapest to reach.
void lay_out_slots(Emitter* emitter) {
    FOR_EACH_BLOCK(block, emitter->function) {
        FOR_EACH_VALUE(value, block) {
            place_slot(emitter, emitter->allocation.homes[value->id]->slot);
        }
    }
    FOR_EACH_BLOCK(block, emitter->function) {
        FOR_EACH_VALUE(value, block) {
            place_slot(emitter, value->convention ? value->convention->result_slot : NULL);
            for (int index = 0; index < value->operand_count; index++) {
                place_slot(emitter, value->operands[index]->op == OP_SLOT
                                        ? value->operands[index]->slot
                                        : NULL);
            }
        }
    }
    emitter->frame_size = align_up(emitter->frame_size, 16) + emitter->frame.outgoing_size;
    if (emitter->frame_size > MOST_STORAGE) {
        error_at(emitter->function->symbol->location,
                 "this function's frame is larger than the limit of %d bytes", MOST_STORAGE);
    }
}

// What gave no code is forgotten.
static void note_location(Emitter* emitter, Location location) {
    CodeOrigins* origins = &emitter->function->symbol->origins;
    int offset = offset_of_end(&emitter->encoder);
    if (location == 0) {
        return;
    }
    origins->count -= origins->count > 0 && LAST(*origins).offset == offset;
    if (origins->count == 0 || LAST(*origins).location != location) {
        PUSH(*origins, ((CodeOrigin){offset, location}));
    }
}

// It may be called again, to start afresh.
void start_code(Emitter* emitter) {
    Symbol* symbol = emitter->function->symbol;
    symbol->bytes = (Bytes){0};
    symbol->unwinding = (Bytes){0};
    symbol->relocations.count = 0;
    symbol->origins.count = 0;
    emitter->encoder = (Encoder){symbol};
    emitter->detours.count = 0;
    for (int id = 0; id < emitter->function->block_count; id++) {
        new_code_label(&emitter->encoder);
    }
    note_location(emitter, symbol->location);
}

static Moves moves_along(const Emitter* emitter, const Block* from, const Block* to) {
    Moves moves = {0};
    int way_in = to->first->op == OP_PHI ? index_of_block(&to->predecessors, from) : 0;
    for (const Value* phi = to->first; phi->op == OP_PHI; phi = phi->next) {
        add_move(emitter, &moves, site_of(emitter, phi), phi->operands[way_in]);
    }
    return moves;
}

// A block that would only jump on is passed over.
static const Block* final_target(const Emitter* emitter, const Block* block) {
    const Block* next = block->first->op == OP_JUMP ? block->successors.items[0] : NULL;
    return next && moves_along(emitter, block, next).count == 0 ? next : block;
}

void take_edge(Emitter* emitter, const Block* from, const Block* to) {
    emit_moves(emitter, moves_along(emitter, from, to));
    if (to != emitter->next_block) {
        emitter->target->processor->emit_jump(emitter, final_target(emitter, to)->id);
    }
}

int label_of_edge(Emitter* emitter, const Block* from, const Block* to) {
    if (moves_along(emitter, from, to).count == 0) {
        return final_target(emitter, to)->id;
    }
    PUSH_SCRATCH(emitter->detours, ((Detour){new_code_label(&emitter->encoder), from, to}));
    return LAST(emitter->detours).label;
}

void emit_result_moves(Emitter* emitter, const Value* exit) {
    Moves moves = {0};
    for (int index = 0; index < exit->operand_count; index++) {
        add_move(emitter, &moves, site_of_register(exit->convention->operand_registers[index]),
                 exit->operands[index]);
    }
    emit_moves(emitter, moves);
}

static void move_parameters_home(Emitter* emitter) {
    Moves moves = {0};
    for (const Value* value = emitter->function->blocks.items[0]->first; value->op == OP_PARAMETER;
         value = value->next) {
        Move move = {value->type, site_of(emitter, value),
                     site_of_register(value->convention->results[0].reg), NULL};
        if (move.to.reg != move.from.reg) {
            PUSH_SCRATCH(moves, move);
        }
    }
    emit_moves(emitter, moves);
}

static void emit_value(Emitter* emitter, const Value* value) {
    note_location(emitter, value->location);
    if (is_call(value)) {
        emit_call(emitter, value);
    } else if (value->op == OP_JUMP) {
        take_edge(emitter, value->block, value->block->successors.items[0]);
    } else if (value->op != OP_PHI && value->op != OP_PARAMETER) {
        emitter->target->processor->emit_instruction(emitter, value);
    }
}

void emit_blocks(Emitter* emitter) {
    const Blocks* blocks = &emitter->function->blocks;
    move_parameters_home(emitter);
    for (int index = 0; index < blocks->count; index++) {
        const Block* block = blocks->items[index];
        emitter->next_block = index + 1 < blocks->count ? blocks->items[index + 1] : NULL;
        place_label(&emitter->encoder, block->id);
        FOR_EACH_VALUE(value, block) {
            emit_value(emitter, value);
        }
    }
    for (int index = 0; index < emitter->detours.count; index++) {
        const Detour* detour = &emitter->detours.items[index];
        place_label(&emitter->encoder, detour->label);
        note_location(emitter, detour->from->last->location);
        take_edge(emitter, detour->from, detour->to);
    }
}

void generate_code(const Target* target, Function* function) {
    Emitter emitter = {.target = target, .function = function};
    if (target->processor->prepare) {
        target->processor->prepare(function);
    }
    emitter.frame = lower_calling_convention(function, target->abi);
    select_addresses(function, target->processor);
    emitter.allocation = allocate_registers(function, target->abi->registers);
    target->processor->emit_function(&emitter);
}
