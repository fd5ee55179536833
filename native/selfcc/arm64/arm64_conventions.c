// Arm's calling convention, and how Apple and Windows depart from it.
//
// Eight integer and eight floating registers hold arguments. Up to four floats of one type travel
// in floating registers even as a struct. Any other aggregate of up to 16 bytes takes integer
// registers, and a larger one travels as the address of a copy. An argument that does not fit goes
// whole to the stack, and closes its registers to those after it.

#include "arm64.h"

enum { ARGUMENT_REGISTERS = 8, LARGEST_DIRECT_SIZE = 16 };

static const int integer_registers[] = {9, 10, 11, 12, 13, 14, 8,  7,  6,  5,  4,  3,  2,
                                        1, 0,  19, 20, 21, 22, 23, 24, 25, 26, 27, 28, NO_REGISTER};
static const int float_registers[] = {
    V0 + 16, V0 + 17, V0 + 18, V0 + 19, V0 + 20, V0 + 21, V0 + 22,    V0 + 23,
    V0 + 24, V0 + 25, V0 + 26, V0 + 27, V0 + 28, V0 + 29, V0 + 7,     V0 + 6,
    V0 + 5,  V0 + 4,  V0 + 3,  V0 + 2,  V0 + 1,  V0,      V0 + 8,     V0 + 9,
    V0 + 10, V0 + 11, V0 + 12, V0 + 13, V0 + 14, V0 + 15, NO_REGISTER};

#define X19_TO_28 ((RegisterSet)0x3FF << X19)
#define V8_TO_15 ((RegisterSet)0xFF00 << V0)

static const RegisterFile registers = {.integers = integer_registers,
                                       .floats = float_registers,
                                       .kept_by_calls = X19_TO_28 | V8_TO_15,
                                       .spare_integer = X17,
                                       .spare_float = V30,
                                       .callee = X9};

// It takes `count` registers that each hold this type.
typedef struct {
    ValueType type;
    int count;
    int alignment;
    bool is_indirect;
} Shape;

static Shape shape_in_integer_registers(Passing passing) {
    int64_t size = size_of_passing(passing);
    if (size > LARGEST_DIRECT_SIZE) {
        return (Shape){VALUE_I64, 1, 8, true};
    }
    // An alignment that an attribute gave the whole struct does not count.
    int alignment = passing.aggregate ? passing.aggregate->alignment_of_members : (int)size;
    return (Shape){is_float(passing.type) ? VALUE_I64 : passing.type, (int)(size + 7) / 8,
                   (int)larger(8, alignment), false};
}

static Shape shape_of(Passing passing) {
    const Aggregate* aggregate = passing.aggregate;
    ValueType type = passing.type;
    int count = 1;
    if (aggregate) {
        count = aggregate->fields.count;
        type = count > 0 ? aggregate->fields.items[0].type : VALUE_NONE;
        for (int index = 1; index < count; index++) {
            type = aggregate->fields.items[index].type == type ? type : VALUE_NONE;
        }
    }
    if (!is_float(type) || count > MOST_PARTS ||
        count * width_of(type) != size_of_passing(passing)) {
        return shape_in_integer_registers(passing);
    }
    int alignment = aggregate ? aggregate->alignment_of_members : width_of(type);
    return (Shape){type, count, (int)larger(8, alignment), false};
}

static int64_t size_of_shape(Shape shape) {
    return is_float(shape.type) ? shape.count * width_of(shape.type) : 8 * shape.count;
}

// False if too few are left.
static bool take_registers(Route* route, Usage* usage, Shape shape) {
    int* taken = is_float(shape.type) ? &usage->floats : &usage->integers;
    if (*taken + shape.count > ARGUMENT_REGISTERS) {
        *taken = ARGUMENT_REGISTERS;
        return false;
    }
    for (int part = 0; part < shape.count; part++, ++*taken) {
        add_part(route, shape.type, part * width_of(shape.type),
                 (is_float(shape.type) ? V0 : X0) + *taken);
    }
    return true;
}

static Route route_result(Passing passing, Usage* usage) {
    (void)usage;
    Shape shape = shape_of(passing);
    Route route = {shape.is_indirect};
    if (shape.is_indirect) {
        add_part(&route, VALUE_I64, 0, X8);
    } else {
        take_registers(&route, &(Usage){0}, shape);
    }
    return route;
}

static Route route_standard(Passing passing, Usage* usage, bool is_named) {
    (void)is_named;
    Shape shape = shape_of(passing);
    Route route = {shape.is_indirect};
    if (!is_float(shape.type) && shape.alignment == 16) {
        usage->integers = (int)align_up(usage->integers, 2);
    }
    if (!take_registers(&route, usage, shape)) {
        take_stack(&route, usage, align_up(size_of_shape(shape), 8), shape.alignment);
    }
    return route;
}

// The area holds the floating registers, of 16 bytes each, and then the integer ones.
enum { END_OF_SAVED_FLOATS = 16 * ARGUMENT_REGISTERS, END_OF_SAVED = 24 * ARGUMENT_REGISTERS };

static void save_standard(Entry* entry) {
    Value* area = new_slot(entry->builder.function, END_OF_SAVED, 16);
    for (int index = entry->usage.floats; index < ARGUMENT_REGISTERS; index++) {
        save_register(entry, V0 + index, VALUE_F128, area, 16 * index);
    }
    for (int index = entry->usage.integers; index < ARGUMENT_REGISTERS; index++) {
        save_register(entry, X0 + index, VALUE_I64, area, END_OF_SAVED_FLOATS + 8 * index);
    }
    entry->saved_registers = area;
}

