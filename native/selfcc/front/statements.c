// Statements. `break` and `continue` become jumps to hidden labels.

#include "parser.h"

Statement* new_statement(Parser* parser, StatementKind kind, Location location) {
    Statement* statement = allocate_syntax(sizeof(Statement));
    statement->kind = kind;
    statement->location = location;
    statement->region = parser->region;
    statement->last_region = parser->region;
    return statement;
}

Statement* expression_statement(Parser* parser, Expr* value) {
    Statement* statement = new_statement(parser, STATEMENT_EXPRESSION, value->location);
    statement->value = value_of(value);
    return statement;
}

Region* enter_region(Parser* parser) {
    Region* region = SCRATCH(Region);
    region->outer = parser->region;
    parser->region = region;
    return region;
}

static Statement* end_block(Parser* parser, Statement* block) {
    block->last_region = parser->region;
    parser->region = block->region;
    return block;
}

static bool starts_declaration(const Token* token) {
    while (token->kind == KEYWORD_EXTENSION) {
        token++;
    }
    bool has_unknown_type = token->kind == TOKEN_IDENTIFIER && !token->name->meaning &&
                            token[1].kind == TOKEN_IDENTIFIER;
    return !starts_label(token) &&
           (starts_specifiers(token) || token->kind == KEYWORD_STATIC_ASSERT || has_unknown_type);
}

static void parse_local_declaration(Parser* parser, Statement* block) {
    while (is_next(parser, KEYWORD_EXTENSION)) {
        advance(parser);
    }
    parse_declaration(parser, block);
}

// block = "{" (local-labels | label | declaration | statement)* "}"
Statement* parse_block_in_open_scope(Parser* parser) {
    Statement* block = new_statement(parser, STATEMENT_BLOCK, parser->token->location);
    expect_sign(parser, '{');
    while (!accept(parser, '}')) {
        if (is_next(parser, TOKEN_END)) {
            expected(parser, "declaration or statement");
        } else if (is_next(parser, KEYWORD_LABEL)) {
            parse_local_labels(parser);
        } else if (starts_declaration(parser->token)) {
            parse_local_declaration(parser, block);
        } else {
            Statement* statement =
                starts_label(parser->token) ? parse_label(parser) : parse_statement(parser);
            PUSH_SCRATCH(block->statements, statement);
        }
    }
    return end_block(parser, block);
}

static Statement* parse_in_own_scope(Parser* parser, Statement* (*parse)(Parser*)) {
    enter_scope(parser);
    Statement* statement = parse(parser);
    leave_scope(parser);
    return statement;
}

static Expr* parse_condition(Parser* parser) {
    expect_sign(parser, '(');
    Expr* condition = make_condition(parse_expression(parser));
    expect_sign(parser, ')');
    return condition;
}

// if = "if" "(" expression ")" statement ("else" statement)?
// A chain of `else if` is read in a loop, so that it does not count as nesting.
static Statement* parse_if(Parser* parser) {
    Statement* first = NULL;
    for (Statement** link = &first;; link = &(*link)->otherwise) {
        *link = new_statement(parser, STATEMENT_IF, advance(parser)->location);
        (*link)->value = parse_condition(parser);
        (*link)->body = parse_in_own_scope(parser, parse_statement);
        if (!accept(parser, KEYWORD_ELSE)) {
            return first;
        }
        if (!is_next(parser, KEYWORD_IF)) {
            (*link)->otherwise = parse_in_own_scope(parser, parse_statement);
            return first;
        }
    }
}

// The body of a loop or a switch.
static void parse_body(Parser* parser, Statement* owner) {
    Statement* outer_breakable = parser->breakable;
    Statement** innermost =
        owner->kind == STATEMENT_SWITCH ? &parser->innermost_switch : &parser->loop;
    Statement* outer = *innermost;
    owner->break_label = new_label(parser, owner->location);
    owner->continue_label = new_label(parser, owner->location);
    parser->breakable = owner;
    *innermost = owner;
    owner->body = parse_in_own_scope(parser, parse_statement);
    parser->breakable = outer_breakable;
    *innermost = outer;
}

// while = "while" "(" expression ")" statement
static Statement* parse_while(Parser* parser) {
    Statement* loop = new_statement(parser, STATEMENT_WHILE, advance(parser)->location);
    loop->value = parse_condition(parser);
    parse_body(parser, loop);
    return loop;
}

// do = "do" statement "while" "(" expression ")" ";"
static Statement* parse_do(Parser* parser) {
    Statement* loop = new_statement(parser, STATEMENT_DO, advance(parser)->location);
    parse_body(parser, loop);
    expect(parser, KEYWORD_WHILE, "'while'");
    loop->value = parse_condition(parser);
    expect_sign(parser, ';');
    return loop;
}

// expression-statement = expression? ";"
static Statement* parse_expression_statement(Parser* parser) {
    Statement* statement = is_next(parser, ';')
                               ? new_statement(parser, STATEMENT_BLOCK, parser->token->location)
                               : expression_statement(parser, parse_expression(parser));
    expect_sign(parser, ';');
    return statement;
}

