// The System V calling convention. An aggregate of up to 16 bytes travels as one or two
// "eightbytes" in registers, if enough are left; a larger one is copied to the stack, and is
// returned through a hidden first argument. A long double goes on the stack, and comes back in the
// x87 unit.

#include "x86.h"

const int argument_registers[ARGUMENT_REGISTER_COUNT] = {RDI, RSI, RDX, RCX, R8, R9};

enum { REGISTER_SAVE_AREA_SIZE = 8 * ARGUMENT_REGISTER_COUNT + 16 * FLOAT_ARGUMENT_REGISTER_COUNT };

typedef struct {
    bool is_in_memory;
    int count;
    ValueType parts[2]; // VALUE_NONE for an eightbyte of padding.
    int64_t size;
    int alignment;
} Shape;

typedef struct {
    int integers;
    int floats;
    int64_t stack_size;
} Usage;

static Shape shape_of_aggregate(const Aggregate* aggregate) {
    Shape shape = {.size = aggregate->size, .alignment = aggregate->alignment};
    shape.is_in_memory = aggregate->size > 16 || aggregate->has_misaligned_field;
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
    int width = width_of(passing.type);
    return (Shape){.count = passing.type != VALUE_NONE,
                   .parts = {passing.type},
                   .size = width,
                   .alignment = width};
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
           usage->integers + count_parts(shape, false) <= ARGUMENT_REGISTER_COUNT &&
           usage->floats + count_parts(shape, true) <= FLOAT_ARGUMENT_REGISTER_COUNT;
}

static int take_register(Usage* usage, ValueType type) {
    return is_float(type) ? XMM0 + usage->floats++ : argument_registers[usage->integers++];
}

static int result_register_for(const Shape* shape, int part) {
    if (part >= shape->count || shape->parts[part] == VALUE_NONE ||
        shape->parts[part] == VALUE_F80) {
        return NO_REGISTER;
    }
    bool is_second_of_its_class = part == 1 && shape->parts[0] == shape->parts[1];
    if (is_float(shape->parts[part])) {
        return XMM0 + is_second_of_its_class;
    }
    return is_second_of_its_class ? RDX : RAX;
}

static Value* take_stack(Function* function, Usage* usage, const Shape* shape, int kind) {
    enum { SAVED_RBP_AND_RETURN_ADDRESS = 16 };

    int64_t offset = align_up(usage->stack_size, larger(8, shape->alignment));
    usage->stack_size = offset + align_up(shape->size, 8);
    Value* address = new_slot(function, shape->size, shape->alignment);
    address->slot->kind = kind;
    address->slot->frame_offset =
        kind == SLOT_INCOMING ? SAVED_RBP_AND_RETURN_ADDRESS + offset : offset;
    return address;
}

static Convention* new_convention(void) {
    Convention* convention = SCRATCH(Convention);
    for (int index = 0; index < COUNT_OF(convention->operand_registers); index++) {
        convention->operand_registers[index] = NO_REGISTER;
    }
    convention->result_registers[0] = NO_REGISTER;
    convention->result_registers[1] = NO_REGISTER;
    return convention;
}

// Room for whole eightbytes.
static Value* new_pair_slot(Function* function) {
    return new_slot(function, 16, 16);
}

static void split_into_parts(Builder* builder, Value* value, Passing passing, Value** parts) {
    Shape shape = shape_of(passing);
    if (passing.aggregate && shape.size % 8 != 0) {
        Value* padded = new_pair_slot(builder->function);
        emit_copy(builder, padded, value, shape.size);
        value = padded;
    }
    for (int part = 0; part < shape.count; part++) {
        ValueType type = shape.parts[part];
        parts[part] = passing.aggregate && type != VALUE_NONE
                          ? emit_load(builder, type, width_of(type), value, 8 * (int64_t)part)
                          : value;
    }
}

static void add_register_operand(Value* user, Value* operand, int reg) {
    user->convention->operand_registers[user->operand_count] = reg;
    append_operand(user, operand);
}

