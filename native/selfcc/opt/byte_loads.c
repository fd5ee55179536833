// Portable code reads a number one byte at a time: `p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3]`.
// Every target can load it whole, from any address, and turn it round if need be.

#include "../ir/aliases.h"
#include "passes.h"

enum { MOST_BYTES = 8, DEEPEST_EXPRESSION = 12, FURTHEST_LOAD = 100 };

typedef struct {
    const Value* loads[MOST_BYTES]; // By the byte of the result that each gives.
    int count;
} Assembly;

// False unless all that the value holds is loaded bytes, each in a place of its own.
static bool find_bytes(Assembly* assembly, const Value* value, int64_t place, int64_t end,
                       int depth) {
    if (is_blockless(value) || depth == DEEPEST_EXPRESSION) {
        return false;
    }
    end = smaller(end, place + width_of(value->type));
    const Value* last = value->operand_count > 0 ? value->operands[value->operand_count - 1] : NULL;
    switch (value->op) {
    case OP_OR:
        return find_bytes(assembly, value->operands[0], place, end, depth + 1) &&
               find_bytes(assembly, last, place, end, depth + 1);
    case OP_SHIFT_LEFT:
        return last->op == OP_CONSTANT && last->integer >= 0 && last->integer % 8 == 0 &&
               find_bytes(assembly, value->operands[0], place + last->integer / 8, end, depth + 1);
    case OP_EXTEND:
        return value->width == 4 && !value->is_signed &&
               find_bytes(assembly, last, place, end, depth + 1);
    case OP_LOAD:
        if (value->width != 1 || value->is_signed || value->is_volatile || place >= end ||
            assembly->loads[place]) {
            return false;
        }
        assembly->loads[place] = value;
        assembly->count++;
        return true;
    default:
        return false;
    }
}

// Whether each byte of the result comes from `step` further on than the one below it.
static bool are_in_a_row(const Assembly* assembly, int step) {
    for (int place = 0; place < assembly->count; place++) {
        if (!assembly->loads[place]) {
            return false;
        }
        Extent lowest = extent_of(assembly->loads[0]);
        Extent byte = extent_of(assembly->loads[place]);
        if (byte.offset != lowest.offset + (int64_t)place * step ||
            !have_same_base(&lowest, &byte)) {
            return false;
        }
    }
    return true;
}

static bool is_unchanged_since_loaded(const Assembly* assembly, const Value* result) {
    int unseen = assembly->count;
    const Value* value = result;
    for (int step = 0; step < FURTHEST_LOAD && value && !has_effects(value) && unseen > 0; step++) {
        for (int place = 0; place < assembly->count; place++) {
            unseen -= assembly->loads[place] == value;
        }
        value = value->previous;
    }
    return unseen == 0;
}

static void combine(Function* function, Value* result) {
    Assembly assembly = {0};
    if (!find_bytes(&assembly, result, 0, MOST_BYTES, 0)) {
        return;
    }
    int size = assembly.count;
    bool is_reversed = are_in_a_row(&assembly, -1);
    if ((size != 2 && size != 4 && size != 8) || (!is_reversed && !are_in_a_row(&assembly, 1)) ||
        !is_unchanged_since_loaded(&assembly, result)) {
        return;
    }
    Builder builder = builder_before(function, result);
    const Value* first = assembly.loads[is_reversed ? size - 1 : 0];
    Value* whole = emit_load(&builder, result->type, size, first->operands[0], first->integer);
    if (is_reversed) {
        whole = emit_unary(&builder, OP_SWAP_BYTES, whole->type, whole);
        whole = simplified(
            emit_shift(&builder, OP_SHIFT_RIGHT, false, whole, 8 * (width_of(whole->type) - size)));
    }
    replace_value(result, whole);
}

// The parts of a number are combined too, to no purpose: they are left unused.
void combine_byte_loads(Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (value->op == OP_OR) {
                combine(function, value);
            }
        }
    }
    update_all_operands(function);
}
