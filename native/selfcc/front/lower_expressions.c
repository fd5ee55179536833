// Expressions become values, or, as conditions, branches.

#include "lowering.h"

static void branch_on_comparison(Lowering* lowering, const Expr* expr, Block* if_true,
                                 Block* if_false) {
    Value* left = lower_expr(lowering, expr->left);
    Value* right = lower_expr(lowering, expr->right);
    emit_branch(&lowering->builder, expr->comparison, is_signed(expr->left->type), left, right,
                if_true, if_false);
}

static bool is_compared_with_zero(const Expr* expr) {
    return expr->kind == EXPR_COMPARE && expr->comparison <= NOT_EQUAL && is_number(expr->right) &&
           !is_true(expr->right);
}

// Whether the conversion gives zero only for zero.
static bool keeps_truth(const Expr* expr) {
    const Type* from = expr->left->type;
    return expr->type->kind == TYPE_BOOL ||
           (is_integer(from) && expr->type->precision == 0 && size_of(from) <= size_of(expr->type));
}

static void branch_on_choice(Lowering* lowering, const Expr* expr, Block* if_true,
                             Block* if_false) {
    Block* first = new_block(lowering->builder.function);
    Block* second = new_block(lowering->builder.function);
    lower_condition(lowering, expr->condition, first, second);
    start_block(lowering, first);
    lower_condition(lowering, expr->left, if_true, if_false);
    start_block(lowering, second);
    lower_condition(lowering, expr->right, if_true, if_false);
}

// The unexpected way leads through a block that is marked as rare.
static void branch_as_expected(Lowering* lowering, const Expr* expr, Block* if_true,
                               Block* if_false) {
    Block* rare = new_block(lowering->builder.function);
    rare->is_rare = true;
    lower_condition(lowering, expr->left, expr->integer ? if_true : rare,
                    expr->integer ? rare : if_false);
    start_block(lowering, rare);
    emit_jump(&lowering->builder, expr->integer ? if_false : if_true);
}

void lower_condition(Lowering* lowering, const Expr* expr, Block* if_true, Block* if_false) {
    if (is_number(expr)) {
        emit_jump(&lowering->builder, is_true(expr) ? if_true : if_false);
    } else if (expr->kind == EXPR_AND || expr->kind == EXPR_OR) {
        Block* undecided = new_block(lowering->builder.function);
        bool is_and = expr->kind == EXPR_AND;
        lower_condition(lowering, expr->left, is_and ? undecided : if_true,
                        is_and ? if_false : undecided);
        start_block(lowering, undecided);
        lower_condition(lowering, expr->right, if_true, if_false);
    } else if (is_compared_with_zero(expr)) {
        bool is_negated = expr->comparison == EQUAL;
        lower_condition(lowering, expr->left, is_negated ? if_false : if_true,
                        is_negated ? if_true : if_false);
    } else if (expr->kind == EXPR_COMPARE) {
        branch_on_comparison(lowering, expr, if_true, if_false);
    } else if (expr->kind == EXPR_CONVERT && keeps_truth(expr)) {
        lower_condition(lowering, expr->left, if_true, if_false);
    } else if (expr->kind == EXPR_CONDITIONAL) {
        branch_on_choice(lowering, expr, if_true, if_false);
    } else if (expr->kind == EXPR_EXPECT) {
        branch_as_expected(lowering, expr, if_true, if_false);
    } else if (expr->kind == EXPR_COMMA) {
        lower_expr(lowering, expr->left);
        lower_condition(lowering, expr->right, if_true, if_false);
    } else {
        Value* value = lower_expr(lowering, expr);
        Value* zero = zero_of(lowering, value->type);
        emit_branch(&lowering->builder, NOT_EQUAL, false, value, zero, if_true, if_false);
    }
}

// The two results meet in a hidden variable, which so gets its phi like any other.
static Value* lower_choice(Lowering* lowering, const Expr* condition, const Expr* if_true,
                           const Expr* if_false) {
    Function* function = lowering->builder.function;
    ValueType type = value_type_of(if_true->type);
    int result = new_variable(lowering->variables, type);
    const Expr* arms[] = {if_true, if_false};
    Block* blocks[2];
    blocks[0] = new_block(function);
    blocks[1] = new_block(function);
    Block* end = new_block(function);
    lower_condition(lowering, condition, blocks[0], blocks[1]);
    for (int arm = 0; arm < 2; arm++) {
        start_block(lowering, blocks[arm]);
        Value* value = lower_expr(lowering, arms[arm]);
        write_variable(lowering->variables, result, lowering->builder.block, value);
        emit_jump(&lowering->builder, end);
    }
    start_block(lowering, end);
    return type == VALUE_NONE ? NULL : read_variable(lowering->variables, result, end);
}

