// The System V calling convention, of Linux and macOS. An aggregate of up to 16 bytes travels as
// one or two "eightbytes" in registers, if enough are left; a larger one is copied to the stack,
// and is returned through a hidden first argument. A long double goes on the stack, and comes back
// in the x87 unit.

#include "x86.h"

enum { INTEGER_ARGUMENTS = 6, FLOAT_ARGUMENTS = 8, START_OF_SAVED_FLOATS = 8 * INTEGER_ARGUMENTS };

static const int argument_registers[INTEGER_ARGUMENTS] = {RDI, RSI, RDX, RCX, R8, R9};

static const int integer_registers[] = {R8,  R9,  R10, RSI, RDI, RDX,        RCX,
                                        RBX, R12, R13, R14, R15, NO_REGISTER};
static const int float_registers[] = {XMM0 + 8,  XMM0 + 9, XMM0 + 10, XMM0 + 11, XMM0 + 12,
                                      XMM0 + 13, XMM0 + 7, XMM0 + 6,  XMM0 + 5,  XMM0 + 4,
                                      XMM0 + 3,  XMM0 + 2, XMM0 + 1,  XMM0,      NO_REGISTER};

static const RegisterFile registers = {.integers = integer_registers,
                                       .floats = float_registers,
                                       .kept_by_calls =
                                           1 << RBX | 1 << R12 | 1 << R13 | 1 << R14 | 1 << R15,
                                       .clobbers = x86_clobbers,
                                       .spare_integer = R11,
                                       .spare_float = XMM0 + 14,
                                       .callee = R10};

typedef struct {
    bool is_in_memory;
    int count;
    ValueType parts[2]; // VALUE_NONE for an eightbyte of padding.
} Shape;

static Shape shape_of_aggregate(const Aggregate* aggregate) {
    Shape shape = {.is_in_memory = aggregate->size > 16 || aggregate->has_misaligned_field};
    shape.count = shape.is_in_memory ? 0 : (int)(aggregate->size + 7) / 8;
    int long_doubles = 0;
    for (int index = 0; shape.count > 0 && index < aggregate->fields.count; index++) {
        const Field* field = &aggregate->fields.items[index];
        ValueType* part = &shape.parts[field->offset / 8];
        *part = is_float(field->type) && *part != VALUE_I64 ? VALUE_F64 : VALUE_I64;
        long_doubles += field->type == VALUE_F80;
    }
    // Integers that overlay all of a long double in a union make it an ordinary pair of them.
    if (long_doubles > 0 && (shape.parts[0] != VALUE_I64 || shape.parts[1] != VALUE_I64)) {
        shape.is_in_memory = long_doubles < aggregate->fields.count;
        shape.count = !shape.is_in_memory;
        shape.parts[0] = VALUE_F80;
    }
    return shape;
}

static Shape shape_of(Passing passing) {
    if (passing.aggregate) {
        return shape_of_aggregate(passing.aggregate);
    }
    return (Shape){.count = passing.type != VALUE_NONE, .parts = {passing.type}};
}

static int count_parts(const Shape* shape, bool floats) {
    int count = 0;
    for (int part = 0; part < shape->count; part++) {
        count += shape->parts[part] != VALUE_NONE && is_float(shape->parts[part]) == floats;
    }
    return count;
}

static bool fits_registers(const Shape* shape, const Usage* usage) {
    return !shape->is_in_memory && shape->parts[0] != VALUE_F80 &&
           usage->integers + count_parts(shape, false) <= INTEGER_ARGUMENTS &&
           usage->floats + count_parts(shape, true) <= FLOAT_ARGUMENTS;
}

static int take_register(Usage* usage, ValueType type) {
    return is_float(type) ? XMM0 + usage->floats++ : argument_registers[usage->integers++];
}

