#include "builder.h"

#include "arithmetic.h"

#include <string.h>

Builder builder_before(Function* function, Value* value) {
    return (Builder){function, value->block, value, value->location};
}

static Value* new_blockless(Opcode op, ValueType type) {
    Value* value = NEW(Value);
    value->op = op;
    value->type = type;
    return value;
}

Value* constant(ValueType type, int64_t integer) {
    // Most are small, and those are shared.
    static Value small[VALUE_I64 + 1][256];
    bool is_shared = type <= VALUE_I64 && integer >= 0 && integer < COUNT_OF(small[0]);
    Value* value = is_shared ? &small[type][integer] : NEW(Value);
    value->op = OP_CONSTANT;
    value->type = type;
    value->integer = extend_integer(integer, width_of(type), true);
    return value;
}

Value* undefined(ValueType type) {
    return new_blockless(OP_UNDEFINED, type);
}

Value* symbol_address(Symbol* symbol) {
    Value* value = new_blockless(OP_SYMBOL, VALUE_I64);
    value->symbol = symbol;
    return value;
}

Value* copy_of_blockless(const Value* value) {
    Value* copy = new_blockless(value->op, value->type);
    copy->integer = value->integer;
    copy->symbol = value->symbol;
    return copy;
}

Value* new_slot(Function* function, int64_t size, int alignment) {
    Value* value = new_blockless(OP_SLOT, VALUE_I64);
    value->slot = NEW(Slot);
    *value->slot = (Slot){.id = function->slot_count++, .alignment = alignment, .size = size};
    return value;
}

void swap_operands(Value* value) {
    Value* left = value->operands[0];
    value->operands[0] = value->operands[1];
    value->operands[1] = left;
    value->condition = with_operands_swapped(value->condition);
}

Value* first_after_phis(const Block* block) {
    Value* value = block->first;
    while (value->op == OP_PHI) {
        value = value->next;
    }
    return value;
}

void insert_value(Builder* builder, Value* value) {
    Block* block = builder->block;
    value->block = block;
    value->next = builder->before;
    value->previous = value->next ? value->next->previous : block->last;
    *(value->previous ? &value->previous->next : &block->first) = value;
    *(value->next ? &value->next->previous : &block->last) = value;
}

void remove_value(Value* value) {
    Block* block = value->block;
    *(value->previous ? &value->previous->next : &block->first) = value->next;
    *(value->next ? &value->next->previous : &block->last) = value->previous;
}

void move_before(Value* value, Value* place) {
    remove_value(value);
    insert_value(&(Builder){.block = place->block, .before = place}, value);
}

Value* emit(Builder* builder, Opcode op, ValueType type, int operand_count) {
    Value* value = allocate(sizeof(Value) + sizeof(Value*) * (size_t)operand_count);
    value->op = op;
    value->type = type;
    value->id = builder->function->value_count++;
    value->location = builder->location;
    value->operand_count = operand_count;
    value->operands = (Value**)(value + 1);
    insert_value(builder, value);
    return value;
}

Value* emit_like(Builder* builder, const Value* model) {
    Value* value = emit(builder, model->op, model->type, model->operand_count);
    value->location = model->location;
    value->integer = model->integer;
    value->signature = model->signature;
    value->condition = model->condition;
    value->width = model->width;
    value->is_signed = model->is_signed;
    value->is_volatile = model->is_volatile;
    value->cannot_wrap = model->cannot_wrap;
    return value;
}

Value* emit_unary(Builder* builder, Opcode op, ValueType type, Value* operand) {
    Value* value = emit(builder, op, type, 1);
    value->operands[0] = operand;
    return value;
}

Value* emit_binary(Builder* builder, Opcode op, Value* left, Value* right) {
    Value* value = emit(builder, op, left->type, 2);
    value->operands[0] = left;
    value->operands[1] = right;
    return value;
}

Value* emit_with_sign(Builder* builder, Opcode op, bool is_signed, Value* left, Value* right) {
    Value* value = emit_binary(builder, op, left, right);
    bool sign_matters = (op >= OP_DIVIDE && op <= OP_MULTIPLY_HIGH) || op == OP_SHIFT_RIGHT;
    value->is_signed = is_signed && sign_matters;
    return value;
}

Value* emit_with_constant(Builder* builder, Opcode op, Value* left, int64_t right) {
    return emit_binary(builder, op, left, constant(left->type, right));
}

