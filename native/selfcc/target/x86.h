// What the parts of the x86-64 back end share.
//
// The allocator never hands out RAX, R11, XMM14 and XMM15. Any instruction may use them for an
// operand that is not where the processor wants it, so nothing has to be reloaded by name.

#ifndef SELFCC_X86_H
#define SELFCC_X86_H

#include "../ir/builder.h"
#include "x86_encoder.h"

enum { ARGUMENT_REGISTER_COUNT = 6, FLOAT_ARGUMENT_REGISTER_COUNT = 8 };

extern const int argument_registers[ARGUMENT_REGISTER_COUNT];

// What lowering the calling convention found out.
typedef struct {
    int64_t outgoing_size;
    Slot* register_save_area; // In a variadic function.
} Frame;

typedef struct {
    int label;
    int64_t bits;
} Literal;

typedef struct {
    int label;
    const JumpTable* entries;
    const int* successor_labels;
} PendingTable;

// An edge whose moves had no room before its jump.
typedef struct {
    int label;
    const Block* from;
    const Block* to;
} Detour;

typedef struct {
    Encoder encoder;
    Function* function;
    Frame frame;
    Allocation allocation;
    int64_t frame_size; // Below RBP.
    const Block* next_block;
    LIST(Literal) literals;
    LIST(PendingTable) tables;
    LIST(Detour) detours;
} Emitter;

// One of several that happen at once. Its source is `value` if that is not null.
typedef struct {
    ValueType type;
    Operand to;
    Operand from;
    const Value* value;
} Move;

typedef LIST(Move) Moves;

// x86_convention.c: afterwards, calls, returns and parameters have only values in registers.
Frame lower_calling_convention(Function* function);

// x86_addresses.c
void select_addresses(Function* function);

// x86_operands.c
Operand operand_of_slot(const Slot* slot, int64_t offset);
Operand home_of(const Emitter* emitter, const Value* value);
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

// x86_moves.c
void add_move(Emitter* emitter, Moves* moves, Operand to, const Value* value);
void emit_moves(Emitter* emitter, Moves moves);

// x86_integers.c
void encode_extension(Encoder* encoder, const Value* value, int reg,
                      Operand source); // Or a load's.
void emit_integer_operation(Emitter* emitter, const Value* value);
Flags emit_integer_comparison(Emitter* emitter, const Value* value);

// x86_floats.c
void emit_float_operation(Emitter* emitter, const Value* value);
Flags emit_float_comparison(Emitter* emitter,
                            const Value* value); // Equality must also check parity.
void load_x87(Emitter* emitter, const Value* value);
void store_x87(Emitter* emitter, ValueType type, Operand to);

// x86_memory.c
void emit_memory_operation(Emitter* emitter, const Value* value);
RegisterSet registers_for_memory_operation(const Value* value);

// x86_control.c
void emit_call(Emitter* emitter, const Value* call);
void emit_terminator(Emitter* emitter, const Value* terminator);
void emit_detours(Emitter* emitter);

// x86_function.c
void generate_x86_code(Function* function);
void emit_epilogue(Emitter* emitter);

// x86_primitives.c
bool define_x86_primitive(Symbol* symbol);

#endif
