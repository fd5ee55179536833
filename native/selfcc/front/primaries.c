// The smallest expressions: names, literals, and whatever is in parentheses.

#include "parser.h"

#include "literals.h"
#include "lowering.h"

#include <string.h>

// string = string-literal+
Expr* parse_string(Parser* parser) {
    const Token* first = expect(parser, TOKEN_STRING, "string literal");
    Type* element = element_type_of(first);
    for (; is_next(parser, TOKEN_STRING); advance(parser)) {
        Type* other = element_type_of(parser->token);
        if (other != &type_char && element != &type_char && other != element) {
            error_at(parser->token->location, "strings with different prefixes cannot be joined");
        }
        element = other == &type_char ? element : other;
    }
    Bytes bytes = {0};
    for (const Token* token = first; token != parser->token; token++) {
        append_string_literal(&bytes, token, element);
    }
    append_integer(&bytes, 0, (int)size_of(element));
    return make_string(&bytes, element, first->location);
}

Name* parse_plain_string(Parser* parser) {
    return name_of(parse_string(parser)->variable->symbol->bytes.data);
}

Expr* parse_compound_literal(Parser* parser, Type* type, Location location) {
    Variable* variable = new_automatic_variable(NULL, type, location);
    if (parser->scope_depth == 0 || parser->is_in_static_initializer) {
        variable->symbol = new_local_symbol(name_of(".literal"));
        parse_initializer(parser, variable);
        define_data(variable->symbol, variable);
        return make_variable(variable, location);
    }
    parse_initializer(parser, variable);
    Expr* literal = make_variable(variable, location);
    literal->kind = EXPR_COMPOUND_LITERAL;
    for (int index = 0; index < variable->initializer->values.count; index++) {
        adopt_operand(literal, variable->initializer->values.items[index].value);
    }
    return literal;
}

static Expr* parse_number(Parser* parser) {
    const Token* token = advance(parser);
    if (is_float_literal(token)) {
        Type* type;
        Real value = read_float_literal(token, &type);
        return make_float(value, type, token->location);
    }
    IntegerLiteral literal = read_integer_literal(token);
    return make_integer((int64_t)literal.value, type_of_integer_literal(literal), token->location);
}

static Expr* parse_character(Parser* parser) {
    const Token* token = advance(parser);
    Type* element = element_type_of(token);
    return make_integer(read_character_literal(token), element == &type_char ? &type_int : element,
                        token->location);
}

static Expr* make_function_name(Parser* parser, Location location) {
    if (!parser->function_name) {
        const Name* name = parser->function->variable->name;
        Bytes bytes = {0};
        append_bytes(&bytes, name->text, (size_t)name->length + 1);
        parser->function_name =
            make_string(&bytes, qualified(&type_char, QUALIFIER_CONST), location)->variable;
    }
    return make_variable(parser->function_name, location);
}

static Expr* parse_undeclared(Parser* parser) {
    const Token* token = advance(parser);
    const Name* name = token->name;
    if (parser->function && (name_is(name, "__func__") || name_is(name, "__FUNCTION__") ||
                             name_is(name, "__PRETTY_FUNCTION__"))) {
        return make_function_name(parser, token->location);
    }
    if (!is_next(parser, '(') && strncmp(name->text, "__builtin_", strlen("__builtin_")) != 0) {
        error_at(token->location, "'%s' undeclared", name->text);
    }
    return make_variable(declare_implicitly(parser, token), token->location);
}

static Expr* parse_name(Parser* parser) {
    const Token* token = parser->token;
    const Binding* meaning = token->name->meaning;
    Expr* builtin = meaning ? NULL : parse_builtin(parser);
    if (builtin || !meaning) {
        return builtin ? builtin : parse_undeclared(parser);
    }
    if (meaning->kind == BOUND_TYPEDEF) {
        expected(parser, "expression");
    }
    advance(parser);
    if (meaning->kind == BOUND_ENUMERATOR) {
        return make_integer(meaning->value, meaning->type, token->location);
    }
    Expr* place = make_variable(meaning->variable, token->location);
    place->is_in_static_initializer = parser->is_in_static_initializer;
    return place;
}

typedef LIST(const Type*) Associations; // Null for `default`.

static void check_association(const Type* type, Associations* seen, Location location) {
    if (type && (!is_complete(type) || type->kind == TYPE_FUNCTION || is_variably_modified(type))) {
        error_at(location, "'_Generic' cannot have an association for '%s'", spell_type(type));
    }
    for (int index = 0; index < seen->count; index++) {
        if (type == seen->items[index] ||
            (type && seen->items[index] && are_compatible(type, seen->items[index]))) {
            error_at(location, "'_Generic' has two associations for one type");
        }
    }
    PUSH_SCRATCH(*seen, type);
}

// generic = "_Generic" "(" assignment ("," (type-name | "default") ":" assignment)+ ")"
static Expr* parse_generic(Parser* parser) {
    Location location = advance(parser)->location;
    expect_sign(parser, '(');
    const Type* selector = value_of(parse_assignment(parser))->type;
    Expr* match = NULL;
    Expr* fallback = NULL;
    Associations seen = {0};
    while (accept(parser, ',')) {
        const Type* type = accept(parser, KEYWORD_DEFAULT) ? NULL : parse_type_name(parser).type;
        check_association(type, &seen, location);
        expect_sign(parser, ':');
        Expr* choice = parse_assignment(parser);
        match = type && are_compatible(type, selector) ? choice : match;
        fallback = type ? fallback : choice;
    }
    expect_sign(parser, ')');
    if (!match && !fallback) {
        error_at(location,
                 "'_Generic' selector of type '%s' is not compatible with any association",
                 spell_type(selector));
    }
    return match ? match : fallback;
}

// statement-expression = "(" block ")"
static Expr* parse_statement_expression(Parser* parser) {
    Location location = parser->token->location;
    if (!parser->function) {
        error_at(location, "braced-group within expression allowed only inside a function");
    }
    bool was_static = parser->is_in_static_initializer;
    int outer_depth = parser->deepest_expression;
    parser->is_in_static_initializer = false;
    parser->deepest_expression = 0;
    enter_region(parser);
    Statement* block = parse_statement(parser);
    parser->region = parser->region->outer;
    parser->is_in_static_initializer = was_static;

    bool has_value =
        block->statements.count > 0 && LAST(block->statements)->kind == STATEMENT_EXPRESSION;
    Expr* value = has_value ? POP(block->statements)->value : NULL;
    Expr* expr = new_expr(EXPR_STATEMENT, value ? value->type : &type_void, location, value, NULL);
    expr->statement = block;
    adopt_operand(expr, &(Expr){.depth = parser->deepest_expression});
    parser->deepest_expression = outer_depth;
    return expr;
}

// primary = name | number | character | string | generic | "(" (expression | block) ")"
Expr* parse_primary(Parser* parser) {
    switch (parser->token->kind) {
    case TOKEN_IDENTIFIER:
        return parse_name(parser);
    case TOKEN_NUMBER:
        return parse_number(parser);
    case TOKEN_CHARACTER:
        return parse_character(parser);
    case TOKEN_STRING:
        return parse_string(parser);
    case KEYWORD_GENERIC:
        return parse_generic(parser);
    case '(': {
        advance(parser);
        Expr* expr =
            is_next(parser, '{') ? parse_statement_expression(parser) : parse_expression(parser);
        expect_sign(parser, ')');
        return expr;
    }
    default:
        expected(parser, "expression");
    }
}