// for = "for" "(" (declaration | expression-statement) expression? ";" expression? ")" statement
static Statement* parse_for(Parser* parser) {
    Statement* block = new_statement(parser, STATEMENT_BLOCK, advance(parser)->location);
    expect_sign(parser, '(');
    if (parser->token->kind >= KEYWORD_TYPEDEF && parser->token->kind <= KEYWORD_STATIC) {
        error_at(parser->token->location, "a 'for' loop can declare only automatic variables");
    }
    if (starts_declaration(parser->token)) {
        parse_local_declaration(parser, block);
    } else {
        PUSH_SCRATCH(block->statements, parse_expression_statement(parser));
    }
    Statement* loop = new_statement(parser, STATEMENT_WHILE, block->location);
    loop->value = is_next(parser, ';') ? make_integer(1, &type_int, loop->location)
                                       : make_condition(parse_expression(parser));
    expect_sign(parser, ';');
    loop->step = is_next(parser, ')') ? NULL : value_of(parse_expression(parser));
    expect_sign(parser, ')');
    parse_body(parser, loop);
    PUSH_SCRATCH(block->statements, loop);
    return end_block(parser, block);
}

// switch = "switch" "(" expression ")" statement
static Statement* parse_switch(Parser* parser) {
    Statement* selection = new_statement(parser, STATEMENT_SWITCH, advance(parser)->location);
    selection->value = promote(parse_condition(parser));
    if (!is_integer(selection->value->type)) {
        error_at(selection->value->location, "switch quantity not an integer");
    }
    parse_body(parser, selection);
    sort_cases(selection);
    return selection;
}

// jump = ("goto" (identifier | "*" expression) | "break" | "continue") ";"
static Statement* parse_jump(Parser* parser) {
    const Token* keyword = advance(parser);
    Statement* jump = new_statement(parser, STATEMENT_GOTO, keyword->location);
    if (keyword->kind != KEYWORD_GOTO) {
        const Statement* owner = keyword->kind == KEYWORD_BREAK ? parser->breakable : parser->loop;
        if (!owner) {
            error_at(keyword->location, "%s statement not within a loop%s", keyword->name->text,
                     keyword->kind == KEYWORD_BREAK ? " or switch" : "");
        }
        jump->label = keyword->kind == KEYWORD_BREAK ? owner->break_label : owner->continue_label;
    } else if (accept(parser, '*')) {
        jump->kind = STATEMENT_COMPUTED_GOTO;
        jump->value = convert(
            convert_as_if_assigned(parse_expression(parser),
                                   pointer_to(qualified(&type_void, QUALIFIER_CONST)), "goto"),
            size_type());
        PUSH_SCRATCH(parser->gotos, jump);
    } else {
        jump->label = label_named(parser, expect(parser, TOKEN_IDENTIFIER, "identifier or '*'"));
        PUSH_SCRATCH(parser->gotos, jump);
    }
    expect_sign(parser, ';');
    return jump;
}

// return = "return" expression? ";"
static Statement* parse_return(Parser* parser) {
    Statement* exit = new_statement(parser, STATEMENT_RETURN, advance(parser)->location);
    Type* result = parser->function->variable->type->base;
    Expr* value = is_next(parser, ';') ? NULL : value_of(parse_expression(parser));
    if (!value && result->kind != TYPE_VOID) {
        warn_at(exit->location, "'return' with no value, in function returning non-void");
    } else if (value && result->kind == TYPE_VOID) {
        if (value->type->kind != TYPE_VOID) {
            warn_at(exit->location, "'return' with a value, in function returning void");
        }
        exit->value = convert(value, result);
    } else if (value) {
        exit->value = convert_as_if_assigned(value, result, "return");
    }
    expect_sign(parser, ';');
    return exit;
}

static Statement* parse_labelled(Parser* parser) {
    Statement* block = new_statement(parser, STATEMENT_BLOCK, parser->token->location);
    while (starts_label(parser->token)) {
        PUSH_SCRATCH(block->statements, parse_label(parser));
    }
    PUSH_SCRATCH(block->statements, parse_statement(parser));
    return block;
}

static Statement* parse_any_statement(Parser* parser) {
    switch (parser->token->kind) {
    case '{':
        return parse_in_own_scope(parser, parse_block_in_open_scope);
    case KEYWORD_IF:
        return parse_in_own_scope(parser, parse_if);
    case KEYWORD_WHILE:
        return parse_in_own_scope(parser, parse_while);
    case KEYWORD_DO:
        return parse_in_own_scope(parser, parse_do);
    case KEYWORD_FOR:
        return parse_in_own_scope(parser, parse_for);
    case KEYWORD_SWITCH:
        return parse_in_own_scope(parser, parse_switch);
    case KEYWORD_GOTO:
    case KEYWORD_BREAK:
    case KEYWORD_CONTINUE:
        return parse_jump(parser);
    case KEYWORD_RETURN:
        return parse_return(parser);
    case KEYWORD_ASM:
        return parse_assembly(parser);
    case KEYWORD_ELSE:
        error_at(parser->token->location, "'else' without a previous 'if'");
    default:
        parse_attributes(parser, &(Attributes){0});
        return starts_label(parser->token) ? parse_labelled(parser)
                                           : parse_expression_statement(parser);
    }
}

Statement* parse_statement(Parser* parser) {
    nest(parser);
    Statement* statement = parse_any_statement(parser);
    unnest(parser);
    return statement;
}