Value* emit_shift(Builder* builder, Opcode op, bool is_signed, Value* value, int count) {
    return emit_with_sign(builder, op, is_signed, value, constant(VALUE_I32, count));
}

Value* emit_extend(Builder* builder, ValueType type, int width, bool is_signed, Value* operand) {
    Value* value = emit_unary(builder, OP_EXTEND, type, operand);
    value->width = (uint8_t)width;
    value->is_signed = is_signed;
    return value;
}

Value* emit_compare(Builder* builder, Condition condition, bool is_signed, Value* left,
                    Value* right) {
    Value* value = emit_binary(builder, OP_COMPARE, left, right);
    value->type = VALUE_I32;
    value->condition = condition;
    value->is_signed = is_signed;
    return value;
}

Value* emit_load(Builder* builder, ValueType type, int width, Value* address, int64_t offset) {
    Value* load = emit_unary(builder, OP_LOAD, type, address);
    load->width = (uint8_t)width;
    load->integer = offset;
    return load;
}

Value* emit_store(Builder* builder, int width, Value* address, int64_t offset, Value* value) {
    Value* store = emit_binary(builder, OP_STORE, address, value);
    store->type = VALUE_NONE;
    store->width = (uint8_t)width;
    store->integer = offset;
    return store;
}

Value* emit_copy(Builder* builder, Value* destination, Value* source, int64_t size) {
    Value* copy = emit_binary(builder, OP_COPY_MEMORY, destination, source);
    copy->type = VALUE_NONE;
    copy->integer = size;
    return copy;
}

void emit_zeroing(Builder* builder, Value* destination, int64_t size) {
    emit_unary(builder, OP_ZERO_MEMORY, VALUE_NONE, destination)->integer = size;
}

void emit_jump(Builder* builder, Block* target) {
    emit(builder, OP_JUMP, VALUE_NONE, 0);
    add_edge(builder->block, target);
}

void emit_branch(Builder* builder, Condition condition, bool is_signed, Value* left, Value* right,
                 Block* if_true, Block* if_false) {
    if (if_true == if_false) {
        emit_jump(builder, if_true);
        return;
    }
    Value* branch = emit_compare(builder, condition, is_signed, left, right);
    branch->op = OP_BRANCH;
    branch->type = VALUE_NONE;
    add_edge(builder->block, if_true);
    add_edge(builder->block, if_false);
}

Value* emit_runtime_call(Builder* builder, const char* name, ValueType result, int count,
                         Value** arguments) {
    Signature* signature = NEW(Signature);
    signature->result.type = result;
    signature->named_count = count;
    Value* call = emit(builder, OP_CALL, result, 1 + count);
    call->signature = signature;
    call->operands[0] = symbol_address(global_symbol(name_of(name)));
    for (int index = 0; index < count; index++) {
        call->operands[1 + index] = arguments[index];
        PUSH(signature->arguments, (Passing){.type = arguments[index]->type});
    }
    return call;
}

void append_operand(Value* value, Value* operand) {
    Value** operands = NEW_ARRAY(Value*, value->operand_count + 1);
    memcpy(operands, value->operands, sizeof(Value*) * (size_t)value->operand_count);
    operands[value->operand_count++] = operand;
    value->operands = operands;
}

void redirect_uses(Value* value, Value* replacement) {
    value->replacement = replacement;
    value->block->function->has_replaced_values = true;
}

void replace_value(Value* value, Value* replacement) {
    redirect_uses(value, replacement);
    remove_value(value);
}

Value* current_form_of(Value* value) {
    Value* current = value;
    while (current->replacement) {
        current = current->replacement;
    }
    // Shortens the chain for those who come later.
    while (value != current) {
        Value* next = value->replacement;
        value->replacement = current;
        value = next;
    }
    return current;
}

void update_operands(Value* value) {
    for (int index = 0; index < value->operand_count; index++) {
        if (value->operands[index]->replacement) {
            value->operands[index] = current_form_of(value->operands[index]);
        }
    }
}

void update_all_operands(Function* function) {
    if (!function->has_replaced_values) {
        return;
    }
    function->has_replaced_values = false;
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            update_operands(value);
        }
    }
}

void update_phi_operands(Function* function) {
    function->has_replaced_values = false;
    FOR_EACH_BLOCK(block, function) {
        for (Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
            update_operands(phi);
        }
    }
}
