// Walks the original's blocks as an interpreter would, and copies only what it cannot compute. A
// block gets one *version* for each combination of static values that it is entered with. So a jump
// back in the interpreted program meets a version that exists, and becomes a loop.

#include "unfolding.h"

#include "../base/diagnostics.h"
#include "../base/limits.h"
#include "../ir/graph.h"
#include "../ir/variables.h"
#include "../opt/passes.h"
#include "dependences.h"
#include "generalising.h"
#include "known_values.h"

typedef struct {
    const Block* original;
    Value** inputs; // In the order of `inputs_of_blocks`; null where one is dynamic.
    Block* copy;
} Version;

typedef struct {
    const Values* inputs;
    Generalising* generalising;
    Builder builder;
    Tuples* versions;
    LIST(Version) unwritten;
    int64_t phis_to_come; // Each dynamic input of a version will need one.
    Value** known; // By the original's ids: its static value in the present version, or null.
    Variables* variables; // A dynamic value is a variable, since each version defines it anew.
    int* variable_of;
    Value** slots; // Copies, by id.
} Unfolding;

static int variable_for(Unfolding* unfolding, const Value* value) {
    int* variable = &unfolding->variable_of[value->id];
    if (*variable == 0) {
        *variable = new_variable(unfolding->variables, value->type);
    }
    return *variable;
}

static Value* copy_of_slot(Unfolding* unfolding, const Value* address) {
    Value** start = &unfolding->slots[address->slot->id];
    if (!*start) {
        *start =
            new_slot(unfolding->builder.function, address->slot->size, address->slot->alignment);
    }
    Value* copy = copy_of_blockless(address);
    copy->slot = (*start)->slot;
    return copy;
}

// What an operand of the original is in the residual.
static Value* counterpart_of(Unfolding* unfolding, Value* value) {
    if (is_blockless(value)) {
        return value->op == OP_SLOT ? copy_of_slot(unfolding, value) : value;
    }
    if (unfolding->known[value->id]) {
        return unfolding->known[value->id];
    }
    return read_variable(unfolding->variables, variable_for(unfolding, value),
                         unfolding->builder.block);
}

static Value* copy_of(Unfolding* unfolding, const Value* value) {
    Value* copy = emit_like(&unfolding->builder, value);
    for (int index = 0; index < value->operand_count; index++) {
        copy->operands[index] = counterpart_of(unfolding, value->operands[index]);
    }
    return copy;
}

static void unfold_value(Unfolding* unfolding, const Value* value) {
    Value* copy = copy_of(unfolding, value);
    Value* result = value->op == OP_PARAMETER ? unfolding->generalising->arguments[value->integer]
                                              : simplify_value(copy);
    if (result) {
        remove_value(copy);
    } else {
        result = copy;
    }
    if (value->op == OP_LOAD && result != copy) {
        mark_sources(value->operands[0], unfolding->generalising->walks_constants);
    }
    unfolding->known[value->id] = is_blockless(result) ? result : NULL;
    if (!is_blockless(result) && value->type != VALUE_NONE) {
        write_variable(unfolding->variables, variable_for(unfolding, value),
                       unfolding->builder.block, result);
    }
}

static Block* add_block(Unfolding* unfolding, bool is_rare) {
    Block* block = new_block(unfolding->builder.function);
    block->is_rare = is_rare;
    PUSH(unfolding->builder.function->blocks, block);
    return block;
}

static Block* version_of(Unfolding* unfolding, const Block* block, Value** inputs) {
    Tuple* version =
        find_tuple(unfolding->versions, block->id, inputs, unfolding->inputs[block->id].count);
    if (!version->meaning) {
        version->meaning = add_block(unfolding, block->is_rare);
        keep_block_open(unfolding->variables, version->meaning);
        PUSH_SCRATCH(unfolding->unwritten, ((Version){block, version->values, version->meaning}));
    }
    return version->meaning;
}

// Ends the present block with a jump to the right version of `to`, and gives that one's phis their
// values. All are read before any is written.
static void unfold_edge(Unfolding* unfolding, const Block* from, const Block* to) {
    Values inputs = unfolding->inputs[to->id];
    Value** statics = SCRATCH_ARRAY(Value*, inputs.count);
    Value** dynamics = SCRATCH_ARRAY(Value*, inputs.count);
    int edge = index_of_block(&to->predecessors, from);
    for (int index = 0; index < inputs.count; index++) {
        const Value* input = inputs.items[index];
        if (input->op != OP_PHI || input->block != to) {
            statics[index] = unfolding->known[input->id];
            continue;
        }
        Value* arriving = counterpart_of(unfolding, input->operands[edge]);
        if (is_blockless(arriving) && keeps_static(unfolding->generalising, input, arriving)) {
            statics[index] = arriving;
        } else {
            dynamics[index] = arriving;
        }
    }
    for (int index = 0; index < inputs.count; index++) {
        if (dynamics[index]) {
            write_variable(unfolding->variables, variable_for(unfolding, inputs.items[index]),
                           unfolding->builder.block, dynamics[index]);
        }
    }
    emit_jump(&unfolding->builder, version_of(unfolding, to, statics));
}

