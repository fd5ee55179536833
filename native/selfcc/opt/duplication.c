#include "duplication.h"

#include "passes.h"

Duplication start_duplicating(Function* function) {
    return (Duplication){.function = function, .original_count = function->value_count};
}

int size_of_block(const Block* block, int most) {
    int size = 0;
    for (const Value* value = block->first; value->next && size <= most; value = value->next) {
        size += value->op != OP_PHI;
    }
    return size;
}

static void note_copy(Duplication* duplication, Value* value, Value* copy) {
    int* variable = &duplication->variable_of[value->id];
    if (*variable == 0) {
        *variable = new_variable(duplication->variables, value->type);
        write_variable(duplication->variables, *variable, value->block, value);
    }
    write_variable(duplication->variables, *variable, copy->block, copy);
    duplication->latest_copies[value->id] = copy;
}

static Value* copy_value(const Duplication* duplication, Builder* builder, const Value* value,
                         int way_in) {
    if (value->op == OP_PHI) {
        return emit_unary(builder, OP_PHI, value->type, value->operands[way_in]);
    }
    Value* copy = emit_like(builder, value);
    for (int index = 0; index < value->operand_count; index++) {
        Value* operand = value->operands[index];
        bool is_local = !is_blockless(operand) && operand->block == value->block;
        copy->operands[index] = is_local ? duplication->latest_copies[operand->id] : operand;
    }
    return copy;
}

Block* copy_block_for(Duplication* duplication, Block* block, Block* from) {
    Function* function = duplication->function;
    if (!duplication->variables) {
        duplication->variables = new_variables(function);
        duplication->variable_of = SCRATCH_ARRAY(int, duplication->original_count);
        duplication->latest_copies = SCRATCH_ARRAY(Value*, duplication->original_count);
    }
    Builder builder = {function, new_block_after(function, from)};
    Block* copy = builder.block;
    copy->is_rare = block->is_rare || from->is_rare;
    int way_in = index_of_block(&block->predecessors, from);
    FOR_EACH_VALUE(value, block) {
        Value* value_copy = copy_value(duplication, &builder, value, way_in);
        if (value->type != VALUE_NONE) {
            note_copy(duplication, value, value_copy);
        }
    }
    for (int index = 0; index < block->successors.count; index++) {
        Block* successor = block->successors.items[index];
        PUSH(copy->successors, successor);
        add_predecessor_like(successor, copy, block);
    }
    remove_predecessor(block, from);
    PUSH(copy->predecessors, from);
    from->successors.items[index_of_block(&from->successors, block)] = copy;
    return copy;
}

static void choose_definitions(const Duplication* duplication, Value* user) {
    for (int index = 0; index < user->operand_count; index++) {
        const Value* operand = user->operands[index];
        if (is_blockless(operand) || operand->id >= duplication->original_count ||
            duplication->variable_of[operand->id] == 0) {
            continue;
        }
        Block* place = user->op == OP_PHI ? user->block->predecessors.items[index] : user->block;
        user->operands[index] =
            read_variable(duplication->variables, duplication->variable_of[operand->id], place);
    }
}

void finish_duplicating(Duplication* duplication) {
    Function* function = duplication->function;
    if (function->known != NOTHING_KNOWN) {
        return;
    }
    settle_blocks(function);
    remove_unreachable_blocks(function);
    if (duplication->variables) {
        FOR_EACH_BLOCK(block, function) {
            FOR_EACH_VALUE(value, block) {
                choose_definitions(duplication, value);
            }
        }
        finish_variables(duplication->variables);
    }
    remove_trivial_phis(function);
}
