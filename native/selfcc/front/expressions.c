// The grammar of expressions, from the loosest binding to the tightest. operators.h gives them
// their meaning.

#include "parser.h"

#include "lexer.h"

static Expr* parse_cast(Parser* parser);
static Expr* parse_unary(Parser* parser);

// expression = assignment ("," assignment)*
Expr* parse_expression(Parser* parser) {
    Expr* expr = parse_assignment(parser);
    while (accept(parser, ',')) {
        expr = make_comma(expr, parse_assignment(parser));
    }
    return expr;
}

// `<<=` is `<<`.
static int operator_in(const Token* assignment) {
    char first = assignment->name->text[0];
    if (first == '<') {
        return TOKEN_SHIFT_LEFT;
    }
    return first == '>' ? TOKEN_SHIFT_RIGHT : first;
}

// assignment = conditional (("=" | "+=" | ...) assignment)?
Expr* parse_assignment(Parser* parser) {
    Expr* place = parse_conditional(parser);
    parser->deepest_expression = (int)larger(parser->deepest_expression, place->depth);
    if (!is_next(parser, '=') && !is_next(parser, TOKEN_COMPOUND_ASSIGNMENT)) {
        return place;
    }
    const Token* sign = advance(parser);
    nest(parser);
    Expr* value = parse_assignment(parser);
    unnest(parser);
    return sign->kind == '='
               ? make_assignment(place, value, sign->location)
               : make_update(EXPR_UPDATE, operator_in(sign), place, value, sign->location);
}

// binary = cast (operator binary)*, by precedence
static Expr* parse_binary(Parser* parser, int least_precedence) {
    Expr* left = parse_cast(parser);
    while (precedence_of(parser->token->kind) >= least_precedence) {
        const Token* sign = advance(parser);
        Expr* right = parse_binary(parser, precedence_of(sign->kind) + 1);
        left = make_binary(sign->kind, left, right, sign->location);
    }
    return left;
}

// GNU C's `a ?: b` is `a ? a : b`, with `a` computed once.
static Expr* make_fallback(Expr* first, Expr* second, Location location) {
    first = make_condition(first);
    if (is_number(first)) {
        return make_conditional(first, first, second, location);
    }
    Variable* temporary = new_automatic_variable(NULL, first->type, location);
    Expr* condition = make_assignment(make_variable(temporary, location), first, location);
    return make_conditional(condition, make_variable(temporary, location), second, location);
}

// conditional = binary ("?" expression? ":" conditional)?
Expr* parse_conditional(Parser* parser) {
    Expr* condition = parse_binary(parser, 1);
    if (!is_next(parser, '?')) {
        return condition;
    }
    Location location = advance(parser)->location;
    nest(parser);
    Expr* left = is_next(parser, ':') ? NULL : parse_expression(parser);
    expect_sign(parser, ':');
    Expr* right = parse_conditional(parser);
    unnest(parser);
    return left ? make_conditional(condition, left, right, location)
                : make_fallback(condition, right, location);
}

Expr* parse_typed_integer_constant(Parser* parser, const char* purpose) {
    Location location = parser->token->location;
    Expr* expr = parse_conditional(parser);
    if (expr->kind != EXPR_INTEGER || !is_integer(expr->type)) {
        error_at(location, "%s is not an integer constant", purpose);
    }
    return expr;
}

int64_t parse_integer_constant(Parser* parser, const char* purpose) {
    return parse_typed_integer_constant(parser, purpose)->integer;
}

// arguments = (assignment ("," assignment)*)? ")"
static Expr* parse_call(Parser* parser, Expr* callee) {
    Location location = callee->location;
    Exprs arguments = {0};
    for (bool has_more = !is_next(parser, ')'); has_more; has_more = accept(parser, ',')) {
        PUSH_SCRATCH(arguments, parse_assignment(parser));
    }
    expect_sign(parser, ')');
    Expr* call = make_call(callee, arguments, location);
    const Variable* function = function_called_by(call);
    if (function && parser->function) {
        const Name* name = function->name;
        parser->function->calls_setjmp |= function->returns_twice || name_is(name, "setjmp") ||
                                          name_is(name, "_setjmp") ||
                                          name_is(name, "__sigsetjmp") || name_is(name, "vfork");
    }
    return call;
}

static Expr* make_step(ExprKind kind, const Token* sign, Expr* place) {
    Expr* one = make_integer(1, &type_int, sign->location);
    return make_update(kind, sign->kind == TOKEN_INCREMENT ? '+' : '-', place, one, sign->location);
}

// postfix = primary ("[" expression "]" | "(" arguments | ("." | "->") identifier | "++" | "--")*
static Expr* parse_postfixes(Parser* parser, Expr* expr) {
    for (;;) {
        const Token* sign = parser->token;
        if (accept(parser, '[')) {
            Expr* index = parse_expression(parser);
            expect_sign(parser, ']');
            expr = make_dereference(make_binary('+', expr, index, sign->location), sign->location);
            if (expr->type->kind == TYPE_FUNCTION) {
                error_at(sign->location, "subscripted value is pointer to function");
            }
        } else if (accept(parser, '(')) {
            expr = parse_call(parser, expr);
        } else if (accept(parser, '.') || accept(parser, TOKEN_ARROW)) {
            Expr* record = sign->kind == '.' ? expr : make_dereference(expr, sign->location);
            expr = make_member(record, expect(parser, TOKEN_IDENTIFIER, "identifier")->name,
                               sign->location);
        } else if (accept(parser, TOKEN_INCREMENT) || accept(parser, TOKEN_DECREMENT)) {
            expr = make_step(EXPR_POST_UPDATE, sign, expr);
        } else {
            return expr;
        }
    }
}

