// The unary, binary and conditional operators (C11 6.5.3 to 6.5.15).

#include "operators.h"

#include "lexer.h"

bool is_comparison(int token_kind) {
    return precedence_of(token_kind) == precedence_of('<') ||
           precedence_of(token_kind) == precedence_of(TOKEN_EQUAL);
}

Condition condition_of(int token_kind) {
    static const uint8_t conditions[256] = {[TOKEN_EQUAL] = EQUAL,
                                            [TOKEN_NOT_EQUAL] = NOT_EQUAL,
                                            ['<'] = LESS,
                                            ['>'] = GREATER,
                                            [TOKEN_LESS_EQUAL] = LESS_EQUAL,
                                            [TOKEN_GREATER_EQUAL] = GREATER_EQUAL};
    return conditions[token_kind];
}

Opcode opcode_of(int token_kind) {
    static const uint8_t opcodes[256] = {['+'] = OP_ADD,
                                         ['-'] = OP_SUBTRACT,
                                         ['*'] = OP_MULTIPLY,
                                         ['/'] = OP_DIVIDE,
                                         ['%'] = OP_REMAINDER,
                                         ['&'] = OP_AND,
                                         ['|'] = OP_OR,
                                         ['^'] = OP_XOR,
                                         [TOKEN_SHIFT_LEFT] = OP_SHIFT_LEFT,
                                         [TOKEN_SHIFT_RIGHT] = OP_SHIFT_RIGHT};
    return opcodes[token_kind];
}

static _Noreturn void reject_operands(const Expr* left, const Expr* right, Location location) {
    error_at(location, "invalid operands to binary operator (have '%s' and '%s')",
             spell_type(left->type), spell_type(right->type));
}

static Expr* arithmetic(Opcode op, Expr* left, Expr* right, Location location) {
    Expr* expr = new_expr(EXPR_ARITHMETIC, left->type, location, left, right);
    expr->op = op;
    return fold_expr(expr);
}

static Expr* element_size(const Expr* pointer, Location location) {
    return convert(make_size_of(pointer->type->base, location), difference_type());
}

static Expr* move_pointer(Opcode op, Expr* pointer, Expr* count, Location location) {
    Expr* bytes = convert(count, difference_type());
    Expr* size = element_size(pointer, location);
    if (size->kind != EXPR_INTEGER || size->integer != 1) {
        bytes = arithmetic(OP_MULTIPLY, bytes, size, location);
    }
    return arithmetic(op, pointer, bytes, location);
}

static Expr* subtract_pointers(Expr* left, Expr* right, Location location) {
    if (!are_compatible_but_for_qualifiers(left->type->base, right->type->base)) {
        reject_operands(left, right, location);
    }
    Expr* size = element_size(left, location);
    Expr* bytes = arithmetic(OP_SUBTRACT, convert(left, difference_type()),
                             convert(right, difference_type()), location);
    return arithmetic(OP_DIVIDE, bytes, size, location);
}

static Expr* make_comparison(Condition condition, Expr* left, Expr* right, Location location) {
    Type* type = is_pointer(left->type) ? left->type : right->type;
    if (is_arithmetic(left->type) && is_arithmetic(right->type)) {
        type = common_type(left->type, right->type);
    } else if (!is_scalar(left->type) || !is_scalar(right->type) || is_floating(left->type) ||
               is_floating(right->type)) {
        reject_operands(left, right, location);
    } else if (is_pointer(left->type) != is_pointer(right->type) && !is_null_pointer(left) &&
               !is_null_pointer(right)) {
        warn_at(location, "comparison between pointer and integer");
    }
    Expr* expr =
        new_expr(EXPR_COMPARE, &type_int, location, convert(left, type), convert(right, type));
    expr->comparison = condition;
    return fold_expr(expr);
}

