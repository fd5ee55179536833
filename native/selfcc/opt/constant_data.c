#include "constant_data.h"

#include "../ir/arithmetic.h"

bool is_in_constant_data(const Value* address) {
    const Symbol* symbol = address->op == OP_SYMBOL ? behind_aliases(address->symbol) : NULL;
    return symbol && symbol->kind == SYMBOL_DATA && symbol->is_read_only;
}

Value* address_plus(const Value* address, int64_t offset) {
    if (!is_small_offset(offset) || !is_small_offset(address->integer + offset)) {
        return NULL;
    }
    Value* moved = copy_of_blockless(address);
    moved->integer += offset;
    return moved;
}

Value* load_constant(const Value* load) {
    if (!is_in_constant_data(load->operands[0])) {
        return NULL;
    }
    const Symbol* data = behind_aliases(load->operands[0]->symbol);
    int64_t offset = load->operands[0]->integer + load->integer;
    if (load->is_volatile || is_wide_float(load->type) || offset < 0 ||
        offset + load->width > data->size) {
        return NULL;
    }
    for (int index = 0; index < data->relocations.count; index++) {
        Relocation relocation = data->relocations.items[index];
        if (relocation.offset == offset && load->width == 8 && load->type == VALUE_I64) {
            bool may_be_absent =
                relocation.target->kind == SYMBOL_UNDEFINED && relocation.target->is_weak;
            return may_be_absent
                       ? NULL
                       : address_plus(symbol_address(relocation.target), relocation.addend);
        }
        if (relocation.offset < offset + load->width && offset < relocation.offset + 8) {
            return NULL;
        }
    }
    uint64_t bits = 0;
    for (int byte = 0; byte < load->width; byte++) {
        bits |= number_at(data->bytes, (uint64_t)(offset + byte), 1) << 8 * byte;
    }
    return constant(load->type, extend_integer((int64_t)bits, load->width, load->is_signed));
}

// A symbol that is still undefined may be weak, and so at 0.
static bool is_never_null(const Value* address) {
    return address->integer >= 0 &&
           (address->op == OP_SLOT || address->symbol->kind == SYMBOL_DATA ||
            address->symbol->kind == SYMBOL_CODE);
}

// Where an object will lie is not known, but how far apart two places in it are is.
Value* relate_addresses(const Value* value) {
    const Value* left = value->operands[0];
    const Value* right = value->operands[1];
    if (are_in_one_object(left, right)) {
        return value->op == OP_SUBTRACT
                   ? constant(VALUE_I64, left->integer - right->integer)
                   : constant(VALUE_I32, compare_integers(value->condition, 8, true, left->integer,
                                                          right->integer));
    }
    bool tests_for_null =
        value->op != OP_SUBTRACT && is_constant(right, 0) && value->condition <= NOT_EQUAL;
    return tests_for_null && is_address(left) && is_never_null(left)
               ? constant(VALUE_I32, value->condition == NOT_EQUAL)
               : NULL;
}
