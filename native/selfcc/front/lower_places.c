// Where variables live, and reading and writing there. A scalar whose address is never taken is an
// SSA variable; anything else has a slot in the frame.

#include "lowering.h"

#include "../base/limits.h"

enum { STACK_ALIGNMENT = 16 };

// The frame itself is aligned only so far. What needs more gets room to be aligned within.
static Value* reserve_slot(Lowering* lowering, const Type* type, int alignment, Location location) {
    int64_t slack = alignment > STACK_ALIGNMENT ? alignment : 0;
    if (size_of(type) > MOST_STORAGE - lowering->frame_size - slack) {
        error_at(location, "this function's variables are larger than the limit of %d bytes",
                 MOST_STORAGE);
    }
    lowering->frame_size += size_of(type) + slack;
    return new_slot(lowering->builder.function, size_of(type) + slack,
                    (int)smaller(alignment, STACK_ALIGNMENT));
}

static Value* aligned_within(Builder* builder, Value* slot, int alignment) {
    if (alignment <= STACK_ALIGNMENT) {
        return slot;
    }
    return emit_with_constant(builder, OP_AND,
                              emit_with_constant(builder, OP_ADD, slot, alignment - 1), -alignment);
}

Value* new_temporary(Lowering* lowering, const Type* type, Location location) {
    int alignment = alignment_of(type);
    return aligned_within(&lowering->builder, reserve_slot(lowering, type, alignment, location),
                          alignment);
}

// `longjmp` restores registers to what they were at the `setjmp`, and the variables must not
// follow.
static bool can_be_ssa_variable(const Lowering* lowering, const Variable* variable) {
    return is_scalar(variable->type) && !variable->is_address_taken &&
           !(variable->type->qualifiers & QUALIFIER_VOLATILE) &&
           !lowering->definition->calls_setjmp;
}

Place place_of_variable(Lowering* lowering, Variable* variable) {
    Place place = {.type = variable->type,
                   .is_volatile = (variable->type->qualifiers & QUALIFIER_VOLATILE) != 0};
    if (variable->symbol) {
        place.address = symbol_address(variable->symbol);
    } else if (variable->type->size_variable) {
        place.address = variable->slot ? variable->slot : undefined(VALUE_I64);
    } else if (can_be_ssa_variable(lowering, variable)) {
        if (!variable->ssa_variable) {
            variable->ssa_variable =
                new_variable(lowering->variables, value_type_of(variable->type));
        }
        place.ssa_variable = variable->ssa_variable;
    } else {
        int alignment = (int)larger(alignment_of(variable->type), variable->alignment);
        if (!variable->slot) {
            variable->slot = reserve_slot(lowering, variable->type, alignment, variable->location);
        }
        place.address = aligned_within(&lowering->builder, variable->slot, alignment);
    }
    return place;
}

static Value* address_at(Builder* builder, Value* base, int64_t offset) {
    return offset == 0 ? base : emit_with_constant(builder, OP_ADD, base, offset);
}

Place lower_place(Lowering* lowering, const Expr* expr) {
    Place place = {.type = expr->type, .is_volatile = expr->is_volatile};
    if (expr->kind == EXPR_COMPOUND_LITERAL) {
        initialize_variable(lowering, expr->variable);
    }
    if (expr->kind == EXPR_VARIABLE || expr->kind == EXPR_COMPOUND_LITERAL) {
        if (expr->variable->symbol) {
            note_use(expr->variable->symbol, expr->location);
        }
        return place_of_variable(lowering, expr->variable);
    }
    if (expr->kind == EXPR_MEMBER) {
        Place whole = lower_place(lowering, expr->left);
        int64_t offset = whole.offset + expr->member->offset;
        place.offset = is_small_offset(offset) ? (int)offset : 0;
        place.address = address_at(&lowering->builder, whole.address, offset - place.offset);
        place.bit_field = expr->member->is_bit_field ? expr->member : NULL;
    } else {
        place.address = lower_expr(lowering, expr->kind == EXPR_DEREFERENCE ? expr->left : expr);
    }
    return place;
}

Value* address_of_place(Lowering* lowering, Place place) {
    return address_at(&lowering->builder, place.address, place.offset);
}

Value* load_place(Lowering* lowering, Place place) {
    if (place.ssa_variable) {
        return read_variable(lowering->variables, place.ssa_variable, lowering->builder.block);
    }
    if (place.bit_field) {
        return load_bit_field(lowering, place);
    }
    // It is read now, and once, whatever becomes of its value.
    if (place.is_volatile && is_record(place.type)) {
        Value* copy = new_temporary(lowering, place.type, lowering->builder.location);
        emit_copy(&lowering->builder, copy, address_of_place(lowering, place), size_of(place.type))
            ->is_volatile = true;
        return copy;
    }
    if (!is_scalar(place.type)) {
        return place.type->kind == TYPE_VOID ? NULL : address_of_place(lowering, place);
    }
    Value* load = emit_load(&lowering->builder, value_type_of(place.type), (int)size_of(place.type),
                            place.address, place.offset);
    load->is_signed = is_signed(place.type) && size_of(place.type) < 4;
    load->is_volatile = place.is_volatile;
    return load;
}

void store_place(Lowering* lowering, Place place, Value* value) {
    if (place.ssa_variable) {
        write_variable(lowering->variables, place.ssa_variable, lowering->builder.block, value);
    } else if (place.bit_field) {
        store_bit_field(lowering, place, value);
    } else if (is_scalar(place.type)) {
        emit_store(&lowering->builder, (int)size_of(place.type), place.address, place.offset, value)
            ->is_volatile = place.is_volatile;
    } else {
        emit_copy(&lowering->builder, address_of_place(lowering, place), value, size_of(place.type))
            ->is_volatile = place.is_volatile;
    }
}

static bool leaves_no_gap(const Initializer* initializer, int64_t size) {
    int64_t covered = 0;
    for (int index = 0; index < initializer->values.count; index++) {
        const InitialValue* initial = &initializer->values.items[index];
        if (initial->offset != covered || initial->bit_field) {
            return false;
        }
        covered += initial->size;
    }
    return covered == size;
}

void initialize_variable(Lowering* lowering, Variable* variable) {
    Builder* builder = &lowering->builder;
    const Initializer* initializer = variable->initializer;
    Place whole = place_of_variable(lowering, variable);
    if (is_scalar(variable->type)) {
        Value* value = initializer->values.count > 0
                           ? lower_expr(lowering, initializer->values.items[0].value)
                           : zero_of(lowering, value_type_of(variable->type));
        bool stays = whole.ssa_variable && !variable->is_assigned && !variable->has_label_in_scope;
        variable->only_value = stays ? value : NULL;
        store_place(lowering, whole, value);
        return;
    }
    if (!leaves_no_gap(initializer, size_of(variable->type))) {
        emit_zeroing(builder, whole.address, size_of(variable->type));
    }
    for (int index = 0; index < initializer->values.count; index++) {
        const InitialValue* initial = &initializer->values.items[index];
        Value* value = initial->value ? lower_expr(lowering, initial->value) : NULL;
        Value* address = address_at(builder, whole.address, initial->offset);
        if (!value) {
            emit_zeroing(builder, address, initial->size);
        } else if (is_scalar(initial->value->type)) {
            store_place(lowering,
                        (Place){.type = initial->value->type,
                                .address = address,
                                .bit_field = initial->bit_field},
                        value);
        } else {
            emit_copy(builder, address, value, initial->size);
        }
    }
}
