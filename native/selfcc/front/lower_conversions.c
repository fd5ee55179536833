// Conversions between scalars.

#include "lowering.h"

#include "../ir/arithmetic.h"

// The IR has no constants of the wide floats; they are loaded.
Value* float_value(Lowering* lowering, ValueType type, Real real) {
    if (!is_wide_float(type)) {
        return constant(type, bits_of_float(type, real));
    }
    char bytes[16];
    encode_float(type, real, bytes);
    Symbol* data = new_read_only_data(".real", bytes, sizeof bytes, sizeof bytes);
    return emit_load(&lowering->builder, type, sizeof bytes, symbol_address(data), 0);
}

Value* zero_of(Lowering* lowering, ValueType type) {
    return is_float(type) ? float_value(lowering, type, (Real){REAL_ZERO}) : constant(type, 0);
}

// Drops the bits that a narrow type or a bit-field's lacks, and extends what is left.
Value* wrap_to_type(Lowering* lowering, Value* value, const Type* type) {
    Builder* builder = &lowering->builder;
    int spare_bits = 8 * width_of(value->type) - type->precision;
    if (type->precision != 0 && spare_bits > 0) {
        Value* at_top = emit_shift(builder, OP_SHIFT_LEFT, false, value, spare_bits);
        return emit_shift(builder, OP_SHIFT_RIGHT, is_signed(type), at_top, spare_bits);
    }
    return size_of(type) < 4
               ? emit_extend(builder, VALUE_I32, (int)size_of(type), is_signed(type), value)
               : value;
}

static Value* resize_integer(Builder* builder, Value* value, bool is_signed, ValueType type) {
    if (value->type == type) {
        return value;
    }
    return type == VALUE_I64 ? emit_extend(builder, type, 4, is_signed, value)
                             : emit_unary(builder, OP_TRUNCATE, type, value);
}

// The IR converts only signed integers. For the upper half of 64 bits, the runtime helps.
static Value* integer_to_float(Builder* builder, Value* value, bool is_signed, ValueType type) {
    static const char* const helpers[] = {[VALUE_F32] = "__selfcc_float_of_unsigned",
                                          [VALUE_F64] = "__selfcc_double_of_unsigned",
                                          [VALUE_F80] = "__selfcc_long_double_of_unsigned",
                                          [VALUE_F128] = "__selfcc_long_double_of_unsigned"};
    if (!is_signed && value->type == VALUE_I64) {
        return emit_runtime_call(builder, helpers[type], type, 1, &value);
    }
    value = is_signed ? value : resize_integer(builder, value, false, VALUE_I64);
    return emit_unary(builder, OP_INTEGER_TO_FLOAT, type, value);
}

static Value* resize_float(Builder* builder, Value* value, ValueType type) {
    return value->type == type ? value : emit_unary(builder, OP_CONVERT_FLOAT, type, value);
}

static Value* float_to_integer(Builder* builder, Value* value, const Type* to) {
    if (is_signed(to) || size_of(to) < 8) {
        bool needs_64_bits = size_of(to) == 8 || (size_of(to) == 4 && !is_signed(to));
        return emit_unary(builder, OP_FLOAT_TO_INTEGER, needs_64_bits ? VALUE_I64 : VALUE_I32,
                          value);
    }
    if (is_wide_float(value->type)) {
        return emit_runtime_call(builder, "__selfcc_unsigned_of_long_double", VALUE_I64, 1, &value);
    }
    value = resize_float(builder, value, VALUE_F64);
    return emit_runtime_call(builder, "__selfcc_unsigned_of_double", VALUE_I64, 1, &value);
}

Value* lower_conversion(Lowering* lowering, Value* value, const Type* from, const Type* to) {
    Builder* builder = &lowering->builder;
    ValueType type = value_type_of(to);
    if (!is_scalar(to)) {
        return to->kind == TYPE_VOID ? NULL : value;
    }
    if (to->kind == TYPE_BOOL) {
        return from->kind == TYPE_BOOL
                   ? value
                   : emit_compare(builder, NOT_EQUAL, false, value, zero_of(lowering, value->type));
    }
    if (is_floating(to)) {
        return is_floating(from)
                   ? resize_float(builder, value, type)
                   : integer_to_float(builder, value, is_signed(from) || size_of(from) < 4, type);
    }
    if (is_floating(from)) {
        value = float_to_integer(builder, value, to);
    }
    return wrap_to_type(lowering, resize_integer(builder, value, is_signed(from), type), to);
}
