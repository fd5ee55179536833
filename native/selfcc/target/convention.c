// Turns calls, parameters and returns into loads, stores and registers, along the routes that the
// target's ABI gives.

#include "abi.h"

static const Passing POINTER = {.type = VALUE_I64};

static Convention* new_convention(void) {
    Convention* convention = SCRATCH(Convention);
    for (int index = 0; index < COUNT_OF(convention->operand_registers); index++) {
        convention->operand_registers[index] = NO_REGISTER;
    }
    return convention;
}

// With room for whole registers.
static Value* new_padded_slot(Function* function, Passing passing) {
    return new_slot(function, align_up(size_of_passing(passing), 16), 16);
}

static void store_whole(Builder* builder, Value* address, Value* value, Passing passing) {
    if (passing.aggregate) {
        emit_copy(builder, address, value, passing.aggregate->size);
    } else {
        emit_store(builder, width_of(passing.type), address, 0, value);
    }
}

static Value* load_whole(Builder* builder, Value* address, Passing passing) {
    return passing.aggregate ? address
                             : emit_load(builder, passing.type, width_of(passing.type), address, 0);
}

static Value* padded_copy(Builder* builder, Value* value, Passing passing) {
    Value* copy = new_padded_slot(builder->function, passing);
    store_whole(builder, copy, value, passing);
    return copy;
}

static bool travels_as_it_is(const Part* part, Passing passing) {
    return !passing.aggregate && part->type == passing.type;
}

static void add_register_operand(Value* user, Value* operand, int reg) {
    user->convention->operand_registers[user->operand_count] = reg;
    user->operands[user->operand_count++] = operand;
}

static void send_parts(Builder* builder, Value* user, Value* value, Passing passing,
                       const Route* route) {
    Value* memory = NULL;
    for (const Part* part = route->parts; part < route->parts + route->part_count; part++) {
        if (travels_as_it_is(part, passing)) {
            add_register_operand(user, value, part->reg);
            continue;
        }
        int width = width_of(part->type);
        if (!memory) {
            bool can_be_read_in_place = passing.aggregate && passing.aggregate->size % width == 0;
            memory = can_be_read_in_place ? value : padded_copy(builder, value, passing);
        }
        add_register_operand(user, emit_load(builder, part->type, width, memory, part->offset),
                             part->reg);
    }
}

// Where an aggregate is split between registers and the stack, the registers hold 8 bytes each.
static int64_t bytes_in_registers(const Route* route) {
    return 8 * (int64_t)route->part_count;
}

static void pass_argument(Builder* builder, Value* call, Value* argument, Passing passing,
                          const Route* route) {
    if (route->is_indirect) {
        argument = padded_copy(builder, argument, passing);
        passing = POINTER;
    }
    send_parts(builder, call, argument, passing, route);
    if (route->stack_size == 0) {
        return;
    }
    Value* place = stack_argument(builder->function, SLOT_OUTGOING, route->stack_offset);
    if (!passing.aggregate) {
        emit_store(builder, (int)smaller(route->stack_size, width_of(passing.type)), place, 0,
                   argument);
        return;
    }
    int64_t sent = bytes_in_registers(route);
    Value* rest = sent == 0 ? argument : emit_with_constant(builder, OP_ADD, argument, sent);
    emit_copy(builder, place, rest, passing.aggregate->size - sent);
}

static void receive_result(Function* function, Value* call, const Route* route, Value* memory) {
    Passing passing = call->signature->result;
    Builder after = {function, call->block, call->next, call->location};
    if (route->is_indirect) {
        if (!passing.aggregate) {
            redirect_uses(call, load_whole(&after, memory, passing));
        }
        call->type = VALUE_NONE;
        return;
    }
    Convention* convention = call->convention;
    for (; convention->result_count < route->part_count; convention->result_count++) {
        convention->results[convention->result_count] = route->parts[convention->result_count];
    }
    if (passing.aggregate) {
        Value* padded = new_padded_slot(function, passing);
        padded->slot->is_written_by_call = true;
        convention->result_slot = padded->slot;
        store_whole(&after, memory, padded, passing);
    }
}

static void lower_call(Function* function, Value* call, const Abi* abi, Frame* frame) {
    const Signature* signature = call->signature;
    Value** operands = call->operands;
    Value* result_memory = operands[call->operand_count - 1];
    Builder builder = builder_before(function, call);
    Usage usage = {signature};
    Route result = abi->route_result(signature->result, &usage);
    call->convention = new_convention();
    call->operands = SCRATCH_ARRAY(Value*, COUNT_OF(call->convention->operand_registers));
    call->operands[0] = operands[0];
    call->operand_count = 1;
    if (result.is_indirect) {
        if (!signature->result.aggregate) {
            result_memory = new_padded_slot(function, signature->result);
        }
        add_register_operand(call, result_memory, result.parts[0].reg);
    }
    for (int index = 0; index < signature->arguments.count; index++) {
        Passing passing = signature->arguments.items[index];
        Route route = abi->route_argument(passing, &usage, index < signature->named_count);
        pass_argument(&builder, call, current_form_of(operands[1 + index]), passing, &route);
    }
    call->convention->float_count = usage.floats;
    receive_result(function, call, &result, result_memory);
    int64_t needed = align_up(larger(usage.stack_size, abi->shadow_size), 16);
    frame->outgoing_size = larger(frame->outgoing_size, needed);
}