static void pass_argument(Builder* builder, Value* call, Usage* usage, Value* argument,
                          Passing passing) {
    Shape shape = shape_of(passing);
    if (fits_registers(&shape, usage)) {
        Value* parts[2];
        split_into_parts(builder, argument, passing, parts);
        for (int part = 0; part < shape.count; part++) {
            if (shape.parts[part] != VALUE_NONE) {
                add_register_operand(call, parts[part], take_register(usage, shape.parts[part]));
            }
        }
    } else if (passing.aggregate) {
        emit_copy(builder, take_stack(builder->function, usage, &shape, SLOT_OUTGOING), argument,
                  shape.size);
    } else {
        emit_store(builder, (int)shape.size,
                   take_stack(builder->function, usage, &shape, SLOT_OUTGOING), 0, argument);
    }
}

static void receive_aggregate_result(Function* function, Value* call, const Shape* shape,
                                     Value* destination) {
    Builder after = builder_before(function, call->next);
    if (shape->parts[0] == VALUE_F80) {
        call->type = VALUE_F80;
        emit_store(&after, 16, destination, 0, call);
    } else {
        Value* pair = new_pair_slot(function);
        call->convention->result_slot = pair->slot;
        emit_copy(&after, destination, pair, shape->size);
    }
}

static void lower_call(Function* function, Value* call, Frame* frame) {
    const Signature* signature = call->signature;
    Value** operands = call->operands;
    Value* destination = operands[call->operand_count - 1];
    Builder builder = builder_before(function, call);
    Shape result = shape_of(signature->result);
    Usage usage = {0};
    call->convention = new_convention();
    call->operand_count = 1;
    if (result.is_in_memory) {
        add_register_operand(call, destination, take_register(&usage, VALUE_I64));
    }
    for (int index = 0; index < signature->arguments.count; index++) {
        pass_argument(&builder, call, &usage, operands[1 + index],
                      signature->arguments.items[index]);
    }
    call->convention->float_count = usage.floats;
    call->convention->result_registers[0] = result_register_for(&result, 0);
    call->convention->result_registers[1] = result_register_for(&result, 1);
    if (signature->result.aggregate && !result.is_in_memory) {
        receive_aggregate_result(function, call, &result, destination);
    }
    frame->outgoing_size = larger(frame->outgoing_size, align_up(usage.stack_size, 16));
}

typedef struct {
    Usage usage;
    Value* result_address;
    Value* register_save_area;
} Entry;

// All of them arrive at once, before anything else in the function.
static Value* receive_register(Function* function, Usage* usage, ValueType type) {
    Builder at_start = builder_before(function, function->blocks.items[0]->first);
    Value* parameter = emit(&at_start, OP_PARAMETER, type, 0);
    parameter->convention = new_convention();
    parameter->convention->result_registers[0] = take_register(usage, type);
    return parameter;
}

static Value* receive_parameter(Builder* builder, Usage* usage, Passing passing) {
    Shape shape = shape_of(passing);
    if (!fits_registers(&shape, usage)) {
        Value* address = take_stack(builder->function, usage, &shape, SLOT_INCOMING);
        return passing.aggregate ? address
                                 : emit_load(builder, passing.type, (int)shape.size, address, 0);
    }
    if (!passing.aggregate) {
        return receive_register(builder->function, usage, passing.type);
    }
    Value* pair = new_pair_slot(builder->function);
    for (int part = 0; part < shape.count; part++) {
        if (shape.parts[part] != VALUE_NONE) {
            emit_store(builder, 8, pair, 8 * (int64_t)part,
                       receive_register(builder->function, usage, shape.parts[part]));
        }
    }
    return pair;
}

static Entry lower_entry(Function* function) {
    const Signature* signature = function->signature;
    Block* block = function->blocks.items[0];
    Value** parameters = SCRATCH_ARRAY(Value*, signature->arguments.count);
    FOR_EACH_VALUE(value, block) {
        if (value->op == OP_PARAMETER) {
            parameters[value->integer] = value;
            remove_value(value);
        }
    }
    Builder builder = builder_before(function, block->first);
    Entry entry = {0};
    if (shape_of(signature->result).is_in_memory) {
        entry.result_address = receive_register(function, &entry.usage, VALUE_I64);
    }
    for (int index = 0; index < signature->arguments.count; index++) {
        Value* received =
            receive_parameter(&builder, &entry.usage, signature->arguments.items[index]);
        if (parameters[index]) {
            parameters[index]->replacement = received;
        }
    }
    if (signature->is_variadic) {
        entry.register_save_area = new_slot(function, REGISTER_SAVE_AREA_SIZE, 16);
    }
    return entry;
}

