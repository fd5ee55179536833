// Turns a local array into SSA values, one for each element, if every access is at a constant
// offset. Specialising an interpreter leaves its stack or its registers like that.

#include "../ir/graph.h"
#include "../ir/variables.h"
#include "passes.h"

enum { MOST_ELEMENTS = 4096, MOST_POSSIBLE_PHIS = 1000000 };

typedef struct {
    ValueType type; // Of every access.
    bool stays_in_memory;
    int variable_count;
    int* variables; // By element; 0 for one that is never accessed.
} Array;

static ValueType type_accessed_by(const Value* access) {
    return access->op == OP_LOAD ? access->type : access->operands[1]->type;
}

static int64_t offset_of(const Value* access) {
    return access->operands[0]->integer + access->integer;
}

static bool is_whole_element(const Value* access, const Array* array) {
    ValueType type = type_accessed_by(access);
    int64_t size = access->operands[0]->slot->size;
    int64_t offset = offset_of(access);
    return !access->is_volatile && !is_wide_float(type) && access->width == width_of(type) &&
           (array->type == VALUE_NONE || array->type == type) &&
           size / access->width <= MOST_ELEMENTS && offset >= 0 && offset + access->width <= size &&
           offset % access->width == 0;
}

static bool clears_whole_slot(const Value* value) {
    return value->op == OP_ZERO_MEMORY && value->operands[0]->integer == 0 &&
           value->integer == value->operands[0]->slot->size;
}

static void note_use_of_slot(Array* array, const Value* user, int operand, Variables* variables) {
    bool is_access = operand == 0 && (user->op == OP_LOAD || user->op == OP_STORE);
    if (!is_access || !is_whole_element(user, array)) {
        array->stays_in_memory |= !clears_whole_slot(user);
        return;
    }
    if (array->type == VALUE_NONE) {
        array->type = type_accessed_by(user);
        array->variables = SCRATCH_ARRAY(int, user->operands[0]->slot->size / user->width);
    }
    int* variable = &array->variables[offset_of(user) / user->width];
    if (*variable == 0) {
        *variable = new_variable(variables, array->type);
        array->variable_count++;
    }
}

static void promote_access(Value* access, const Array* array, Variables* variables) {
    if (access->op == OP_ZERO_MEMORY) {
        for (int element = 0; element < access->integer / width_of(array->type); element++) {
            if (array->variables[element] != 0) {
                write_variable(variables, array->variables[element], access->block,
                               constant(array->type, 0));
            }
        }
        remove_value(access);
        return;
    }
    int variable = array->variables[offset_of(access) / access->width];
    if (access->op == OP_LOAD) {
        replace_value(access, read_variable(variables, variable, access->block));
    } else {
        write_variable(variables, variable, access->block, current_form_of(access->operands[1]));
        remove_value(access);
    }
}

// Each element may need a phi wherever paths join.
static void keep_within_budget(const Function* function, Array* arrays) {
    int64_t joins = 0;
    FOR_EACH_BLOCK(block, function) {
        joins += block->predecessors.count > 1;
    }
    int64_t left = MOST_POSSIBLE_PHIS;
    for (int id = 0; id < function->slot_count; id++) {
        int64_t phis = joins * arrays[id].variable_count;
        arrays[id].stays_in_memory |= phis > left;
        left -= arrays[id].stays_in_memory ? 0 : phis;
    }
}

void promote_slots(Function* function) {
    Array* arrays = SCRATCH_ARRAY(Array, function->slot_count);
    Variables* variables = new_variables(function);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                if (value->operands[index]->op == OP_SLOT) {
                    note_use_of_slot(&arrays[value->operands[index]->slot->id], value, index,
                                     variables);
                }
            }
        }
    }
    keep_within_budget(function, arrays);
    // In this order, a block's only predecessor has been done before it is asked.
    Blocks order = order_blocks(function);
    for (int rank = 0; rank < order.count; rank++) {
        FOR_EACH_VALUE(value, order.items[rank]) {
            const Value* address = value->operand_count > 0 ? value->operands[0] : NULL;
            const Array* array =
                address && address->op == OP_SLOT ? &arrays[address->slot->id] : NULL;
            if (array && !array->stays_in_memory && array->type != VALUE_NONE) {
                promote_access(value, array, variables);
            }
        }
    }
    finish_variables(variables);
    remove_trivial_phis(function);
}