// All of them arrive at once, before anything else in the function.
Value* receive_register(Function* function, int reg, ValueType type) {
    Block* entry = function->blocks.items[0];
    Builder at_start = {function, entry, entry->first, function->symbol->location};
    Value* parameter = emit(&at_start, OP_PARAMETER, type, 0);
    parameter->convention = new_convention();
    parameter->convention->results[0] = (Part){type, 0, reg};
    return parameter;
}

static Value* receive_parameter(Entry* entry, Passing passing, const Route* route) {
    Builder* builder = &entry->builder;
    Function* function = builder->function;
    Value* on_stack = stack_argument(function, SLOT_INCOMING, route->stack_offset);
    if (route->part_count == 0) {
        int width = (int)smaller(route->stack_size, width_of(passing.type));
        return passing.aggregate ? on_stack : emit_load(builder, passing.type, width, on_stack, 0);
    }
    if (travels_as_it_is(&route->parts[0], passing)) {
        return receive_register(function, route->parts[0].reg, passing.type);
    }
    Value* memory = new_padded_slot(function, passing);
    for (const Part* part = route->parts; part < route->parts + route->part_count; part++) {
        save_register(entry, part->reg, part->type, memory, part->offset);
    }
    if (route->stack_size > 0) {
        Value* rest = emit_with_constant(builder, OP_ADD, memory, bytes_in_registers(route));
        emit_copy(builder, rest, on_stack, route->stack_size);
    }
    return load_whole(builder, memory, passing);
}

// Returns the address for an indirect result, or null.
static Value* lower_entry(Function* function, const Abi* abi, Entry* entry) {
    const Signature* signature = function->signature;
    Block* block = function->blocks.items[0];
    Value** parameters = SCRATCH_ARRAY(Value*, signature->arguments.count);
    FOR_EACH_VALUE(value, block) {
        if (value->op == OP_PARAMETER) {
            parameters[value->integer] = value;
            remove_value(value);
        }
    }
    *entry = (Entry){{function, block, block->first, function->symbol->location}, {signature}};
    Route result = abi->route_result(signature->result, &entry->usage);
    for (int index = 0; index < signature->arguments.count; index++) {
        Passing passing = signature->arguments.items[index];
        Route route = abi->route_argument(passing, &entry->usage, true);
        Value* received = receive_parameter(entry, route.is_indirect ? POINTER : passing, &route);
        if (parameters[index]) {
            redirect_uses(parameters[index], route.is_indirect
                                                 ? load_whole(&entry->builder, received, passing)
                                                 : received);
        }
    }
    if (signature->is_variadic && abi->save_unnamed) {
        abi->save_unnamed(entry);
    }
    return result.is_indirect ? receive_register(function, result.parts[0].reg, VALUE_I64) : NULL;
}

static void lower_return(Function* function, Value* exit, const Abi* abi, Value* result_address) {
    Builder builder = builder_before(function, exit);
    Passing passing = function->signature->result;
    Route route = abi->route_result(passing, &(Usage){function->signature});
    Value* result = exit->operand_count > 0 ? exit->operands[0] : NULL;
    exit->convention = new_convention();
    exit->operands = SCRATCH_ARRAY(Value*, MOST_PARTS);
    exit->operand_count = 0;
    if (route.is_indirect) {
        if (result) {
            store_whole(&builder, result_address, result, passing);
        }
        if (abi->result_address_register != NO_REGISTER) {
            add_register_operand(exit, result_address, abi->result_address_register);
        }
    } else if (result) {
        send_parts(&builder, exit, result, passing, &route);
    } else if (route.parts[0].type == VALUE_F80) {
        // The caller pops the x87 stack, whether or not it uses the result.
        add_register_operand(exit, undefined(VALUE_F80), route.parts[0].reg);
    }
}

// This comes first, since it may add calls.
static void lower_argument_lists(Function* function, const Abi* abi, const Entry* entry) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            Builder builder = builder_before(function, value);
            if (value->op == OP_VA_START) {
                abi->start_list(&builder, value->operands[0], entry);
                remove_value(value);
            } else if (value->op == OP_VA_ARG) {
                replace_value(value, abi->next_in_list(&builder, value->operands[0],
                                                       value->signature->result));
            }
        }
    }
}

Frame lower_calling_convention(Function* function, const Abi* abi) {
    Entry entry;
    Value* result_address = lower_entry(function, abi, &entry);
    lower_argument_lists(function, abi, &entry);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (is_call(value)) {
                lower_call(function, value, abi, &entry.frame);
            } else if (value->op == OP_RETURN) {
                lower_return(function, value, abi, result_address);
            }
            entry.frame.grows |= value->op == OP_STACK_ALLOCATE;
        }
    }
    update_all_operands(function);
    return entry.frame;
}