// The list is as the runtime's arm64_arguments.c describes it.
static void start_standard_list(Builder* builder, Value* list, const Entry* entry) {
    const Usage* usage = &entry->usage;
    Value* area = entry->saved_registers;
    emit_store(builder, 8, list, 0,
               stack_argument(builder->function, SLOT_INCOMING, usage->stack_size));
    emit_store(builder, 8, list, 8, emit_with_constant(builder, OP_ADD, area, END_OF_SAVED));
    emit_store(builder, 8, list, 16,
               emit_with_constant(builder, OP_ADD, area, END_OF_SAVED_FLOATS));
    emit_store(builder, 4, list, 24,
               constant(VALUE_I32, 8 * (usage->integers - ARGUMENT_REGISTERS)));
    emit_store(builder, 4, list, 28,
               constant(VALUE_I32, 16 * (usage->floats - ARGUMENT_REGISTERS)));
}

static Value* next_in_standard_list(Builder* builder, Value* list, Passing passing) {
    Shape shape = shape_of(passing);
    Value* arguments[] = {list, constant(VALUE_I32, size_of_shape(shape)),
                          constant(VALUE_I32, shape.alignment),
                          constant(VALUE_I32, is_float(shape.type) ? width_of(shape.type) : 0),
                          new_slot(builder->function, size_of_shape(shape), 16)};
    Value* place = emit_runtime_call(builder, "__selfcc_next_arm64_argument", VALUE_I64,
                                     COUNT_OF(arguments), arguments);
    return shape.is_indirect ? emit_load(builder, VALUE_I64, 8, place, 0) : place;
}

const Abi standard_arm64_abi = {.registers = &registers,
                                .result_address_register = NO_REGISTER,
                                .list_form = LIST_IS_STRUCT,
                                .list_size = 32,
                                .route_result = route_result,
                                .route_argument = route_standard,
                                .save_unnamed = save_standard,
                                .start_list = start_standard_list,
                                .next_in_list = next_in_standard_list};

static Shape apple_shape_of(Passing passing) {
    Shape shape = shape_of(passing);
    if (!shape.is_indirect) {
        shape.alignment = is_float(shape.type) ? 8 : (int)larger(8, alignment_of_passing(passing));
    }
    return shape;
}

// Apple passes all unnamed arguments on the stack. Named numbers that go there are packed.
static Route route_apple(Passing passing, Usage* usage, bool is_named) {
    Shape shape = apple_shape_of(passing);
    Route route = {shape.is_indirect};
    if (is_named && take_registers(&route, usage, shape)) {
        return route;
    }
    if (is_named && is_float(shape.type)) {
        take_stack(&route, usage, size_of_shape(shape), width_of(shape.type));
    } else if (is_named && !passing.aggregate) {
        int width = passing.narrow_width != 0 ? passing.narrow_width : width_of(passing.type);
        take_stack(&route, usage, width, width);
    } else {
        take_stack(&route, usage, align_up(size_of_shape(shape), 8), shape.alignment);
    }
    return route;
}

static Value* next_in_apple_list(Builder* builder, Value* list, Passing passing) {
    Shape shape = apple_shape_of(passing);
    return next_in_row(builder, list, passing, shape.is_indirect, shape.alignment);
}

const Abi apple_arm64_abi = {.registers = &registers,
                             .result_address_register = NO_REGISTER,
                             .route_result = route_result,
                             .route_argument = route_apple,
                             .start_list = start_row,
                             .next_in_list = next_in_apple_list};

// For a variadic function Windows lays out all arguments in one row, whose first 64 bytes are in
// the integer registers. The callee stores those just below the rest.
static Route route_windows(Passing passing, Usage* usage, bool is_named) {
    if (!usage->signature->is_variadic) {
        return route_standard(passing, usage, is_named);
    }
    Shape shape = shape_in_integer_registers(passing);
    Route route = {shape.is_indirect};
    for (; route.part_count < shape.count && usage->integers < ARGUMENT_REGISTERS;
         usage->integers++) {
        add_part(&route, shape.type, 8 * route.part_count, X0 + usage->integers);
    }
    take_stack(&route, usage, 8 * (shape.count - route.part_count), 8);
    return route;
}

static void save_windows(Entry* entry) {
    enum { ROOM = 8 * ARGUMENT_REGISTERS };

    Value* row = stack_argument(entry->builder.function, SLOT_INCOMING, -ROOM);
    for (int index = entry->usage.integers; index < ARGUMENT_REGISTERS; index++) {
        save_register(entry, X0 + index, VALUE_I64, row, 8 * index);
    }
    entry->frame.room_below_incoming = ROOM;
    entry->usage.stack_size += 8 * entry->usage.integers;
}

static Value* next_in_windows_list(Builder* builder, Value* list, Passing passing) {
    return next_in_row(builder, list, passing, shape_in_integer_registers(passing).is_indirect, 8);
}

const Abi windows_arm64_abi = {.registers = &registers,
                               .result_address_register = NO_REGISTER,
                               .route_result = route_result,
                               .route_argument = route_windows,
                               .save_unnamed = save_windows,
                               .start_list = start_row,
                               .next_in_list = next_in_windows_list};
