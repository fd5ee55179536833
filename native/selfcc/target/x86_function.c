// One function's code. Its frame, from high addresses to low:
//
//     arguments on the stack, the return address, the caller's RBP   <- RBP
//     saved registers, slots, what `alloca` gave, outgoing arguments  <- RSP

#include "../base/diagnostics.h"
#include "../base/limits.h"
#include "x86.h"

static const int integer_registers[] = {R8,  R9,  R10, RSI, RDI, RDX,        RCX,
                                        RBX, R12, R13, R14, R15, NO_REGISTER};
static const int float_registers[] = {XMM0 + 8,  XMM0 + 9, XMM0 + 10, XMM0 + 11, XMM0 + 12,
                                      XMM0 + 13, XMM0 + 7, XMM0 + 6,  XMM0 + 5,  XMM0 + 4,
                                      XMM0 + 3,  XMM0 + 2, XMM0 + 1,  XMM0,      NO_REGISTER};

static RegisterSet clobbers(const Value* value) {
    if (value->op == OP_COPY_MEMORY || value->op == OP_ZERO_MEMORY) {
        return registers_for_memory_operation(value);
    }
    if (value->op == OP_SHIFT_LEFT || value->op == OP_SHIFT_RIGHT) {
        return value->operands[1]->op == OP_CONSTANT ? 0 : 1 << RCX;
    }
    return value->op >= OP_DIVIDE && value->op <= OP_MULTIPLY_HIGH && !is_float(value->type)
               ? 1 << RDX
               : 0;
}

static const RegisterFile register_file = {integer_registers, float_registers,
                                           1 << RBX | 1 << R12 | 1 << R13 | 1 << R14 | 1 << R15,
                                           clobbers};

static bool must_save(const Emitter* emitter, int reg) {
    return (emitter->allocation.used & register_file.kept_by_calls) >> reg & 1;
}

static void place_slot(Emitter* emitter, Slot* slot) {
    if (slot && slot->kind == SLOT_LOCAL && slot->frame_offset == 0) {
        emitter->frame_size =
            align_up(emitter->frame_size + larger(slot->size, 1), slot->alignment);
        slot->frame_offset = -emitter->frame_size;
    }
}

// The allocator's slots come first: near RBP, an offset takes one byte.
static void lay_out_frame(Emitter* emitter) {
    for (int reg = 0; reg <= R15; reg++) {
        emitter->frame_size += must_save(emitter, reg) ? 8 : 0;
    }
    FOR_EACH_BLOCK(block, emitter->function) {
        FOR_EACH_VALUE(value, block) {
            place_slot(emitter, emitter->allocation.homes[value->id]->slot);
        }
    }
    FOR_EACH_BLOCK(block, emitter->function) {
        FOR_EACH_VALUE(value, block) {
            place_slot(emitter, value->convention ? value->convention->result_slot : NULL);
            for (int index = 0; index < value->operand_count; index++) {
                place_slot(emitter, value->operands[index]->op == OP_SLOT
                                        ? value->operands[index]->slot
                                        : NULL);
            }
        }
    }
    place_slot(emitter, emitter->frame.register_save_area);
    emitter->frame_size = align_up(emitter->frame_size, 16) + emitter->frame.outgoing_size;
    if (emitter->frame_size > MOST_STORAGE) {
        error_at(emitter->function->symbol->location,
                 "this function's frame is larger than the limit of %d bytes", MOST_STORAGE);
    }
}

static void save_argument_registers(Emitter* emitter, const Slot* area) {
    int64_t offset = 0;
    for (int index = 0; index < ARGUMENT_REGISTER_COUNT; index++, offset += 8) {
        move_operand(emitter, VALUE_I64, operand_of_slot(area, offset),
                     in_register(argument_registers[index]));
    }
    for (int index = 0; index < FLOAT_ARGUMENT_REGISTER_COUNT; index++, offset += 16) {
        move_operand(emitter, VALUE_F64, operand_of_slot(area, offset), in_register(XMM0 + index));
    }
}

static void move_parameters_home(Emitter* emitter) {
    Moves moves = {0};
    for (const Value* value = emitter->function->blocks.items[0]->first; value->op == OP_PARAMETER;
         value = value->next) {
        Move move = {value->type, home_of(emitter, value),
                     in_register(value->convention->result_registers[0]), NULL};
        if (!is_register(move.to, move.from.reg)) {
            PUSH_SCRATCH(moves, move);
        }
    }
    emit_moves(emitter, moves);
}