static void lower_return(Function* function, Value* exit, const Entry* entry) {
    Builder builder = builder_before(function, exit);
    Passing passing = function->signature->result;
    Shape shape = shape_of(passing);
    Value* result = exit->operand_count > 0 ? exit->operands[0] : NULL;
    exit->convention = new_convention();
    exit->operand_count = 0;
    if (shape.is_in_memory) {
        if (result) {
            emit_copy(&builder, entry->result_address, result, shape.size);
        }
        add_register_operand(exit, entry->result_address, RAX);
    } else if (result) {
        Value* parts[2];
        split_into_parts(&builder, result, passing, parts);
        for (int part = 0; part < shape.count; part++) {
            if (shape.parts[part] != VALUE_NONE) {
                add_register_operand(exit, parts[part], result_register_for(&shape, part));
            }
        }
    } else if (shape.parts[0] == VALUE_F80) {
        // The caller pops the x87 stack, whether or not it uses the result.
        add_register_operand(exit, undefined(VALUE_F80), NO_REGISTER);
    }
}

// The list is: offsets of the next integer and float register in the save area, the next argument
// on the stack, and the save area.
static void lower_va_start(Function* function, Value* start, const Entry* entry) {
    Builder builder = builder_before(function, start);
    Value* list = start->operands[0];
    Usage usage = entry->usage;
    emit_store(&builder, 4, list, 0, constant(VALUE_I32, 8 * (int64_t)usage.integers));
    emit_store(&builder, 4, list, 4,
               constant(VALUE_I32, 8 * ARGUMENT_REGISTER_COUNT + 16 * (int64_t)usage.floats));
    emit_store(&builder, 8, list, 8,
               take_stack(function, &usage, &(Shape){.alignment = 8}, SLOT_INCOMING));
    emit_store(&builder, 8, list, 16, entry->register_save_area);
    remove_value(start);
}

// The work is done by the runtime's variable_arguments.c, whose `classes` has two bits for each
// eightbyte.
static Value* call_for_va_arg(Function* function, Value* fetch) {
    enum { INTEGER_CLASS = 1, FLOAT_CLASS = 2 };

    Shape shape = shape_of(fetch->signature->result);
    int classes = 0;
    for (int part = 0; part < shape.count && fits_registers(&shape, &(Usage){0}); part++) {
        if (shape.parts[part] != VALUE_NONE) {
            classes |= (is_float(shape.parts[part]) ? FLOAT_CLASS : INTEGER_CLASS) << 2 * part;
        }
    }
    Value* arguments[] = {fetch->operands[0], constant(VALUE_I32, classes),
                          constant(VALUE_I64, shape.size),
                          constant(VALUE_I64, larger(8, shape.alignment)), new_pair_slot(function)};
    Builder builder = builder_before(function, fetch);
    Value* call = emit_runtime_call(&builder, "__selfcc_next_argument", VALUE_I64,
                                    COUNT_OF(arguments), arguments);
    replace_value(fetch, call);
    return call;
}

Frame lower_calling_convention(Function* function) {
    Entry entry = lower_entry(function);
    Frame frame = {.register_save_area =
                       entry.register_save_area ? entry.register_save_area->slot : NULL};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (is_call(value)) {
                lower_call(function, value, &frame);
            } else if (value->op == OP_VA_ARG) {
                lower_call(function, call_for_va_arg(function, value), &frame);
            } else if (value->op == OP_VA_START) {
                lower_va_start(function, value, &entry);
            } else if (value->op == OP_RETURN) {
                lower_return(function, value, &entry);
            }
        }
    }
    update_all_operands(function);
    return frame;
}
