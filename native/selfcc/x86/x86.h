// What the parts of the x86-64 back end share.
//
// The allocator never hands out RAX, R11 and two XMM registers. Any instruction may use them for an
// operand that is not where the processor wants it, so nothing has to be reloaded by name.

#ifndef SELFCC_X86_H
#define SELFCC_X86_H

#include "../target/emitter.h"
#include "x86_encoder.h"

extern const Processor x86_64;
extern const Abi system_v_abi;
extern const Abi windows_x64_abi;

typedef struct {
    int label;
    int64_t bits;
} Literal;

typedef struct {
    int label;
    const JumpTable* entries;
    const int* successor_labels;
} PendingTable;

enum { NO_LABEL = -1 };

// A jump, or without a label the room before a loop.
typedef struct {
    int start;
    int size;
    int new_size;
    int label;
    Flags flags;
} Elastic;

typedef struct X86State {
    LIST(Elastic) elastics;
    LIST(Literal) literals;
    LIST(PendingTable) tables;
    Slot* passage; // The x87 unit reaches no other registers, only memory.
} X86State;

static inline int spare_xmm(const Emitter* emitter) {
    return emitter->target->abi->registers->spare_float;
}

static inline int scratch_xmm(const Emitter* emitter) {
    return spare_xmm(emitter) + 1;
}

// x86_operands.c
Operand operand_of_site(const Emitter* emitter, Site site);
Operand home_of(const Emitter* emitter, const Value* value);
bool lives_in(const Emitter* emitter, const Value* value, int reg);
int result_register(const Emitter* emitter, const Value* value); // Its own, or a scratch one.
void store_result(Emitter* emitter, const Value* value, int reg);
void move_operand(Emitter* emitter, ValueType type, Operand to, Operand from);
void move_value(Emitter* emitter, Operand to, const Value* value);
Operand readable(Emitter* emitter, const Value* value, int scratch); // It may be an immediate.
Operand register_or_memory(Emitter* emitter, const Value* value, int scratch);
int register_with(Emitter* emitter, const Value* value, int scratch);
Operand memory_behind(Emitter* emitter, const Value* address, int scratch);
Operand memory_of_access(Emitter* emitter,
                         const Value* access); // It may use R11, but leaves RAX free.

// x86_integers.c
void encode_extension(Encoder* encoder, const Value* value, int reg,
                      Operand source); // Or a load's.
void emit_integer_operation(Emitter* emitter, const Value* value);
Flags emit_integer_comparison(Emitter* emitter, const Value* value);

// x86_floats.c
void emit_sse_operation(Emitter* emitter, const Value* value, int opcode, const Value* left,
                        const Value* right);
void emit_float_operation(Emitter* emitter, const Value* value);
Flags emit_float_comparison(Emitter* emitter,
                            const Value* value); // Equality must also check parity.
void load_x87(Emitter* emitter, const Value* value);
void store_x87(Emitter* emitter, ValueType type, Operand to);

// x86_memory.c
void emit_memory_operation(Emitter* emitter, const Value* value);
RegisterSet registers_for_memory_operation(const Value* value);

// x86_control.c
void emit_x86_call(Emitter* emitter, const Value* call);
void emit_x86_terminator(Emitter* emitter, const Value* terminator);

// x86_jumps.c
void emit_x86_jump(Emitter* emitter, Flags flags, int label);
void align_x86_loop(Emitter* emitter);
void shorten_x86_jumps(Emitter* emitter);

// x86_choices.c
Flags emit_comparison(Emitter* emitter, const Value* value);
void emit_comparison_as_value(Emitter* emitter, const Value* value);
void emit_select(Emitter* emitter, const Value* select);

// x86_frame.c
void lay_out_x86_frame(Emitter* emitter);
void emit_x86_prologue(Emitter* emitter);
void emit_x86_epilogue(Emitter* emitter);             // Up to the `ret`.
void lower_x86_stack(Emitter* emitter, Operand size); // It uses RAX, and then R11.

// x86_function.c
RegisterSet x86_clobbers(const Value* value);

// x86_primitives.c
bool define_x86_primitive(const Target* target, Symbol* symbol);

#endif
