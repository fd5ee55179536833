// What writing a function's code has in common on every processor: the frame's slots, the order of
// blocks, the moves along edges and around calls. A block's label has the number of its id.

#ifndef SELFCC_EMITTER_H
#define SELFCC_EMITTER_H

#include "../ir/loops.h"
#include "abi.h"
#include "encoder.h"

// A register, or else a place in the frame.
struct Site {
    int reg;
    const Slot* slot;
    int offset;
};

// One of several that happen at once. Its source is `value` if that is not null.
typedef struct {
    ValueType type;
    Site to;
    Site from;
    const Value* value;
} Move;

typedef LIST(Move) Moves;

// An edge whose moves had no room before its jump.
typedef struct {
    int label;
    const Block* from;
    const Block* to;
} Detour;

struct Emitter {
    Encoder encoder;
    const Target* target;
    const PipelineOptions* options;
    Function* function;
    Frame frame;
    Allocation allocation;
    int64_t frame_size;  // Below the frame pointer.
    int incoming_offset; // From the frame pointer up to the arguments on the stack.
    const Block* block;  // The one being written.
    const Block* next_block;
    bool must_not_repeat; // For dispatch.c.
    int* table_labels;    // By the id of a block that ends in a switch; 0 until its table has one.
    LIST(Detour) detours;

    struct X86State* x86;
    int exit_label; // arm64 has one epilogue.
    bool is_large;  // Too large for arm64's short branches.
};

static inline Site site_of_register(int reg) {
    return (Site){reg, NULL, 0};
}

static inline Site site_in(const Home* whole, const Block* block) {
    const Home* home = home_in(whole, block);
    return (Site){home->reg, home->reg == NO_REGISTER ? home->slot : NULL, 0};
}

static inline Site site_of(const Emitter* emitter, const Value* value) {
    return site_in(emitter->allocation.homes[value->id], emitter->block);
}

static inline bool must_save(const Emitter* emitter, int reg) {
    return (emitter->allocation.used & emitter->target->abi->registers->kept_by_calls) >> reg & 1;
}

static inline bool is_scaled_index(const Value* value) {
    return value->op == OP_SHIFT_LEFT && value->operands[1]->op == OP_CONSTANT &&
           (uint64_t)value->operands[1]->integer <= 3;
}

static inline bool is_test_for_zero(const Value* value) {
    return has_condition(value) && value->condition <= NOT_EQUAL &&
           is_constant(value->operands[1], 0);
}

// Windows grows a stack only when the page just below it is touched. The margin is for the
// callee's first stores.
enum { STACK_PAGE_SIZE = 4096, LARGEST_UNPROBED_FRAME = STACK_PAGE_SIZE - 256 };

static inline bool probes_stack(const Emitter* emitter) {
    return emitter->target->system->kind == WINDOWS;
}

// emitter.c
void place_slot(Emitter* emitter, Slot* slot);
void lay_out_slots(Emitter* emitter); // Below the `frame_size` bytes that are taken already.
void start_code(Emitter* emitter);
void emit_blocks(Emitter* emitter); // All that follows the prologue.
void emit_block(Emitter* emitter, const Block* block, const Block* next); // Without its label.
void emit_result_moves(Emitter* emitter, const Value* exit);
// Of a branch: the successor for the conditional jump. `take_edge` does for the other.
int side_to_jump_to(Emitter* emitter, const Block* block);
void take_edge(Emitter* emitter, const Block* from, const Block* to);
// For a jump that is not always taken, and so cannot have the edge's moves before it.
int label_of_edge(Emitter* emitter, const Block* from, const Block* to);
const int* labels_of_edges(Emitter* emitter, const Block* from);

// call_moves.c
void emit_call(Emitter* emitter, const Value* call);

// moves.c
void add_move_between(Moves* moves, ValueType type, Site to, Site from);
void add_move(const Emitter* emitter, Moves* moves, Site to, const Value* value);
void emit_moves(Emitter* emitter, Moves moves);

// addresses.c
typedef enum { ALL_USES, USES_BUT_AS_ADDRESS } Uses;

int* count_uses(const Function* function, Uses counted); // By value id.
void select_addresses(Function* function, const Processor* processor);

// pairs.c
void form_pairs(Function* function, const Processor* processor);

// constants.c
void hold_constants(Function* function, Loops loops, const Processor* processor);

// tail_calls.c
void mark_tail_calls(Function* function, const Target* target);

// dispatch.c: false if a jump to the block is better.
bool repeat_dispatch(Emitter* emitter, const Block* start);

#endif
