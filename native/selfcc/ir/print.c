#include "print.h"

#include "arithmetic.h"

#include <string.h>

static const char* const type_names[] = {"void", "i32", "i64", "f32", "f64", "f80", "f128"};
static const char* const condition_names[] = {"eq", "ne", "lt", "ge", "gt", "le"};

static const char* const op_names[] = {[OP_ADD] = "add",
                                       [OP_SUBTRACT] = "subtract",
                                       [OP_MULTIPLY] = "multiply",
                                       [OP_DIVIDE] = "divide",
                                       [OP_REMAINDER] = "remainder",
                                       [OP_MULTIPLY_HIGH] = "multiply_high",
                                       [OP_AND] = "and",
                                       [OP_OR] = "or",
                                       [OP_XOR] = "xor",
                                       [OP_SHIFT_LEFT] = "shift_left",
                                       [OP_SHIFT_RIGHT] = "shift_right",
                                       [OP_ROTATE_RIGHT] = "rotate_right",
                                       [OP_NEGATE] = "negate",
                                       [OP_SWAP_BYTES] = "swap_bytes",
                                       [OP_LEADING_ZEROS] = "leading_zeros",
                                       [OP_TRAILING_ZEROS] = "trailing_zeros",
                                       [OP_ABSOLUTE] = "absolute",
                                       [OP_SQUARE_ROOT] = "square_root",
                                       [OP_COMPARE] = "compare",
                                       [OP_SELECT] = "select",
                                       [OP_EXTEND] = "extend",
                                       [OP_TRUNCATE] = "truncate",
                                       [OP_REINTERPRET] = "reinterpret",
                                       [OP_INTEGER_TO_FLOAT] = "integer_to_float",
                                       [OP_FLOAT_TO_INTEGER] = "float_to_integer",
                                       [OP_CONVERT_FLOAT] = "convert_float",
                                       [OP_PHI] = "phi",
                                       [OP_PARAMETER] = "parameter",
                                       [OP_LOAD] = "load",
                                       [OP_STACK_SAVE] = "stack_save",
                                       [OP_HOLD] = "hold",
                                       [OP_STORE] = "store",
                                       [OP_COPY_MEMORY] = "copy_memory",
                                       [OP_ZERO_MEMORY] = "zero_memory",
                                       [OP_CALL] = "call",
                                       [OP_VA_START] = "va_start",
                                       [OP_VA_ARG] = "va_arg",
                                       [OP_STACK_ALLOCATE] = "stack_allocate",
                                       [OP_STACK_RESTORE] = "stack_restore",
                                       [OP_JUMP] = "jump",
                                       [OP_BRANCH] = "branch",
                                       [OP_SWITCH] = "switch",
                                       [OP_RETURN] = "return",
                                       [OP_TRAP] = "trap"};

const char* name_of_type(ValueType type) {
    return type_names[type];
}

const char* name_of_opcode(Opcode op) {
    return op_names[op];
}

static void print_offset(Bytes* text, int64_t offset) {
    if (offset != 0) {
        append_format(text, "%+lld", (long long)offset);
    }
}

static void print_operand(Bytes* text, const Value* value) {
    if (value->op == OP_UNDEFINED) {
        append_text(text, "undefined");
    } else if (value->op == OP_CONSTANT && is_float(value->type)) {
        int64_t bits = bits_of_float(VALUE_F64, float_of_bits(value->type, value->integer));
        double real;
        memcpy(&real, &bits, sizeof real);
        append_format(text, "%.17g", real);
    } else if (value->op == OP_CONSTANT) {
        append_format(text, "%lld", (long long)value->integer);
    } else if (value->op == OP_SYMBOL) {
        append_format(text, "@%s", value->symbol->name->text);
        print_offset(text, value->integer);
    } else if (value->op == OP_SLOT) {
        append_format(text, "slot%d", value->slot->id);
        print_offset(text, value->integer);
    } else {
        append_format(text, "%%%d", value->id);
    }
}

