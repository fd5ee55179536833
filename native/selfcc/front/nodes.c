// The simplest expressions, and what all have in common.

#include "operators.h"

#include "../base/limits.h"
#include "../ir/arithmetic.h"

void adopt_operand(Expr* parent, const Expr* operand) {
    if (!operand) {
        return;
    }
    parent->has_effects |= operand->has_effects;
    parent->depth = (int)larger(parent->depth, operand->depth + 1);
    if (parent->depth > MOST_EXPRESSION_DEPTH) {
        error_at(parent->location, "this expression is deeper than the limit of %d",
                 MOST_EXPRESSION_DEPTH);
    }
}

Expr* new_expr(ExprKind kind, Type* type, Location location, Expr* left, Expr* right) {
    Expr* expr = allocate_syntax(sizeof(Expr));
    expr->kind = kind;
    expr->type = type;
    expr->location = location;
    expr->left = left;
    expr->right = right;
    expr->is_volatile = (type->qualifiers & QUALIFIER_VOLATILE) != 0;
    expr->has_effects = expr->is_volatile || (kind >= EXPR_ASSIGN && kind != EXPR_OLD_VALUE);
    adopt_operand(expr, left);
    adopt_operand(expr, right);
    return expr;
}

Expr* make_integer(int64_t value, Type* type, Location location) {
    Expr* expr = new_expr(EXPR_INTEGER, type, location, NULL, NULL);
    expr->integer = wrapped_to_type(value, type);
    return expr;
}

Expr* make_float(Real value, Type* type, Location location) {
    Expr* expr = new_expr(EXPR_FLOAT, type, location, NULL, NULL);
    expr->real = round_to_type(value_type_of(type), value);
    return expr;
}

Variable* new_automatic_variable(Name* name, Type* type, Location location) {
    Variable* variable = SCRATCH(Variable);
    variable->name = name;
    variable->type = type;
    variable->location = location;
    return variable;
}

Expr* make_variable(Variable* variable, Location location) {
    Expr* expr = new_expr(EXPR_VARIABLE, variable->type, location, NULL, NULL);
    expr->variable = variable;
    expr->is_lvalue = true;
    return expr;
}

Expr* make_string(const Bytes* bytes, Type* element, Location location) {
    int64_t size = (int64_t)bytes->size;
    Variable* variable =
        new_automatic_variable(NULL, array_of(element, size / size_of(element)), location);
    variable->symbol = new_read_only_data(".string", bytes->data, size, alignment_of(element));
    variable->is_string_literal = true;
    return make_variable(variable, location);
}

Expr* make_size_of(const Type* type, Location location) {
    if (type->size_variable) {
        return value_of(make_variable(type->size_variable, location));
    }
    if (!is_complete(type) && type->kind != TYPE_VOID) {
        error_at(location, "the size of the incomplete type '%s' is not known", spell_type(type));
    }
    return make_integer(size_of(type), size_type(), location);
}

Expr* make_comma(Expr* left, Expr* right) {
    if (!left || !right) {
        return left ? left : right;
    }
    left = value_of(left);
    right = value_of(right);
    return new_expr(EXPR_COMMA, right->type, right->location, left, right);
}
