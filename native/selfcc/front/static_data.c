// The bytes of a variable that exists before the program starts.

#include "lowering.h"

#include "../base/limits.h"
#include "../ir/arithmetic.h"

#include <string.h>

static _Noreturn void reject_value(const Expr* value) {
    error_at(value->location, "initializer element is not constant");
}

// Returns the bytes, which are about to be overwritten.
static char* claim_bytes(Symbol* symbol, int64_t offset, int64_t size) {
    bool may_overlap = (size_t)offset < symbol->bytes.size;
    for (int index = may_overlap ? symbol->relocations.count - 1 : -1; index >= 0; index--) {
        int64_t start = symbol->relocations.items[index].offset;
        if (start < offset + size && offset < start + 8) {
            symbol->relocations.items[index] = POP(symbol->relocations);
        }
    }
    extend_bytes(&symbol->bytes, (size_t)larger(0, offset + size - (int64_t)symbol->bytes.size));
    return symbol->bytes.data + offset;
}

static void write_bit_field(char* bytes, const Member* member, int64_t value) {
    for (int bit = 0; bit < member->type->precision; bit++) {
        int place = member->bit_offset + bit;
        int mask = 1 << place % 8;
        bytes[place / 8] =
            (char)((uint64_t)value >> bit & 1 ? bytes[place / 8] | mask : bytes[place / 8] & ~mask);
    }
}

// From a string, a compound literal or, as GCC allows, a part of any constant that is defined
// already.
static void copy_constant(Symbol* symbol, const InitialValue* initial, char* bytes) {
    const Expr* value = initial->value;
    Address source;
    if (!is_constant_place(value, &source) || !source.symbol || source.symbol == symbol ||
        initial->bit_field || (value->kind == EXPR_MEMBER && value->member->is_bit_field)) {
        reject_value(value);
    }
    const Symbol* from = source.symbol;
    bool is_literal = from->name->text[0] == '.';
    if (from->kind != SYMBOL_DATA || !(from->is_read_only || is_literal) || source.offset < 0 ||
        source.offset > from->size - initial->size) {
        reject_value(value);
    }
    int64_t stored = smaller(initial->size, (int64_t)from->bytes.size - source.offset);
    memset(bytes, 0, (size_t)initial->size);
    if (stored > 0) {
        memcpy(bytes, from->bytes.data + source.offset, (size_t)stored);
    }
    for (int index = 0; index < from->relocations.count; index++) {
        Relocation relocation = from->relocations.items[index];
        relocation.offset -= source.offset;
        if (relocation.offset >= 0 && relocation.offset + 8 <= initial->size) {
            relocation.offset += initial->offset;
            PUSH(symbol->relocations, relocation);
        }
    }
}

static void write_value(Symbol* symbol, const InitialValue* initial) {
    const Expr* value = initial->value;
    char* bytes = claim_bytes(symbol, initial->offset, initial->size);
    Address address;
    if (!value) {
        memset(bytes, 0, (size_t)initial->size);
    } else if (value->kind == EXPR_INTEGER && initial->bit_field) {
        write_bit_field(bytes, initial->bit_field, value->integer);
    } else if (value->kind == EXPR_FLOAT) {
        encode_float(value_type_of(value->type), value->real, bytes);
    } else if (initial->bit_field || !is_scalar(value->type) ||
               !is_constant_address(value, &address)) {
        copy_constant(symbol, initial, bytes);
    } else if (address.symbol) {
        note_use(address.symbol, value->location);
        PUSH(symbol->relocations,
             ((Relocation){RELOCATE_ADDRESS, initial->offset, address.symbol, address.offset}));
    } else {
        write_integer(bytes, (uint64_t)address.offset, (int)initial->size);
    }
}

void define_data(Symbol* symbol, const Variable* variable) {
    const Initializer* initializer = variable->initializer;
    symbol->size = larger(size_of(variable->type), initializer ? initializer->extent : 0);
    if (symbol->size > MOST_STORAGE) {
        error_at(variable->location, "this object is larger than the limit of %d bytes",
                 MOST_STORAGE);
    }
    for (int index = 0; initializer && index < initializer->values.count; index++) {
        write_value(symbol, &initializer->values.items[index]);
    }
    symbol->kind = SYMBOL_DATA;
    symbol->alignment = (int)larger(alignment_of(variable->type), variable->alignment);
    symbol->is_read_only = initializer && qualifiers_of(variable->type) == QUALIFIER_CONST;
}
