// Constant expressions. Each node is folded as it is built, so one that is a constant number is an
// EXPR_INTEGER or an EXPR_FLOAT. Addresses are known only as a symbol and an offset.

#include "operators.h"

#include "../ir/arithmetic.h"

bool is_number(const Expr* expr) {
    return expr->kind == EXPR_INTEGER || expr->kind == EXPR_FLOAT;
}

bool is_true(const Expr* number) {
    return number->kind == EXPR_INTEGER ? number->integer != 0 : number->real.kind != REAL_ZERO;
}

int64_t wrapped_to_type(int64_t value, const Type* type) {
    if (type->precision == 0 || type->precision == 64) {
        return extend_integer(value, (int)type->size, is_signed(type));
    }
    uint64_t range = (uint64_t)1 << type->precision;
    uint64_t low = (uint64_t)value & (range - 1);
    return (int64_t)(is_signed(type) && low >= range / 2 ? low - range : low);
}

bool is_constant_place(const Expr* place, Address* address) {
    if (place->kind == EXPR_VARIABLE && place->variable->symbol) {
        *address = (Address){place->variable->symbol, 0};
        return true;
    }
    if (place->kind == EXPR_MEMBER && is_constant_place(place->left, address)) {
        address->offset = (int64_t)((uint64_t)address->offset + (uint64_t)place->member->offset);
        return true;
    }
    return place->kind == EXPR_DEREFERENCE && is_constant_address(place->left, address);
}

static bool is_constant_sum(const Expr* expr, Address* address) {
    Address left;
    Address right;
    if ((expr->op != OP_ADD && expr->op != OP_SUBTRACT) ||
        !is_constant_address(expr->right, &right) || !is_constant_address(expr->left, &left)) {
        return false;
    }
    compute_integers(expr->op, 8, true, left.offset, right.offset, &address->offset);
    if (expr->op == OP_ADD) {
        address->symbol = left.symbol ? left.symbol : right.symbol;
        return !left.symbol || !right.symbol;
    }
    address->symbol = right.symbol ? NULL : left.symbol;
    return !right.symbol || left.symbol == right.symbol;
}

bool is_constant_address(const Expr* expr, Address* address) {
    if (expr->kind == EXPR_INTEGER) {
        *address = (Address){NULL, expr->integer};
        return true;
    }
    if (value_type_of(expr->type) != VALUE_I64 || expr->type->precision != 0) {
        return false;
    }
    switch (expr->kind) {
    case EXPR_ADDRESS:
        return is_constant_place(expr->left, address);
    case EXPR_CONVERT:
        return is_constant_address(expr->left, address);
    case EXPR_ARITHMETIC:
        return is_constant_sum(expr, address);
    default:
        return false;
    }
}

static Expr* fold_conversion(Expr* expr) {
    const Expr* operand = expr->left;
    Type* type = expr->type;
    if (!is_number(operand) || !is_scalar(type)) {
        return expr;
    }
    if (type->kind == TYPE_BOOL) {
        return make_integer(is_true(operand), type, expr->location);
    }
    if (operand->kind == EXPR_FLOAT) {
        if (is_floating(type)) {
            return make_float(operand->real, type, expr->location);
        }
        // Out of range the result is undefined. Like GCC, this gives the nearest that the type has.
        uint64_t integer = integer_of_real(operand->real, 8 * (int)type->size, is_signed(type));
        return make_integer((int64_t)integer, type, expr->location);
    }
    if (is_floating(type)) {
        Real real = real_of_integer((uint64_t)operand->integer, is_signed(operand->type));
        return make_float(real, type, expr->location);
    }
    return make_integer(operand->integer, type, expr->location);
}

// `offsetof` written by hand, and the distance between two parts of one object.
static Expr* fold_address(Expr* expr) {
    Address address;
    bool is_plain_number = is_constant_address(expr, &address) && !address.symbol;
    return is_plain_number ? make_integer(address.offset, expr->type, expr->location) : expr;
}

static Expr* fold_arithmetic(Expr* expr) {
    const Expr* left = expr->left;
    const Expr* right = expr->right;
    Type* type = expr->type;
    if (!is_number(left) || !is_number(right)) {
        return expr->op == OP_SUBTRACT && !is_number(right) ? fold_address(expr) : expr;
    }
    if (is_floating(type)) {
        return make_float(compute_floats(expr->op, value_type_of(type), left->real, right->real),
                          type, expr->location);
    }
    int64_t result;
    bool is_defined = compute_integers(expr->op, (int)type->size, is_signed(type), left->integer,
                                       right->integer, &result);
    return is_defined ? make_integer(result, type, expr->location) : expr;
}

static Expr* fold_comparison(Expr* expr) {
    const Type* type = expr->left->type;
    if (expr->left->kind == EXPR_FLOAT && expr->right->kind == EXPR_FLOAT) {
        return make_integer(compare_floats(expr->comparison, expr->left->real, expr->right->real),
                            &type_int, expr->location);
    }
    Address left;
    Address right;
    if (!is_constant_address(expr->right, &right) || !is_constant_address(expr->left, &left) ||
        left.symbol != right.symbol) {
        return expr;
    }
    bool holds = compare_integers(expr->comparison, (int)type->size, is_signed(type) || left.symbol,
                                  left.offset, right.offset);
    return make_integer(holds, &type_int, expr->location);
}

static Expr* fold_logical(Expr* expr) {
    if (!is_number(expr->left)) {
        return expr;
    }
    if (is_true(expr->left) == (expr->kind == EXPR_OR)) {
        return make_integer(is_true(expr->left), &type_int, expr->location);
    }
    return is_number(expr->right) ? make_integer(is_true(expr->right), &type_int, expr->location)
                                  : expr;
}

Expr* fold_expr(Expr* expr) {
    switch (expr->kind) {
    case EXPR_CONVERT:
        return fold_conversion(expr);
    case EXPR_ADDRESS:
        return fold_address(expr);
    case EXPR_ARITHMETIC:
        return fold_arithmetic(expr);
    case EXPR_COMPARE:
        return fold_comparison(expr);
    case EXPR_AND:
    case EXPR_OR:
        return fold_logical(expr);
    case EXPR_NEGATE:
        if (expr->left->kind == EXPR_INTEGER) {
            return make_integer((int64_t)(0 - (uint64_t)expr->left->integer), expr->type,
                                expr->location);
        }
        return expr->left->kind == EXPR_FLOAT
                   ? make_float(negated_real(expr->left->real), expr->type, expr->location)
                   : expr;
    case EXPR_CONDITIONAL:
        if (is_number(expr->condition)) {
            return is_true(expr->condition) ? expr->left : expr->right;
        }
        return expr;
    default:
        return expr;
    }
}
