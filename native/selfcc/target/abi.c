#include "abi.h"

int64_t size_of_passing(Passing passing) {
    return passing.aggregate ? passing.aggregate->size : width_of(passing.type);
}

int alignment_of_passing(Passing passing) {
    return passing.aggregate ? passing.aggregate->alignment : width_of(passing.type);
}

void add_part(Route* route, ValueType type, int offset, int reg) {
    ASSERT(route->part_count < MOST_PARTS);
    route->parts[route->part_count++] = (Part){type, offset, reg};
}

void take_stack(Route* route, Usage* usage, int64_t size, int alignment) {
    route->stack_size = size;
    route->stack_offset = align_up(usage->stack_size, alignment);
    usage->stack_size = route->stack_offset + size;
}

Value* stack_argument(Function* function, int kind, int64_t offset) {
    Value* address = new_slot(function, 0, 1);
    address->slot->kind = kind;
    address->slot->frame_offset = offset;
    return address;
}

void save_register(Entry* entry, int reg, ValueType type, Value* area, int64_t offset) {
    emit_store(&entry->builder, width_of(type), area, offset,
               receive_register(entry->builder.function, reg, type));
}

void start_row(Builder* builder, Value* list, const Entry* entry) {
    int64_t offset = align_up(entry->usage.stack_size, 8) - entry->frame.room_below_incoming;
    emit_store(builder, 8, list, 0, stack_argument(builder->function, SLOT_INCOMING, offset));
}

Value* next_in_row(Builder* builder, Value* list, Passing passing, bool is_indirect,
                   int alignment) {
    Value* place = emit_load(builder, VALUE_I64, 8, list, 0);
    if (alignment > 8) {
        Value* beyond = emit_with_constant(builder, OP_ADD, place, alignment - 1);
        place = emit_with_constant(builder, OP_AND, beyond, -alignment);
    }
    int64_t size = is_indirect ? 8 : align_up(size_of_passing(passing), 8);
    emit_store(builder, 8, list, 0, emit_with_constant(builder, OP_ADD, place, size));
    return is_indirect ? emit_load(builder, VALUE_I64, 8, place, 0) : place;
}
