#include "verify.h"

#include "builder.h"
#include "graph.h"
#include "print.h"

static bool is_integer(ValueType type) {
    return type == VALUE_I32 || type == VALUE_I64;
}

static ValueType operand_type(const Value* value, int index) {
    return index < value->operand_count ? value->operands[index]->type : VALUE_NONE;
}

static bool are_all_operands(const Value* value, ValueType type) {
    for (int index = 0; index < value->operand_count; index++) {
        if (value->operands[index]->type != type) {
            return false;
        }
    }
    return true;
}

static bool matches_signature(const Value* call) {
    const Signature* signature = call->signature;
    for (int index = 0; index < signature->arguments.count; index++) {
        if (operand_type(call, 1 + index) != signature->arguments.items[index].type) {
            return false;
        }
    }
    bool returns_aggregate = signature->result.aggregate != NULL;
    return call->operand_count == 1 + signature->arguments.count + returns_aggregate &&
           call->type == (returns_aggregate ? VALUE_NONE : signature->result.type);
}

static bool is_well_typed(const Function* function, const Value* value) {
    ValueType first = operand_type(value, 0);
    ValueType second = operand_type(value, 1);
    switch (value->op) {
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_ROTATE_RIGHT:
        return is_integer(first) && first == value->type && second == VALUE_I32;
    case OP_COMPARE:
    case OP_BRANCH:
        return first != VALUE_NONE && first == second;
    case OP_SELECT:
        return first == second && operand_type(value, 2) == value->type &&
               operand_type(value, 3) == value->type;
    case OP_REINTERPRET:
        return is_float(first) != is_float(value->type) && width_of(first) == width_of(value->type);
    case OP_EXTEND:
        return first == VALUE_I32 && is_integer(value->type) &&
               value->width < width_of(value->type);
    case OP_TRUNCATE:
        return first == VALUE_I64 && value->type == VALUE_I32;
    case OP_INTEGER_TO_FLOAT:
        return is_integer(first) && is_float(value->type);
    case OP_FLOAT_TO_INTEGER:
        return is_float(first) && is_integer(value->type);
    case OP_CONVERT_FLOAT:
        return is_float(first) && is_float(value->type) && first != value->type;
    case OP_LOAD:
        return first == VALUE_I64 && value->width <= width_of(value->type);
    case OP_STORE:
        return first == VALUE_I64 && value->width <= width_of(second);
    case OP_CALL:
        return first == VALUE_I64 && matches_signature(value);
    case OP_RETURN:
        return first == VALUE_NONE || first == function->signature->result.type;
    default:
        return are_all_operands(value,
                                is_pure(value) || value->op == OP_PHI ? value->type : VALUE_I64);
    }
}

static bool has_fitting_successors(const Value* terminator) {
    int count = terminator->block->successors.count;
    switch (terminator->op) {
    case OP_JUMP:
        return count == 1;
    case OP_BRANCH:
        return count == 2;
    case OP_SWITCH:
        return count >= 1;
    default:
        return count == 0;
    }
}

// `places` has each value's place in the function, counted from 1.
static bool are_operands_available(const Value* value, const int* places) {
    for (int index = 0; index < value->operand_count; index++) {
        const Value* operand = value->operands[index];
        if (is_blockless(operand)) {
            continue;
        }
        bool is_phi = value->op == OP_PHI;
        const Block* user = is_phi ? value->block->predecessors.items[index] : value->block;
        bool comes_late =
            !is_phi && operand->block == user && places[operand->id] >= places[value->id];
        if (places[operand->id] == 0 || comes_late || !dominates(operand->block, user)) {
            return false;
        }
    }
    return true;
}

static const char* flaw_of_value(const Function* function, const Value* value, const int* places) {
    if (is_terminator(value) != (value->next == NULL)) {
        return "a block must end with its only terminator";
    }
    if (is_terminator(value) && !has_fitting_successors(value)) {
        return "the block's successors do not fit its terminator";
    }
    if (value->op == OP_PHI && value->previous && value->previous->op != OP_PHI) {
        return "phis must come first";
    }
    if (value->op == OP_PHI && value->operand_count != value->block->predecessors.count) {
        return "a phi must have one operand for each predecessor";
    }
    if (!is_well_typed(function, value)) {
        return "its types do not fit";
    }
    return are_operands_available(value, places) ? NULL
                                                 : "an operand is not defined on every path to it";
}

static bool are_edges_consistent(const Block* block) {
    for (int index = 0; index < block->successors.count; index++) {
        const Block* successor = block->successors.items[index];
        if (index_of_block(&block->successors, successor) != index ||
            index_of_block(&successor->predecessors, block) < 0) {
            return false;
        }
    }
    for (int index = 0; index < block->predecessors.count; index++) {
        if (index_of_block(&block->predecessors.items[index]->successors, block) < 0) {
            return false;
        }
    }
    return true;
}

const char* find_flaw(Function* function) {
    int* places = SCRATCH_ARRAY(int, function->value_count);
    int place = 0;
    FOR_EACH_BLOCK(block, function) {
        if (!block->first || !are_edges_consistent(block)) {
            return format("block%d is empty, or its edges are inconsistent", block->id);
        }
        FOR_EACH_VALUE(value, block) {
            places[value->id] = ++place;
        }
    }
    function->known = NOTHING_KNOWN;
    find_dominators(function);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            const char* flaw = value->block == block ? flaw_of_value(function, value, places)
                                                     : "it names another block";
            if (flaw) {
                Bytes text = {0};
                print_value(&text, value);
                return format("block%d: %s: %s", block->id, text.data, flaw);
            }
        }
    }
    return NULL;
}