static void emit_prologue(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    encode_push(encoder, RBP);
    encode_move(encoder, 8, in_register(RBP), in_register(RSP));
    int64_t size_left = emitter->frame_size;
    for (int reg = 0; reg <= R15; reg++) {
        if (must_save(emitter, reg)) {
            encode_push(encoder, reg);
            size_left -= 8;
        }
    }
    if (size_left > 0) {
        encode_alu(encoder, ALU_SUB, 8, in_register(RSP), immediate(size_left));
    }
    if (emitter->frame.register_save_area) {
        save_argument_registers(emitter, emitter->frame.register_save_area);
    }
    move_parameters_home(emitter);
}

void emit_epilogue(Emitter* emitter) {
    int64_t offset = 0;
    for (int reg = 0; reg <= R15; reg++) {
        if (must_save(emitter, reg)) {
            offset -= 8;
            encode_move(&emitter->encoder, 8, in_register(reg), memory_at(RBP, offset));
        }
    }
    put_byte(&emitter->encoder, 0xC9); // leave
    put_byte(&emitter->encoder, 0xC3); // ret
}

static void emit_comparison_as_value(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    bool compares_floats = is_float(value->operands[0]->type);
    Flags flags = compares_floats ? emit_float_comparison(emitter, value)
                                  : emit_integer_comparison(emitter, value);
    encode(encoder, 0x0F90 + (int)flags, 1, 0, in_register(RAX)); // setcc
    if (compares_floats && value->condition <= NOT_EQUAL) {
        encode(encoder, 0x0F90 + (value->condition == EQUAL ? IF_NO_PARITY : IF_PARITY), 1, 0,
               in_register(R11));
        encode_alu(encoder, value->condition == EQUAL ? ALU_AND : ALU_OR, 4, in_register(RAX),
                   in_register(R11));
    }
    int reg = result_register(emitter, value);
    encode(encoder, 0x0FB6, 1, reg, in_register(RAX)); // movzx
    store_result(emitter, value, reg);
}

static void emit_instruction(Emitter* emitter, const Value* value) {
    if (value->op == OP_COMPARE) {
        emit_comparison_as_value(emitter, value);
    } else if (is_pure(value) && (is_float(value->type) || is_float(value->operands[0]->type))) {
        emit_float_operation(emitter, value);
    } else if (is_pure(value)) {
        emit_integer_operation(emitter, value);
    } else if (is_call(value)) {
        emit_call(emitter, value);
    } else if (is_terminator(value)) {
        emit_terminator(emitter, value);
    } else if (value->op != OP_PHI && value->op != OP_PARAMETER) {
        emit_memory_operation(emitter, value);
    }
}

static void emit_constants(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    Bytes* bytes = &encoder->symbol->bytes;
    size_t end_of_code = bytes->size;
    for (int index = 0; index < emitter->tables.count; index++) {
        const PendingTable* table = &emitter->tables.items[index];
        pad_bytes(bytes, 4);
        place_label(encoder, table->label);
        for (int entry = 0; entry < table->entries->count; entry++) {
            put_distance(encoder, encoder->label_offsets.items[table->label],
                         table->successor_labels[table->entries->items[entry]]);
        }
    }
    for (int index = 0; index < emitter->literals.count; index++) {
        pad_bytes(bytes, 8);
        place_label(&emitter->encoder, emitter->literals.items[index].label);
        append_integer(bytes, (uint64_t)emitter->literals.items[index].bits, 8);
    }
    encoder->symbol->constants_size = (int64_t)(bytes->size - end_of_code);
}

void generate_x86_code(Function* function) {
    Emitter emitter = {.encoder = {.symbol = function->symbol}, .function = function};
    emitter.frame = lower_calling_convention(function);
    select_addresses(function);
    emitter.allocation = allocate_registers(function, &register_file);
    lay_out_frame(&emitter);

    for (int id = 0; id < function->block_count; id++) {
        new_code_label(&emitter.encoder);
    }
    emit_prologue(&emitter);
    for (int index = 0; index < function->blocks.count; index++) {
        const Block* block = function->blocks.items[index];
        emitter.next_block =
            index + 1 < function->blocks.count ? function->blocks.items[index + 1] : NULL;
        place_label(&emitter.encoder, block->id);
        FOR_EACH_VALUE(value, block) {
            emit_instruction(&emitter, value);
        }
    }
    emit_detours(&emitter);
    emit_constants(&emitter);
    finish_code(&emitter.encoder);
}
