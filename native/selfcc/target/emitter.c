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
    for (int index = 0; index < emitter->allocation.slots.count; index++) {
        place_slot(emitter, emitter->allocation.slots.items[index]);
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
    emitter->must_not_repeat = false;
    emitter->table_labels = SCRATCH_ARRAY(int, emitter->function->block_count);
    for (int id = 0; id < emitter->function->block_count; id++) {
        new_code_label(&emitter->encoder);
    }
    note_location(emitter, symbol->location);
}

static bool has_phi_in(const Emitter* emitter, const Block* block, const Home* home) {
    const Value* phi = block->first;
    while (phi->op == OP_PHI && emitter->allocation.homes[phi->id] != home) {
        phi = phi->next;
    }
    return phi->op == OP_PHI;
}

static void add_moves_between_pieces(const Emitter* emitter, Moves* moves, const Block* to) {
    const Homes* crossing = &emitter->allocation.crossing[to->id];
    for (int index = 0; index < crossing->count; index++) {
        const Home* home = crossing->items[index];
        Site site = site_in(home, to);
        if (!(site.slot && home->is_stored_at_once) && !has_phi_in(emitter, to, home)) {
            add_move_between(moves, home->type, site, site_in(home, emitter->block));
        }
    }
}

static Moves moves_along(Emitter* emitter, const Block* from, const Block* to) {
    const Block* present = emitter->block;
    emitter->block = from;
    Moves moves = {0};
    int way_in = to->first->op == OP_PHI ? index_of_block(&to->predecessors, from) : 0;
    for (const Value* phi = to->first; phi->op == OP_PHI; phi = phi->next) {
        add_move(emitter, &moves, site_in(emitter->allocation.homes[phi->id], to),
                 phi->operands[way_in]);
    }
    if (emitter->allocation.crossing) {
        add_moves_between_pieces(emitter, &moves, to);
    }
    emitter->block = present;
    return moves;
}

// A block that would only jump on, to one that does more, is passed over and gets no code.
static const Block* final_target(Emitter* emitter, const Block* block) {
    const Block* next = block->first->op == OP_JUMP ? block->successors.items[0] : NULL;
    return next && next->first->op != OP_JUMP && moves_along(emitter, block, next).count == 0
               ? next
               : block;
}

// An edge with moves that is jumped along needs a detour, and so two jumps.
int side_to_jump_to(Emitter* emitter, const Block* block) {
    Block* const* sides = block->successors.items;
    int likelier = sides[1]->frequency > sides[0]->frequency;
    if (sides[likelier]->frequency > 2 * sides[!likelier]->frequency &&
        moves_along(emitter, block, sides[likelier]).count > 0) {
        return !likelier;
    }
    return final_target(emitter, sides[0]) == emitter->next_block;
}

void take_edge(Emitter* emitter, const Block* from, const Block* to) {
    emit_moves(emitter, moves_along(emitter, from, to));
    const Block* target = final_target(emitter, to);
    if (target == emitter->next_block) {
        return;
    }
    if (!repeat_dispatch(emitter, target)) {
        emitter->target->processor->emit_jump(emitter, target->id);
    }
}

int label_of_edge(Emitter* emitter, const Block* from, const Block* to) {
    if (moves_along(emitter, from, to).count == 0) {
        return final_target(emitter, to)->id;
    }
    PUSH_SCRATCH(emitter->detours, ((Detour){new_code_label(&emitter->encoder), from, to}));
    return LAST(emitter->detours).label;
}

const int* labels_of_edges(Emitter* emitter, const Block* from) {
    int* labels = SCRATCH_ARRAY(int, from->successors.count);
    for (int index = 0; index < from->successors.count; index++) {
        labels[index] = label_of_edge(emitter, from, from->successors.items[index]);
    }
    return labels;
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
    for (const Value* value = emitter->block->first; value->op == OP_PARAMETER;
         value = value->next) {
        add_move_between(&moves, value->type, site_of(emitter, value),
                         site_of_register(value->convention->results[0].reg));
    }
    emit_moves(emitter, moves);
}

static void store_at_once(Emitter* emitter, const Value* value) {
    const Home* home = emitter->allocation.homes[value->id];
    if (home && home->is_stored_at_once && !site_of(emitter, value).slot) {
        emitter->target->processor->emit_move(
            emitter, value->type, (Site){NO_REGISTER, home->slot, 0}, site_of(emitter, value));
    }
}

void emit_block(Emitter* emitter, const Block* block, const Block* next) {
    emitter->block = block;
    emitter->next_block = next;
    FOR_EACH_VALUE(value, block) {
        note_location(emitter, value->location);
        if (is_call(value)) {
            emit_call(emitter, value);
        } else if (value->op == OP_HOLD) {
            emitter->target->processor->emit_blockless(emitter, site_of(emitter, value),
                                                       value->operands[0]);
        } else if (value->op == OP_JUMP) {
            take_edge(emitter, block, block->successors.items[0]);
        } else if (value->op != OP_PHI && value->op != OP_PARAMETER && !value->is_absorbed) {
            emitter->target->processor->emit_instruction(emitter, value);
        }
        if (value->is_tail_call) {
            return;
        }
        store_at_once(emitter, value);
    }
}

static bool starts_inner_loop(const Block* block, const Block* previous) {
    return block->loop && block->loop->is_innermost && !block->loop->has_calls && !block->is_rare &&
           previous->loop != block->loop;
}

void emit_blocks(Emitter* emitter) {
    Blocks written = {0};
    FOR_EACH_BLOCK(block, emitter->function) {
        if (written.count == 0 || final_target(emitter, block) == block) {
            PUSH_SCRATCH(written, block);
        }
    }
    const Processor* processor = emitter->target->processor;
    emitter->block = written.items[0];
    move_parameters_home(emitter);
    for (int index = 0; index < written.count; index++) {
        const Block* block = written.items[index];
        if (emitter->options->optimizes && processor->align_loop && index > 0 &&
            starts_inner_loop(block, written.items[index - 1])) {
            processor->align_loop(emitter);
        }
        place_label(&emitter->encoder, block->id);
        emit_block(emitter, block, index + 1 < written.count ? written.items[index + 1] : NULL);
    }
    emitter->must_not_repeat = true; // A repeat could need this same detour again.
    for (int index = 0; index < emitter->detours.count; index++) {
        Detour detour = emitter->detours.items[index];
        place_label(&emitter->encoder, detour.label);
        note_location(emitter, detour.from->last->location);
        emitter->block = detour.from;
        take_edge(emitter, detour.from, detour.to);
    }
}
