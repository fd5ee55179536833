// What the parts of the arm64 back end share.
//
// The allocator never hands out X16, X17, V30 and V31, which hold operands that are not in
// registers, or X15, which is the encoder's. X18 belongs to the system.

#ifndef SELFCC_ARM64_H
#define SELFCC_ARM64_H

#include "../target/emitter.h"
#include "arm64_encoder.h"

extern const Processor arm64;
extern const Abi standard_arm64_abi;
extern const Abi apple_arm64_abi;
extern const Abi windows_arm64_abi;

// arm64_operands.c
ArmAddress arm_address_of_slot(const Emitter* emitter, const Slot* slot, int64_t offset);
void arm_move_site(Emitter* emitter, ValueType type, Site to, Site from);
void arm_move_value(Emitter* emitter, Site to, const Value* value);
int arm_register_with(Emitter* emitter, const Value* value, int scratch);
int arm_first_operand(Emitter* emitter, const Value* user); // In its own register, or X16 or V31.
int arm_second_operand(Emitter* emitter, const Value* user);
int arm_result_register(const Emitter* emitter, const Value* value);
void arm_store_result(Emitter* emitter, const Value* value, int reg);

// arm64_integers.c
bool is_small_number(const Value* value); // An addition or a comparison can hold it.
void arm_integer_operation(Emitter* emitter, const Value* value);
ArmCondition arm_integer_comparison(Emitter* emitter, const Value* value);

// arm64_floats.c
void arm_float_operation(Emitter* emitter, const Value* value);
ArmCondition arm_float_comparison(Emitter* emitter, const Value* value);

// arm64_quads.c
void replace_quad_operations(Function* function);

// arm64_memory.c
void arm_memory_operation(Emitter* emitter, const Value* value);

// arm64_control.c
ArmCondition arm_comparison(Emitter* emitter, const Value* value);
void arm_call(Emitter* emitter, const Value* call);
void arm_terminator(Emitter* emitter, const Value* terminator);

// arm64_frame.c
void arm_prologue(Emitter* emitter);
void arm_leave_frame(Emitter* emitter);
void arm_epilogue(Emitter* emitter);
void arm_lower_stack_to_x16(Emitter* emitter);

// arm64_primitives.c
bool define_arm64_primitive(const Target* target, Symbol* symbol);

#endif
