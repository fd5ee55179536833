// Both ends of a call. How values travel is the target's business; it is told only their shapes.

#include "lowering.h"

#include "../base/limits.h"

// The members of a union often repeat each other.
static void add_field(Aggregate* aggregate, Field field) {
    aggregate->has_misaligned_field |= field.offset % field.alignment != 0;
    for (int index = 0; index < aggregate->fields.count; index++) {
        const Field* known = &aggregate->fields.items[index];
        if (known->offset == field.offset && known->alignment == field.alignment &&
            known->type == field.type) {
            return;
        }
    }
    PUSH(aggregate->fields, field);
}

static void list_fields(Aggregate* aggregate, const Type* type, int offset) {
    if (type->kind == TYPE_ARRAY) {
        for (int start = 0; start < size_of(type); start += (int)size_of(type->base)) {
            list_fields(aggregate, type->base, offset + start);
        }
    } else if (is_record(type)) {
        const Aggregate* inner = passing_of(type).aggregate;
        for (int index = 0; index < inner->fields.count; index++) {
            Field field = inner->fields.items[index];
            field.offset += offset;
            add_field(aggregate, field);
        }
    } else {
        add_field(aggregate, (Field){offset, (int)size_of(type), value_type_of(type)});
    }
}

static void list_members(Aggregate* aggregate, const Record* record) {
    for (int index = 0; index < record->members.count; index++) {
        const Member* member = &record->members.items[index];
        int start = (int)member->offset;
        aggregate->alignment_of_members =
            (int)larger(aggregate->alignment_of_members, member->alignment);
        if (!member->is_bit_field) {
            list_fields(aggregate, member->type, start);
        } else if (member->type->precision > 0) {
            // Its first byte and its last.
            add_field(aggregate, (Field){start, 1, VALUE_I32});
            add_field(aggregate,
                      (Field){start + (member->bit_offset + member->type->precision - 1) / 8, 1,
                              VALUE_I32});
        }
    }
}

Passing passing_of(const Type* type) {
    if (is_record(type) && !type->record->aggregate) {
        Aggregate* aggregate = NEW(Aggregate);
        aggregate->size = size_of(type);
        aggregate->alignment = type->record->alignment;
        if (aggregate->size <= LARGEST_LISTED_AGGREGATE) {
            list_members(aggregate, type->record);
        }
        type->record->aggregate = aggregate;
    }
    return (Passing){.type = value_type_of(type),
                     .aggregate = is_record(type) ? type->record->aggregate : NULL,
                     .narrow_width =
                         is_integer(type) && size_of(type) < 4 ? (int)size_of(type) : 0};
}

// An old-style definition receives promoted arguments, unless a prototype came before it.
static Type* type_as_passed(const FunctionDefinition* definition, int index) {
    const Prototype* declared = definition->variable->type->prototype;
    return declared->is_old_style
               ? promoted_as_argument(definition->prototype->parameters.items[index]->type)
               : declared->parameters.items[index]->type;
}

// Other compilers need not extend a narrow integer that they pass or return.
static Value* received(Lowering* lowering, Value* value, const Type* type) {
    return is_integer(type) ? wrap_to_type(lowering, value, type) : value;
}

void receive_parameters(Lowering* lowering) {
    const FunctionDefinition* definition = lowering->definition;
    int count = definition->prototype->parameters.count;
    Signature* signature = NEW(Signature);
    signature->result = passing_of(definition->variable->type->base);
    signature->is_variadic = definition->variable->type->prototype->is_variadic;
    signature->named_count = count;
    lowering->builder.function->signature = signature;

    Value** values = SCRATCH_ARRAY(Value*, count);
    for (int index = 0; index < count; index++) {
        PUSH(signature->arguments, passing_of(type_as_passed(definition, index)));
        values[index] = emit(&lowering->builder, OP_PARAMETER, LAST(signature->arguments).type, 0);
        values[index]->integer = index;
    }
    for (int index = 0; index < count; index++) {
        Variable* parameter = definition->prototype->parameters.items[index];
        const Type* passed = type_as_passed(definition, index);
        PUSH(lowering->builder.function->parameter_names, parameter->name);
        if (is_record(passed) && alignment_of(passed) <= 16) {
            parameter->slot = values[index];
        } else {
            Value* value = lower_conversion(lowering, received(lowering, values[index], passed),
                                            passed, parameter->type);
            Place place = place_of_variable(lowering, parameter);
            parameter->only_value = place.ssa_variable && !parameter->is_assigned ? value : NULL;
            store_place(lowering, place, value);
        }
    }
    if (definition->prototype->sizes) {
        lower_expr(lowering, definition->prototype->sizes);
    }
}

static Value* lower_argument(Lowering* lowering, const Expr* argument) {
    if (is_record(argument->type) &&
        (alignment_of(argument->type) > 16 || size_of(argument->type) > MOST_STORAGE / 64)) {
        refuse(argument->location,
               "passing by value a struct that is this large, or aligned to more than 16 bytes");
    }
    return lower_expr(lowering, argument);
}

Value* lower_call(Lowering* lowering, const Expr* expr) {
    const Prototype* prototype = expr->left->type->base->prototype;
    Signature* signature = NEW(Signature);
    signature->result = passing_of(expr->type);
    signature->is_variadic = prototype->is_variadic;
    signature->is_unprototyped = prototype->is_old_style;
    signature->named_count =
        prototype->is_variadic ? prototype->parameters.count : expr->arguments.count;
    Values operands = {0};
    PUSH(operands, lower_expr(lowering, expr->left));
    for (int index = 0; index < expr->arguments.count; index++) {
        PUSH(operands, lower_argument(lowering, expr->arguments.items[index]));
        PUSH(signature->arguments, passing_of(expr->arguments.items[index]->type));
    }
    bool returns_aggregate = is_record(expr->type);
    if (returns_aggregate) {
        PUSH(operands, new_temporary(lowering, expr->type, expr->location));
    }
    Value* call = emit(&lowering->builder, OP_CALL,
                       returns_aggregate ? VALUE_NONE : signature->result.type, 0);
    call->location = expr->location;
    call->signature = signature;
    call->operands = operands.items;
    call->operand_count = operands.count;

    const Variable* function = function_called_by(expr);
    if (function && function->never_returns) {
        end_with_trap(lowering);
    }
    if (returns_aggregate) {
        return LAST(operands);
    }
    return call->type == VALUE_NONE ? NULL : received(lowering, call, expr->type);
}

Value* lower_va_arg(Lowering* lowering, const Expr* expr) {
    Type* passed = promoted_as_argument(expr->type);
    Signature* signature = NEW(Signature);
    signature->result = passing_of(passed);
    Value* address =
        emit_unary(&lowering->builder, OP_VA_ARG, VALUE_I64, lower_expr(lowering, expr->left));
    address->signature = signature;
    return lower_conversion(lowering,
                            load_place(lowering, (Place){.type = passed, .address = address}),
                            passed, expr->type);
}
