#include "variables.h"

enum { STEPS_BETWEEN_NOTES = 8 };

typedef struct {
    uint64_t key; // 0 in an empty entry.
    Value* value;
} Definition;

typedef struct {
    Value* phi;
    int variable;
} EmptyPhi;

struct Variables {
    Function* function;
    LIST(ValueType) types;
    LIST(bool) is_open; // By block id.
    LIST(EmptyPhi) empty_phis;
    Definition* definitions; // A hash table with open addressing.
    size_t capacity;
    size_t count;
};

Variables* new_variables(Function* function) {
    Variables* variables = SCRATCH(Variables);
    variables->function = function;
    variables->capacity = 64;
    variables->definitions = SCRATCH_ARRAY(Definition, variables->capacity);
    PUSH_SCRATCH(variables->types, VALUE_NONE);
    return variables;
}

int new_variable(Variables* variables, ValueType type) {
    PUSH_SCRATCH(variables->types, type);
    return variables->types.count - 1;
}

void keep_block_open(Variables* variables, Block* block) {
    while (variables->is_open.count <= block->id) {
        PUSH_SCRATCH(variables->is_open, false);
    }
    variables->is_open.items[block->id] = true;
}

static uint64_t key_of(int variable, const Block* block) {
    return (uint64_t)variable << 32 | (uint64_t)block->id;
}

static Definition* entry_for(const Variables* variables, uint64_t key) {
    size_t index = (size_t)((key * 0x9E3779B97F4A7C15U) >> 32);
    for (;; index++) {
        Definition* entry = &variables->definitions[index & (variables->capacity - 1)];
        if (entry->key == key || entry->key == 0) {
            return entry;
        }
    }
}

static void enlarge_table(Variables* variables) {
    const Definition* old_definitions = variables->definitions;
    size_t old_capacity = variables->capacity;
    variables->capacity *= 4;
    variables->definitions = SCRATCH_ARRAY(Definition, variables->capacity);
    for (size_t index = 0; index < old_capacity; index++) {
        if (old_definitions[index].key != 0) {
            *entry_for(variables, old_definitions[index].key) = old_definitions[index];
        }
    }
}

void write_variable(Variables* variables, int variable, Block* block, Value* value) {
    if (variables->count * 2 > variables->capacity) {
        enlarge_table(variables);
    }
    Definition* entry = entry_for(variables, key_of(variable, block));
    if (entry->key == 0) {
        variables->count++;
    }
    *entry = (Definition){key_of(variable, block), value};
}

static bool is_open(const Variables* variables, const Block* block) {
    return block->id < variables->is_open.count && variables->is_open.items[block->id];
}

static Value* add_empty_phi(Variables* variables, int variable, Block* block) {
    Builder builder = {variables->function, block, block->first};
    EmptyPhi empty = {emit(&builder, OP_PHI, variables->types.items[variable], 0), variable};
    PUSH_SCRATCH(variables->empty_phis, empty);
    return empty.phi;
}

Value* read_variable(Variables* variables, int variable, Block* block) {
    Block* source = block;
    Value* value = entry_for(variables, key_of(variable, source))->value;
    while (!value && source->predecessors.count == 1 && !is_open(variables, source)) {
        source = source->predecessors.items[0];
        value = entry_for(variables, key_of(variable, source))->value;
    }
    if (!value) {
        value = add_empty_phi(variables, variable, source);
        write_variable(variables, variable, source, value);
    }
    // Notes along the way keep the next walk short.
    for (int step = 0; block != source; step++, block = block->predecessors.items[0]) {
        if (step % STEPS_BETWEEN_NOTES == 0) {
            write_variable(variables, variable, block, value);
        }
    }
    return value;
}

void finish_variables(Variables* variables) {
    while (variables->empty_phis.count > 0) {
        EmptyPhi empty = POP(variables->empty_phis);
        const Blocks* predecessors = &empty.phi->block->predecessors;
        empty.phi->operand_count = predecessors->count;
        empty.phi->operands = NEW_ARRAY(Value*, predecessors->count);
        for (int index = 0; index < predecessors->count; index++) {
            empty.phi->operands[index] =
                read_variable(variables, empty.variable, predecessors->items[index]);
        }
    }
}
