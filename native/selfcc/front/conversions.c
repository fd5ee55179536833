// C11 6.3, and the checks of casts and assignments.

#include "operators.h"

Expr* value_of(Expr* expr) {
    Type* type = expr->type;
    if (type->kind == TYPE_ARRAY) {
        expr->is_lvalue = true;
        return convert(make_address(expr, expr->location), pointer_to(type->base));
    }
    if (type->kind == TYPE_FUNCTION) {
        return make_address(expr, expr->location);
    }
    if (is_record(type) && !is_complete(type)) {
        error_at(expr->location, "invalid use of undefined type '%s'", spell_type(type));
    }
    if (expr->kind == EXPR_VARIABLE && expr->is_in_static_initializer && expr->variable->constant) {
        *expr = *expr->variable->constant;
    }
    expr->is_lvalue = false;
    expr->type = unqualified(type);
    return expr;
}

// `expr` is a value, and the conversion is known to be allowed.
Expr* convert(Expr* expr, Type* type) {
    type = unqualified(type);
    if (expr->type == type || is_record(type)) {
        return expr;
    }
    return fold_expr(new_expr(EXPR_CONVERT, type, expr->location, expr, NULL));
}

Expr* promote(Expr* expr) {
    expr = value_of(expr);
    return convert(expr, promoted(expr->type));
}

bool is_null_pointer(const Expr* expr) {
    const Type* type = expr->type;
    bool may_be_null =
        is_integer(type) || (is_pointer(type) && are_compatible(type->base, &type_void));
    return may_be_null && expr->kind == EXPR_INTEGER && expr->integer == 0;
}

static void require_value(const Expr* expr) {
    if (expr->type->kind == TYPE_VOID) {
        error_at(expr->location, "void value not ignored as it ought to be");
    }
}

Expr* make_condition(Expr* expr) {
    expr = value_of(expr);
    require_value(expr);
    if (!is_scalar(expr->type)) {
        error_at(expr->location, "used '%s' where a scalar is required", spell_type(expr->type));
    }
    return expr;
}

// In GNU C, a value can be cast to a union that has a member of its type.
static Expr* cast_to_union(Expr* expr, Type* type, Location location) {
    const Record* record = type->record;
    for (int index = 0; index < record->members.count; index++) {
        const Member* member = &record->members.items[index];
        if (!member->is_bit_field && are_compatible_but_for_qualifiers(member->type, expr->type)) {
            Expr* literal = new_expr(EXPR_COMPOUND_LITERAL, type, location, NULL, NULL);
            adopt_operand(literal, expr);
            literal->variable = new_automatic_variable(NULL, type, location);
            literal->variable->initializer = SCRATCH(Initializer);
            PUSH_SCRATCH(literal->variable->initializer->values,
                         ((InitialValue){.size = size_of(expr->type), .value = expr}));
            return literal;
        }
    }
    error_at(location, "cast to union type from type not present in union");
}

Expr* make_cast(Expr* expr, Type* type, Location location) {
    expr = value_of(expr);
    const Type* from = expr->type;
    if (type->kind == TYPE_VOID ||
        (is_record(type) && are_compatible_but_for_qualifiers(type, from))) {
        return convert(expr, type);
    }
    require_value(expr);
    if (type->kind == TYPE_UNION) {
        return cast_to_union(expr, type, location);
    }
    if (!is_scalar(type) || !is_scalar(from) || (is_pointer(type) && is_floating(from)) ||
        (is_floating(type) && is_pointer(from))) {
        error_at(location, "cannot convert '%s' to '%s'", spell_type(from), spell_type(type));
    }
    return convert(expr, type);
}

static void check_pointer_assignment(const Expr* expr, const Type* type, const char* context) {
    const Type* from = expr->type->base;
    const Type* to = type->base;
    bool differ_only_in_sign = is_integer(from) && from->kind == to->kind;
    if (from->kind != TYPE_VOID && to->kind != TYPE_VOID && !differ_only_in_sign &&
        !are_compatible_but_for_qualifiers(from, to)) {
        warn_at(expr->location, "%s makes '%s' from the incompatible pointer type '%s'", context,
                spell_type(type), spell_type(expr->type));
    } else if (from->kind != TYPE_ARRAY &&
               (qualifiers_of(from) & ~qualifiers_of(to) & ~QUALIFIER_RESTRICT)) {
        warn_at(expr->location, "%s discards a qualifier from the pointer's target type", context);
    }
}

Expr* convert_as_if_assigned(Expr* expr, Type* type, const char* context) {
    expr = value_of(expr);
    require_value(expr);
    const Type* from = expr->type;
    if (is_pointer(type) && is_pointer(from)) {
        check_pointer_assignment(expr, type, context);
    } else if (is_pointer(type) && is_integer(from)) {
        if (!is_null_pointer(expr)) {
            warn_at(expr->location, "%s makes pointer from integer without a cast", context);
        }
    } else if (is_integer(type) && is_pointer(from)) {
        if (type->kind != TYPE_BOOL) {
            warn_at(expr->location, "%s makes integer from pointer without a cast", context);
        }
    } else if (!(is_arithmetic(type) && is_arithmetic(from)) &&
               !(is_record(type) && are_compatible_but_for_qualifiers(type, from))) {
        error_at(expr->location,
                 "incompatible types in %s: expected '%s' but the value is of type '%s'", context,
                 spell_type(type), spell_type(from));
    }
    return convert(expr, type);
}
