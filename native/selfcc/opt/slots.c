// Takes a local struct or array out of memory, if its address serves only to reach it at constant
// offsets. Each piece of it becomes an SSA variable. Inlining leaves many like that, and so does
// specialising an interpreter.
//
// Mostly an access is to one whole piece. In a union it may span several, which are then shifted
// into place.

#include "../ir/aliases.h"
#include "../ir/graph.h"
#include "../ir/variables.h"
#include "passes.h"
#include "slot_pieces.h"

enum { MOST_POSSIBLE_PHIS = 1000000 };

typedef struct {
    Builder builder;
    Variables* variables;
    Pieces* pieces;
} Promotion;

static int variable_of_piece(const Promotion* promotion, int start) {
    int* variable = &promotion->pieces->bytes[start].variable;
    if (*variable == 0) {
        *variable = new_variable(promotion->variables, type_of_piece(promotion->pieces, start));
    }
    return *variable;
}

static ValueType integer_as_wide_as(ValueType type) {
    return width_of(type) == 8 ? VALUE_I64 : VALUE_I32;
}

// Keeps the low bits, whatever the two types are.
static Value* as_type(Builder* builder, Value* value, ValueType type) {
    if (value->type == type) {
        return value;
    }
    if (is_float(value->type)) {
        value = emit_unary(builder, OP_REINTERPRET, integer_as_wide_as(value->type), value);
    }
    if (width_of(value->type) < width_of(type)) {
        value = emit_extend(builder, VALUE_I64, 4, false, value);
    } else if (width_of(value->type) > width_of(type)) {
        value = emit_unary(builder, OP_TRUNCATE, VALUE_I32, value);
    }
    return is_float(type) ? emit_unary(builder, OP_REINTERPRET, type, value) : value;
}

static Value* read_piece(const Promotion* promotion, int start) {
    return read_variable(promotion->variables, variable_of_piece(promotion, start),
                         promotion->builder.block);
}

static Value* join_pieces(Promotion* promotion, int start, int size) {
    Builder* builder = &promotion->builder;
    Value* bits = constant(VALUE_I64, 0);
    for (int offset = 0, width; offset < size; offset += width) {
        width = width_of_piece(promotion->pieces, start + offset);
        Value* piece = as_type(builder, read_piece(promotion, start + offset), VALUE_I64);
        if (width != 4) {
            piece = emit_with_constant(builder, OP_AND, piece, ((int64_t)1 << 8 * width) - 1);
        }
        piece = emit_shift(builder, OP_SHIFT_LEFT, false, piece, 8 * offset);
        bits = emit_binary(builder, OP_OR, bits, piece);
    }
    return bits;
}

static Value* promote_load(Promotion* promotion, const Value* load, int start) {
    bool is_one_piece = width_of_piece(promotion->pieces, start) == load->width;
    Value* value =
        is_one_piece ? read_piece(promotion, start) : join_pieces(promotion, start, load->width);
    value = as_type(&promotion->builder, value, load->type);
    return as_loaded_by(&promotion->builder, load, value);
}

static void write_piece(Promotion* promotion, int start, Value* value) {
    value = as_type(&promotion->builder, value, type_of_piece(promotion->pieces, start));
    write_variable(promotion->variables, variable_of_piece(promotion, start),
                   promotion->builder.block, value);
}

static void promote_store(Promotion* promotion, Value* value, int start, int size) {
    Builder* builder = &promotion->builder;
    write_piece(promotion, start, value);
    for (int offset = width_of_piece(promotion->pieces, start); offset < size;
         offset += width_of_piece(promotion->pieces, start + offset)) {
        Value* bits = as_type(builder, value, integer_as_wide_as(value->type));
        write_piece(promotion, start + offset,
                    emit_shift(builder, OP_SHIFT_RIGHT, false, bits, 8 * offset));
    }
}

static void promote_zeroing(Promotion* promotion, int start, int end) {
    for (; start < end; start++) {
        if (promotion->pieces->bytes[start].is_boundary) {
            write_piece(promotion, start, constant(type_of_piece(promotion->pieces, start), 0));
        }
    }
}

static void promote_access(Promotion* promotion, Value* access) {
    Extent extent = extent_of(access);
    int start = (int)extent.offset;
    if (access->op == OP_LOAD) {
        replace_value(access, promote_load(promotion, access, start));
        return;
    }
    if (access->op == OP_STORE) {
        promote_store(promotion, current_form_of(access->operands[1]), start, access->width);
    } else {
        promote_zeroing(promotion, start, start + (int)extent.size);
    }
    remove_value(access);
}

// Each piece may need a phi wherever paths join.
static void keep_within_budget(const Function* function, Pieces* slots) {
    int64_t joins = 0;
    FOR_EACH_BLOCK(block, function) {
        joins += block->predecessors.count > 1;
    }
    int64_t left = MOST_POSSIBLE_PHIS;
    for (Pieces* pieces = slots; pieces < slots + function->slot_count; pieces++) {
        int64_t phis = 0;
        for (int offset = 0; offset < pieces->size; offset++) {
            phis += pieces->bytes[offset].is_boundary ? joins : 0;
        }
        pieces->stays_in_memory |= phis > left;
        left -= pieces->stays_in_memory ? 0 : phis;
    }
}

void promote_slots(Function* function) {
    Pieces* slots =
        function->slot_count > 0 && !function->calls_setjmp ? cut_slots(function) : NULL;
    if (!slots) {
        return;
    }
    keep_within_budget(function, slots);
    Variables* variables = new_variables(function);
    // In this order, a block's only predecessor has been done before it is asked.
    Blocks order = order_blocks(function);
    for (int rank = 0; rank < order.count; rank++) {
        FOR_EACH_VALUE(value, order.items[rank]) {
            Pieces* pieces = has_extent(value) ? pieces_behind(slots, value->operands[0]) : NULL;
            if (pieces) {
                promote_access(&(Promotion){builder_before(function, value), variables, pieces},
                               value);
            }
        }
    }
    finish_variables(variables);
    remove_trivial_phis(function);
}
