// A bit-field touches from one to nine bytes. They are reached in pieces of 8, 4, 2 and 1, so that
// no byte of a neighbour is written, and a packed struct needs nothing special.

#include "lowering.h"

static int bytes_touched(const Member* member) {
    return (member->bit_offset + member->type->precision + 7) / 8;
}

static int largest_piece(int bytes_left) {
    int width = 8;
    while (width > bytes_left) {
        width /= 2;
    }
    return width;
}

// A negative count shifts right.
static Value* shifted_left(Builder* builder, Value* value, int count) {
    return count >= 0 ? emit_shift(builder, OP_SHIFT_LEFT, false, value, count)
                      : emit_shift(builder, OP_SHIFT_RIGHT, false, value, -count);
}

static Value* load_piece(Builder* builder, Place place, int offset, int width) {
    Value* piece = emit_load(builder, VALUE_I64, width, place.address, place.offset + offset);
    piece->is_volatile = place.is_volatile;
    return piece;
}

Value* load_bit_field(Lowering* lowering, Place place) {
    Builder* builder = &lowering->builder;
    const Member* member = place.bit_field;
    Value* bits = NULL;
    for (int offset = 0, width; offset < bytes_touched(member); offset += width) {
        width = largest_piece(bytes_touched(member) - offset);
        Value* piece = shifted_left(builder, load_piece(builder, place, offset, width),
                                    8 * offset - member->bit_offset);
        bits = bits ? emit_binary(builder, OP_OR, bits, piece) : piece;
    }
    if (value_type_of(member->type) == VALUE_I32) {
        bits = emit_unary(builder, OP_TRUNCATE, VALUE_I32, bits);
    }
    return wrap_to_type(lowering, bits, member->type);
}

void store_bit_field(Lowering* lowering, Place place, Value* value) {
    Builder* builder = &lowering->builder;
    const Member* member = place.bit_field;
    uint64_t all_bits = UINT64_MAX >> (64 - member->type->precision);
    if (value->type == VALUE_I32) {
        value = emit_extend(builder, VALUE_I64, 4, false, value);
    }
    for (int offset = 0, width; offset < bytes_touched(member); offset += width) {
        width = largest_piece(bytes_touched(member) - offset);
        int shift = member->bit_offset - 8 * offset;
        uint64_t mask = shift >= 0 ? all_bits << shift : all_bits >> -shift;
        Value* kept = emit_with_constant(builder, OP_AND, load_piece(builder, place, offset, width),
                                         (int64_t)~mask);
        Value* changed =
            emit_with_constant(builder, OP_AND, shifted_left(builder, value, shift), (int64_t)mask);
        emit_store(builder, width, place.address, place.offset + offset,
                   emit_binary(builder, OP_OR, kept, changed))
            ->is_volatile = place.is_volatile;
    }
}