enum { UNDECIDED = -1 };

// The successor that it is known to take.
static int decide(Unfolding* unfolding, const Value* terminator) {
    if (terminator->op == OP_BRANCH) {
        Value* left = counterpart_of(unfolding, terminator->operands[0]);
        Value* right = counterpart_of(unfolding, terminator->operands[1]);
        Value* test = emit_compare(&unfolding->builder, terminator->condition,
                                   terminator->is_signed, left, right);
        const Value* result = simplify_value(test);
        remove_value(test);
        return result && result->op == OP_CONSTANT ? result->integer == 0 : UNDECIDED;
    }
    if (terminator->op == OP_SWITCH) {
        const Value* index = counterpart_of(unfolding, terminator->operands[0]);
        bool is_known = index->op == OP_CONSTANT &&
                        (uint64_t)index->integer < (uint64_t)terminator->table->count;
        return is_known ? terminator->table->items[index->integer] : UNDECIDED;
    }
    return terminator->op == OP_JUMP ? 0 : UNDECIDED;
}

static void unfold_terminator(Unfolding* unfolding, const Block* block) {
    unfolding->builder.location = block->last->location;
    int taken = decide(unfolding, block->last);
    if (taken != UNDECIDED) {
        unfold_edge(unfolding, block, block->successors.items[taken]);
        return;
    }
    // Each edge gets a block of its own, in which to give the phis their values.
    Block* fork = copy_of(unfolding, block->last)->block;
    for (int index = 0; index < block->successors.count; index++) {
        unfolding->builder.block = add_block(unfolding, false);
        add_edge(fork, unfolding->builder.block);
        unfold_edge(unfolding, block, block->successors.items[index]);
    }
}

static void write_version(Unfolding* unfolding, Version version) {
    Values inputs = unfolding->inputs[version.original->id];
    for (int index = 0; index < inputs.count; index++) {
        unfolding->known[inputs.items[index]->id] = version.inputs[index];
        unfolding->phis_to_come += version.inputs[index] == NULL;
    }
    unfolding->builder.block = version.copy;
    FOR_EACH_VALUE(value, version.original) {
        if (value->op != OP_PHI && !is_terminator(value)) {
            unfold_value(unfolding, value);
        }
        // A correct program never takes this path, and following it would lead on for ever.
        if (version.copy->last && reads_outside_constants(version.copy->last)) {
            remove_value(version.copy->last);
            emit(&unfolding->builder, OP_TRAP, VALUE_NONE, 0)->location = value->location;
            return;
        }
    }
    unfold_terminator(unfolding, version.original);
}

// False if it outgrows the budget.
static bool attempt(Function* residual, const Values* inputs, Generalising* generalising) {
    const Function* original = generalising->function;
    Unfolding unfolding = {.inputs = inputs,
                           .generalising = generalising,
                           .builder = {residual},
                           .versions = SCRATCH(Tuples),
                           .known = SCRATCH_ARRAY(Value*, original->value_count),
                           .variables = new_variables(residual),
                           .variable_of = SCRATCH_ARRAY(int, original->value_count),
                           .slots = SCRATCH_ARRAY(Value*, original->slot_count)};
    version_of(&unfolding, original->blocks.items[0], NULL);
    // In the order of their making, so that a runaway loop cannot hide the others.
    for (int next = 0; next < unfolding.unwritten.count; next++) {
        if (residual->value_count + unfolding.phis_to_come > MOST_UNFOLDED_VALUES) {
            return false;
        }
        write_version(&unfolding, unfolding.unwritten.items[next]);
    }
    finish_variables(unfolding.variables);
    return true;
}

static void tidy_residual(Function* residual) {
    remove_trivial_phis(residual);
    simplify_control_flow(residual);
    fold(residual);
    remove_dead_code(residual);
    promote_slots(residual);
    Blocks order = order_blocks(residual);
    for (int rank = 0; rank < order.count; rank++) {
        residual->blocks.items[rank] = order.items[rank];
    }
}

Function* unfold(const Function* original, Value** arguments, int64_t* spent) {
    ArenaMark start = mark_scratch();
    const Values* inputs = inputs_of_blocks(original);
    Generalising generalising = start_generalising(original, arguments);
    Function* residual = NULL;
    bool may_go_on = true;
    while (!residual && may_go_on) {
        ArenaMark mark = mark_scratch();
        Function* draft = NEW(Function);
        draft->signature = original->signature;
        start_attempt(&generalising);
        bool fits = attempt(draft, inputs, &generalising);
        *spent += draft->value_count;
        // After a change, the draft holds copies that the next attempt will not need.
        residual = fits && !generalising.has_changed ? draft : NULL;
        may_go_on = *spent <= MOST_RESIDUAL_VALUES &&
                    (fits || generalising.has_changed || generalise_the_worst(&generalising));
        rewind_scratch(mark);
    }
    if (residual) {
        tidy_residual(residual);
    } else {
        warn_at(original->symbol->location, "'%s' stays general: its residual outgrows the budget",
                original->symbol->name->text);
    }
    rewind_scratch(start);
    return residual;
}
