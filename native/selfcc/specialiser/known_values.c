#include "known_values.h"

#include "../ir/arithmetic.h"
#include "../opt/passes.h"

static bool is_in_constant_data(const Value* address) {
    const Symbol* symbol = address->op == OP_SYMBOL ? behind_aliases(address->symbol) : NULL;
    return symbol && symbol->kind == SYMBOL_DATA && symbol->is_read_only;
}

bool says_what_it_holds(const Value* value) {
    return value->op == OP_CONSTANT || is_in_constant_data(value) ||
           (value->op == OP_SYMBOL && behind_aliases(value->symbol)->kind == SYMBOL_CODE);
}

bool reads_outside_constants(const Value* value) {
    if (value->op != OP_LOAD || !is_in_constant_data(value->operands[0])) {
        return false;
    }
    int64_t offset = value->operands[0]->integer + value->integer;
    return offset < 0 || offset >= behind_aliases(value->operands[0]->symbol)->size;
}

static Value* load_constant(const Value* load) {
    const Symbol* data = behind_aliases(load->operands[0]->symbol);
    int64_t offset = load->operands[0]->integer + load->integer;
    if (load->is_volatile || is_wide_float(load->type) || offset < 0 ||
        offset + load->width > data->size) {
        return NULL;
    }
    for (int index = 0; index < data->relocations.count; index++) {
        Relocation relocation = data->relocations.items[index];
        if (relocation.offset == offset && load->width == 8 && load->type == VALUE_I64) {
            // As an addition, since only folding knows which offsets an instruction can hold.
            Value* operands[] = {symbol_address(relocation.target),
                                 constant(VALUE_I64, relocation.addend)};
            return simplify_value(&(Value){
                .op = OP_ADD, .type = VALUE_I64, .operand_count = 2, .operands = operands});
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

static bool are_in_one_object(const Value* left, const Value* right) {
    if (left->op == OP_SLOT) {
        return right->op == OP_SLOT && left->slot == right->slot;
    }
    return left->op == OP_SYMBOL && right->op == OP_SYMBOL && left->symbol == right->symbol;
}

// A symbol that is still undefined may be weak, and so at 0.
static bool is_never_null(const Value* value) {
    return value->op == OP_SLOT || (value->op == OP_SYMBOL && says_what_it_holds(value));
}

// Where an object will lie is not known, but how far apart two places in it are is.
static Value* relate_addresses(const Value* value) {
    const Value* left = value->operands[0];
    const Value* right = value->operands[1];
    if (are_in_one_object(left, right)) {
        return constant(value->type, value->op == OP_SUBTRACT
                                         ? left->integer - right->integer
                                         : compare_integers(value->condition, 8, true,
                                                            left->integer, right->integer));
    }
    bool tests_for_null = value->op == OP_COMPARE && is_constant(right, 0) &&
                          (value->condition == EQUAL || value->condition == NOT_EQUAL);
    return tests_for_null && is_never_null(left) && left->integer >= 0
               ? constant(value->type, value->condition == NOT_EQUAL)
               : NULL;
}

Value* reduce(Value* value) {
    Value* simpler = simplify_value(value);
    if (simpler) {
        return simpler;
    }
    if (value->op == OP_LOAD && is_in_constant_data(value->operands[0])) {
        return load_constant(value);
    }
    return value->op == OP_COMPARE || value->op == OP_SUBTRACT ? relate_addresses(value) : NULL;
}

bool are_same_values(Value* const* left, Value* const* right, int count) {
    for (int index = 0; index < count; index++) {
        if (left[index] && right[index] ? !is_same_value(left[index], right[index])
                                        : left[index] != right[index]) {
            return false;
        }
    }
    return true;
}