static Expr* make_arithmetic(Opcode op, Expr* left, Expr* right, Location location) {
    if (is_pointer(left->type) && is_integer(right->type) && (op == OP_ADD || op == OP_SUBTRACT)) {
        return move_pointer(op, left, right, location);
    }
    if (is_integer(left->type) && is_pointer(right->type) && op == OP_ADD) {
        return move_pointer(op, right, left, location);
    }
    if (is_pointer(left->type) && is_pointer(right->type) && op == OP_SUBTRACT) {
        return subtract_pointers(left, right, location);
    }
    bool (*is_allowed)(const Type*) = op <= OP_DIVIDE ? is_arithmetic : is_integer;
    if (!is_allowed(left->type) || !is_allowed(right->type)) {
        reject_operands(left, right, location);
    }
    if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) {
        return arithmetic(op, promote(left), convert(right, &type_int), location);
    }
    Type* type = common_type(left->type, right->type);
    return arithmetic(op, convert(left, type), convert(right, type), location);
}

Expr* make_binary(int token_kind, Expr* left, Expr* right, Location location) {
    if (token_kind == TOKEN_AND || token_kind == TOKEN_OR) {
        left = make_condition(left);
        right = make_condition(right);
        return fold_expr(new_expr(token_kind == TOKEN_AND ? EXPR_AND : EXPR_OR, &type_int, location,
                                  left, right));
    }
    left = value_of(left);
    right = value_of(right);
    if (is_comparison(token_kind)) {
        return make_comparison(condition_of(token_kind), left, right, location);
    }
    return make_arithmetic(opcode_of(token_kind), left, right, location);
}

Expr* make_unary(int token_kind, Expr* operand, Location location) {
    if (token_kind == '!') {
        return make_comparison(EQUAL, make_condition(operand), make_integer(0, &type_int, location),
                               location);
    }
    operand = promote(operand);
    if (token_kind == '~' ? !is_integer(operand->type) : !is_arithmetic(operand->type)) {
        error_at(location, "wrong type argument to unary '%c' (have '%s')", token_kind,
                 spell_type(operand->type));
    }
    if (token_kind == '~') {
        return arithmetic(OP_XOR, operand, make_integer(-1, operand->type, location), location);
    }
    return token_kind == '+'
               ? operand
               : fold_expr(new_expr(EXPR_NEGATE, operand->type, location, operand, NULL));
}

static Type* common_pointer_type(const Expr* left, const Expr* right, Location location) {
    if (is_pointer(left->type) && is_null_pointer(right)) {
        return left->type;
    }
    if (is_pointer(right->type) && is_null_pointer(left)) {
        return right->type;
    }
    if (!is_pointer(left->type) || !is_pointer(right->type)) {
        warn_at(location, "pointer/integer type mismatch in conditional expression");
        return is_pointer(left->type) ? left->type : right->type;
    }
    Type* one = left->type->base;
    Type* other = right->type->base;
    Type* base = &type_void;
    if (are_compatible_but_for_qualifiers(one, other)) {
        base = composite_type(one, other);
    } else if (one->kind != TYPE_VOID && other->kind != TYPE_VOID) {
        warn_at(location, "pointer type mismatch in conditional expression");
    }
    return pointer_to(qualified(base, qualifiers_of(one) | qualifiers_of(other)));
}

static Type* type_of_conditional(const Expr* left, const Expr* right, Location location) {
    if (is_arithmetic(left->type) && is_arithmetic(right->type)) {
        return common_type(left->type, right->type);
    }
    if (left->type->kind == TYPE_VOID || right->type->kind == TYPE_VOID) {
        return &type_void;
    }
    if (is_record(left->type) && are_compatible(left->type, right->type)) {
        return left->type;
    }
    if (!is_scalar(left->type) || !is_scalar(right->type) || is_floating(left->type) ||
        is_floating(right->type)) {
        error_at(location, "type mismatch in conditional expression");
    }
    return common_pointer_type(left, right, location);
}

Expr* make_conditional(Expr* condition, Expr* left, Expr* right, Location location) {
    condition = make_condition(condition);
    left = value_of(left);
    right = value_of(right);
    Type* type = type_of_conditional(left, right, location);
    Expr* expr =
        new_expr(EXPR_CONDITIONAL, type, location, convert(left, type), convert(right, type));
    expr->condition = condition;
    adopt_operand(expr, condition);
    return fold_expr(expr);
}