static Route route_argument(Passing passing, Usage* usage, bool is_named) {
    (void)is_named;
    Shape shape = shape_of(passing);
    Route route = {0};
    if (!fits_registers(&shape, usage)) {
        take_stack(&route, usage, align_up(size_of_passing(passing), 8),
                   (int)larger(8, alignment_of_passing(passing)));
        return route;
    }
    for (int part = 0; part < shape.count; part++) {
        if (shape.parts[part] != VALUE_NONE) {
            add_part(&route, shape.parts[part], 8 * part, take_register(usage, shape.parts[part]));
        }
    }
    return route;
}

static Route route_result(Passing passing, Usage* usage) {
    Shape shape = shape_of(passing);
    Route route = {.is_indirect = shape.is_in_memory};
    if (shape.is_in_memory) {
        add_part(&route, VALUE_I64, 0, take_register(usage, VALUE_I64));
    }
    for (int part = 0; part < shape.count; part++) {
        ValueType type = shape.parts[part];
        bool is_second_of_its_class = part == 1 && type == shape.parts[0];
        if (type == VALUE_F80) {
            add_part(&route, type, 0, ST0);
        } else if (is_float(type)) {
            add_part(&route, type, 8 * part, XMM0 + is_second_of_its_class);
        } else if (type != VALUE_NONE) {
            add_part(&route, type, 8 * part, is_second_of_its_class ? RDX : RAX);
        }
    }
    return route;
}

static void save_unnamed(Entry* entry) {
    Value* area =
        new_slot(entry->builder.function, START_OF_SAVED_FLOATS + 16 * FLOAT_ARGUMENTS, 16);
    for (int index = entry->usage.integers; index < INTEGER_ARGUMENTS; index++) {
        save_register(entry, argument_registers[index], VALUE_I64, area, 8 * index);
    }
    for (int index = entry->usage.floats; index < FLOAT_ARGUMENTS; index++) {
        save_register(entry, XMM0 + index, VALUE_F64, area, START_OF_SAVED_FLOATS + 16 * index);
    }
    entry->saved_registers = area;
}

// The list is: offsets of the next integer and float register in the save area, the next argument
// on the stack, and the save area.
static void start_list(Builder* builder, Value* list, const Entry* entry) {
    const Usage* usage = &entry->usage;
    emit_store(builder, 4, list, 0, constant(VALUE_I32, 8 * usage->integers));
    emit_store(builder, 4, list, 4,
               constant(VALUE_I32, START_OF_SAVED_FLOATS + 16 * usage->floats));
    emit_store(builder, 8, list, 8,
               stack_argument(builder->function, SLOT_INCOMING, usage->stack_size));
    emit_store(builder, 8, list, 16, entry->saved_registers);
}

// The work is done by the runtime's x86_arguments.c, whose `classes` has two bits for each
// eightbyte.
static Value* next_in_list(Builder* builder, Value* list, Passing passing) {
    enum { INTEGER_CLASS = 1, FLOAT_CLASS = 2 };

    Route route = route_argument(passing, &(Usage){0}, false);
    int classes = 0;
    for (const Part* part = route.parts; part < route.parts + route.part_count; part++) {
        classes |= (is_float(part->type) ? FLOAT_CLASS : INTEGER_CLASS) << part->offset / 4;
    }
    Value* arguments[] = {list, constant(VALUE_I32, classes),
                          constant(VALUE_I64, size_of_passing(passing)),
                          constant(VALUE_I64, larger(8, alignment_of_passing(passing))),
                          new_slot(builder->function, 16, 16)};
    return emit_runtime_call(builder, "__selfcc_next_x86_argument", VALUE_I64, COUNT_OF(arguments),
                             arguments);
}

const Abi system_v_abi = {.registers = &registers,
                          .result_address_register = RAX,
                          .list_form = LIST_IS_ARRAY,
                          .list_size = 24,
                          .route_result = route_result,
                          .route_argument = route_argument,
                          .save_unnamed = save_unnamed,
                          .start_list = start_list,
                          .next_in_list = next_in_list};