static void print_mnemonic(Bytes* text, const Value* value) {
    append_text(text, op_names[value->op]);
    if (has_condition(value)) {
        append_format(text, ".%s", condition_names[value->condition]);
    }
    if (value->width != 0) {
        append_format(text, ".%d", value->width * 8);
    }
    append_text(text, value->is_signed ? ".signed" : "");
    append_text(text, value->is_volatile ? ".volatile" : "");
    append_text(text, value->is_absorbed ? ".absorbed" : "");
    append_text(text, value->is_tail_call ? ".tail" : "");
}

static void print_targets(Bytes* text, const Value* terminator) {
    const Blocks* successors = &terminator->block->successors;
    bool has_table = terminator->op == OP_SWITCH;
    for (int index = 0; index < (has_table ? terminator->table->count : successors->count);
         index++) {
        const Block* target =
            successors->items[has_table ? terminator->table->items[index] : index];
        append_format(text, "%s block%d", index == 0 ? " ->" : ",", target->id);
    }
}

void print_value(Bytes* text, const Value* value) {
    if (value->type != VALUE_NONE) {
        append_format(text, "%%%d: %s = ", value->id, type_names[value->type]);
    }
    print_mnemonic(text, value);
    for (int index = 0; index < value->operand_count; index++) {
        append_text(text, index == 0 ? " " : ", ");
        print_operand(text, value->operands[index]);
        if (value->op == OP_PHI) {
            append_format(text, " from block%d", value->block->predecessors.items[index]->id);
        } else if (index == 0 && is_load_or_store(value)) {
            print_offset(text, value->integer);
        }
    }
    if (value->scale != 0) {
        append_format(text, " * %d", value->scale);
    } else if (value->op == OP_PARAMETER) {
        append_format(text, " %d", (int)value->integer);
    } else if (value->op == OP_COPY_MEMORY || value->op == OP_ZERO_MEMORY) {
        append_format(text, ", %lld bytes", (long long)value->integer);
    } else if (is_terminator(value)) {
        print_targets(text, value);
    }
}

static void print_passing(Bytes* text, Passing passing) {
    if (passing.aggregate) {
        append_format(text, "{%lld bytes}", (long long)passing.aggregate->size);
    } else {
        append_text(text, type_names[passing.type]);
    }
}

void print_function(Bytes* text, const Function* function) {
    const Signature* signature = function->signature;
    append_format(text, "function @%s(", function->symbol->name->text);
    for (int index = 0; index < signature->arguments.count; index++) {
        append_text(text, index == 0 ? "" : ", ");
        print_passing(text, signature->arguments.items[index]);
    }
    append_text(text, signature->is_variadic ? ", ...): " : "): ");
    print_passing(text, signature->result);
    append_byte(text, '\n');
    FOR_EACH_BLOCK(block, function) {
        append_format(text, "block%d:\n", block->id);
        FOR_EACH_VALUE(value, block) {
            append_text(text, "    ");
            print_value(text, value);
            append_byte(text, '\n');
        }
    }
    append_byte(text, '\n');
}

void print_data(Bytes* text, const Symbol* symbol) {
    append_format(text, "%s @%s: %lld bytes", symbol->is_read_only ? "constant" : "data",
                  symbol->name->text, (long long)symbol->size);
    for (size_t index = 0; index < symbol->bytes.size; index++) {
        append_format(text, "%s%02x", index % 32 == 0 ? "\n    " : " ",
                      (unsigned char)symbol->bytes.data[index]);
    }
    for (int index = 0; index < symbol->relocations.count; index++) {
        const Relocation* relocation = &symbol->relocations.items[index];
        append_format(text, "\n    at %lld: @%s", (long long)relocation->offset,
                      relocation->target->name->text);
        print_offset(text, relocation->addend);
    }
    append_text(text, "\n\n");
}
