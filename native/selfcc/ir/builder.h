// Making and changing values.

#ifndef SELFCC_BUILDER_H
#define SELFCC_BUILDER_H

#include "blocks.h"

typedef struct {
    Function* function;
    Block* block;
    Value* before; // Where new values go; null for the end of the block.
    Location location;
} Builder;

Builder builder_before(Function* function, Value* value);

Value* constant(ValueType type, int64_t integer);
Value* undefined(ValueType type);
Value* symbol_address(Symbol* symbol);
Value* copy_of_blockless(const Value* value);
Value* new_slot(Function* function, int64_t size, int alignment);

// Its operands are left for the caller to fill in.
Value* emit(Builder* builder, Opcode op, ValueType type, int operand_count);
Value* emit_like(Builder* builder, const Value* model); // The same, from any function.
Value* emit_unary(Builder* builder, Opcode op, ValueType type, Value* operand);
Value* emit_binary(Builder* builder, Opcode op, Value* left, Value* right);
Value* emit_with_sign(Builder* builder, Opcode op, bool is_signed, Value* left, Value* right);
Value* emit_with_constant(Builder* builder, Opcode op, Value* left, int64_t right);
Value* emit_shift(Builder* builder, Opcode op, bool is_signed, Value* value, int count);
Value* emit_extend(Builder* builder, ValueType type, int width, bool is_signed, Value* operand);
Value* emit_compare(Builder* builder, Condition condition, bool is_signed, Value* left,
                    Value* right);
Value* emit_load(Builder* builder, ValueType type, int width, Value* address, int64_t offset);
Value* emit_store(Builder* builder, int width, Value* address, int64_t offset, Value* value);
Value* emit_copy(Builder* builder, Value* destination, Value* source, int64_t size);
void emit_zeroing(Builder* builder, Value* destination, int64_t size);
void emit_jump(Builder* builder, Block* target);
void emit_branch(Builder* builder, Condition condition, bool is_signed, Value* left, Value* right,
                 Block* if_true, Block* if_false);

// A call of a function of the runtime that takes and returns only scalars.
Value* emit_runtime_call(Builder* builder, const char* name, ValueType result, int count,
                         Value** arguments);

void append_operand(Value* value, Value* operand);
void swap_operands(Value* value); // The first two, and the sense of its condition.
Value* first_after_phis(const Block* block);
void insert_value(Builder* builder, Value* value);
void remove_value(Value* value);
void move_before(Value* value, Value* place);
void redirect_uses(Value* value, Value* replacement); // It stays in its block.
void replace_value(Value* value, Value* replacement);
Value* current_form_of(Value* value);
void update_operands(Value* value);
void update_all_operands(Function* function);
void update_phi_operands(Function* function); // A walk in reverse postorder does all the others.

#endif