static bool starts_parenthesized_type(const Parser* parser) {
    return is_next(parser, '(') && starts_specifiers(parser->token + 1);
}

static Declarator parse_parenthesized_type(Parser* parser) {
    advance(parser);
    Declarator name = parse_type_name(parser);
    expect_sign(parser, ')');
    return name;
}

// A variable may be aligned more strictly than its type.
static int alignment_of_expr(const Expr* expr) {
    if (expr->kind == EXPR_MEMBER) {
        return expr->member->alignment;
    }
    return (int)larger(expr->kind == EXPR_VARIABLE ? expr->variable->alignment : 0,
                       alignment_of(expr->type));
}

// measure = ("sizeof" | "_Alignof") ("(" type-name ")" | unary)
static Expr* parse_measure(Parser* parser) {
    const Token* keyword = advance(parser);
    Location location = keyword->location;
    Expr* operand;
    if (starts_parenthesized_type(parser)) {
        Declarator name = parse_parenthesized_type(parser);
        if (!is_next(parser, '{') && keyword->kind == KEYWORD_ALIGNOF) {
            make_size_of(name.type, location); // It rejects an incomplete type.
            return make_integer(alignment_of(name.type), size_type(), location);
        }
        if (!is_next(parser, '{')) {
            return make_comma(name.type->size_variable ? name.sizes : NULL,
                              make_size_of(name.type, location));
        }
        operand = parse_postfixes(parser, parse_compound_literal(parser, name.type, location));
    } else {
        operand = parse_unary(parser);
    }
    if (operand->kind == EXPR_MEMBER && operand->member->is_bit_field && operand->is_lvalue) {
        error_at(location, "'%s' applied to a bit-field", keyword->name->text);
    }
    if (keyword->kind == KEYWORD_ALIGNOF) {
        return make_integer(alignment_of_expr(operand), size_type(), location);
    }
    Expr* size = make_size_of(operand->type, location);
    return make_comma(operand->type->size_variable ? operand : NULL, size);
}

// GNU C's `&&label`. Only `goto *` can use it, so a number will do for an address.
static Expr* parse_label_address(Parser* parser) {
    Location location = advance(parser)->location;
    if (!parser->function) {
        error_at(location, "label referenced outside of any function");
    }
    Label* label = label_named(parser, expect(parser, TOKEN_IDENTIFIER, "identifier"));
    if (label->number == 0) {
        PUSH_SCRATCH(parser->function->numbered_labels, label);
        label->number = parser->function->numbered_labels.count;
    }
    return make_integer(label->number, pointer_to(&type_void), location);
}

// unary = ("&" | "*" | "+" | "-" | "~" | "!" | "++" | "--") cast | measure | "&&" identifier |
// postfix
static Expr* parse_any_unary(Parser* parser) {
    const Token* sign = parser->token;
    switch (sign->kind) {
    case '&':
        advance(parser);
        return make_address(parse_cast(parser), sign->location);
    case '*':
        advance(parser);
        return make_dereference(parse_cast(parser), sign->location);
    case '+':
    case '-':
    case '~':
    case '!':
        advance(parser);
        return make_unary(sign->kind, parse_cast(parser), sign->location);
    case TOKEN_INCREMENT:
    case TOKEN_DECREMENT:
        advance(parser);
        return make_step(EXPR_UPDATE, sign, parse_cast(parser));
    case KEYWORD_EXTENSION:
        advance(parser);
        return parse_cast(parser);
    case KEYWORD_SIZEOF:
    case KEYWORD_ALIGNOF: {
        bool was_static = parser->is_in_static_initializer;
        parser->is_in_static_initializer = false;
        Expr* measure = parse_measure(parser);
        parser->is_in_static_initializer = was_static;
        return measure;
    }
    case TOKEN_AND:
        return parse_label_address(parser);
    default:
        return parse_postfixes(parser, parse_primary(parser));
    }
}

static Expr* parse_unary(Parser* parser) {
    nest(parser);
    Expr* expr = parse_any_unary(parser);
    unnest(parser);
    return expr;
}

// cast = "(" type-name ")" (cast | braces postfixes) | unary
static Expr* parse_cast(Parser* parser) {
    if (!starts_parenthesized_type(parser)) {
        return parse_unary(parser);
    }
    nest(parser);
    Location location = parser->token->location;
    Declarator name = parse_parenthesized_type(parser);
    Expr* expr = is_next(parser, '{')
                     ? parse_postfixes(parser, parse_compound_literal(parser, name.type, location))
                     : make_cast(parse_cast(parser), name.type, location);
    unnest(parser);
    return make_comma(name.sizes, expr);
}