// If the pointer is to the start of a member that is an array, how far it may go; or else 0.
// Programs do run past an array that ends its struct.
static int64_t reach_of_member_array(const Expr* pointer) {
    bool has_decayed = pointer->kind == EXPR_CONVERT && pointer->left->kind == EXPR_ADDRESS;
    const Expr* array = has_decayed ? pointer->left->left : NULL;
    if (!array || array->kind != EXPR_MEMBER || array->type->kind != TYPE_ARRAY ||
        pointer->type->kind != TYPE_POINTER || pointer->type->base != array->type->base) {
        return 0;
    }
    const Type* whole = array->left->type;
    bool is_last = whole->kind == TYPE_UNION || array->member == &LAST(whole->record->members);
    return is_last ? INT32_MAX : size_of(array->type);
}

static Value* lower_binary(Lowering* lowering, const Expr* expr) {
    Value* left = lower_expr(lowering, expr->left);
    Value* right = lower_expr(lowering, expr->right);
    if (expr->kind == EXPR_COMPARE) {
        return emit_compare(&lowering->builder, expr->comparison, is_signed(expr->left->type), left,
                            right);
    }
    Value* result =
        emit_with_sign(&lowering->builder, expr->op, is_signed(expr->type), left, right);
    result->integer = expr->op == OP_ADD ? reach_of_member_array(expr->left) : 0;
    result->cannot_wrap = expr->op <= OP_MULTIPLY && result->type == VALUE_I32 &&
                          is_signed(expr->type) && !lowering->definition->lets_integers_wrap;
    return wrap_to_type(lowering, result, expr->type);
}

static Value* lower_assignment(Lowering* lowering, const Expr* expr) {
    Value* value = lower_expr(lowering, expr->right);
    Place place = lower_place(lowering, expr->left);
    store_place(lowering, place, value);
    return is_record(expr->type) ? address_of_place(lowering, place) : value;
}

static Value* lower_update(Lowering* lowering, const Expr* expr) {
    Place place = lower_place(lowering, expr->left);
    Value* old_value = load_place(lowering, place);
    lowering->old_value = old_value;
    Value* new_value = lower_expr(lowering, expr->right);
    store_place(lowering, place, new_value);
    return expr->kind == EXPR_POST_UPDATE ? old_value : new_value;
}

static Value* lower_statement_expression(Lowering* lowering, const Expr* expr) {
    lower_statements_of(lowering, expr->statement);
    return lower_and_leave(lowering, expr->left, expr->statement->last_region,
                           expr->statement->region);
}

static Value* lower_operand_of(Lowering* lowering, const Expr* expr, Opcode op) {
    Value* operand = lower_expr(lowering, expr->left);
    return emit_unary(&lowering->builder, op, value_type_of(expr->type), operand);
}

Value* lower_expr(Lowering* lowering, const Expr* expr) {
    switch (expr->kind) {
    case EXPR_INTEGER:
        return constant(value_type_of(expr->type), expr->integer);
    case EXPR_FLOAT:
        return float_value(lowering, value_type_of(expr->type), expr->real);
    case EXPR_ADDRESS:
        return address_of_place(lowering, lower_place(lowering, expr->left));
    case EXPR_CONVERT:
        return lower_conversion(lowering, lower_expr(lowering, expr->left), expr->left->type,
                                expr->type);
    case EXPR_NEGATE:
        return wrap_to_type(lowering, lower_operand_of(lowering, expr, OP_NEGATE), expr->type);
    case EXPR_INSTRUCTION:
        return lower_operand_of(lowering, expr, expr->op);
    case EXPR_ARITHMETIC:
    case EXPR_COMPARE:
        return lower_binary(lowering, expr);
    case EXPR_AND:
    case EXPR_OR:
        return lower_choice(lowering, expr, make_integer(1, &type_int, 0),
                            make_integer(0, &type_int, 0));
    case EXPR_CONDITIONAL:
        return lower_choice(lowering, expr->condition, expr->left, expr->right);
    case EXPR_COMMA:
        lower_expr(lowering, expr->left);
        return lower_expr(lowering, expr->right);
    case EXPR_EXPECT:
        return lower_expr(lowering, expr->left);
    case EXPR_ASSIGN:
        return lower_assignment(lowering, expr);
    case EXPR_UPDATE:
    case EXPR_POST_UPDATE:
        return lower_update(lowering, expr);
    case EXPR_OLD_VALUE:
        return lowering->old_value;
    case EXPR_CALL:
        return lower_call(lowering, expr);
    case EXPR_STATEMENT:
        return lower_statement_expression(lowering, expr);
    case EXPR_VA_START:
        lower_operand_of(lowering, expr, OP_VA_START);
        return NULL;
    case EXPR_VA_ARG:
        return lower_va_arg(lowering, expr);
    case EXPR_ALLOCA:
        return lower_operand_of(lowering, expr, OP_STACK_ALLOCATE);
    case EXPR_TRAP:
        end_with_trap(lowering);
        return NULL;
    default:
        if (expr->kind == EXPR_VARIABLE && expr->variable->only_value) {
            return expr->variable->only_value;
        }
        return load_place(lowering, lower_place(lowering, expr));
    }
}
