// Labels, `case` and `default`, and the rules for jumping to them.

#include "parser.h"

Label* new_label(Parser* parser, Location location) {
    Label* label = SCRATCH(Label);
    label->location = location;
    label->region = parser->region;
    return label;
}

static Label* new_named_label(Parser* parser, const Token* name) {
    Label* label = new_label(parser, name->location);
    label->name = name->name;
    PUSH_SCRATCH(parser->labels, label);
    return label;
}

// It holds for the whole function, so it is bound outside the scopes.
Label* label_named(Parser* parser, const Token* name) {
    if (!name->name->label) {
        name->name->label = SCRATCH(Binding);
        name->name->label->label = new_named_label(parser, name);
    }
    return name->name->label->label;
}

// local-labels = "__label__" identifier ("," identifier)* ";"
void parse_local_labels(Parser* parser) {
    advance(parser);
    do {
        const Token* name = expect(parser, TOKEN_IDENTIFIER, "identifier");
        bind(parser, name->name, BOUND_LABEL)->label = new_named_label(parser, name);
    } while (accept(parser, ','));
    expect_sign(parser, ';');
}

bool starts_label(const Token* token) {
    return token->kind == KEYWORD_CASE || token->kind == KEYWORD_DEFAULT ||
           (token->kind == TOKEN_IDENTIFIER && token[1].kind == ':');
}

static void check_jump(const Region* from, const Region* to, Location location) {
    while (from && from != to) {
        from = from->outer;
    }
    if (from != to && to->cleanup) {
        refuse(location, "a jump past a variable with a cleanup");
    }
    if (from != to) {
        error_at(location,
                 "jump into a statement expression, or into the scope of a variable-length array");
    }
}

// Sorting by this key orders unsigned values too.
static int64_t key_of_case(int64_t value, const Type* type) {
    return is_signed(type) ? value : (int64_t)((uint64_t)value ^ (uint64_t)INT64_MIN);
}

// case = "case" constant ("..." constant)? | "default"
static Label* parse_case(Parser* parser) {
    const Token* keyword = advance(parser);
    Statement* selection = parser->innermost_switch;
    if (!selection) {
        error_at(keyword->location, "'%s' label not within a switch statement",
                 keyword->name->text);
    }
    Label* label = new_label(parser, keyword->location);
    check_jump(selection->region, label->region, keyword->location);
    if (keyword->kind == KEYWORD_DEFAULT) {
        if (selection->label) {
            error_at(keyword->location, "multiple default labels in one switch");
        }
        selection->label = label;
        return label;
    }
    const Type* type = selection->value->type;
    Case choice = {.low = wrapped_to_type(parse_integer_constant(parser, "case label"), type),
                   .label = label};
    choice.high = accept(parser, TOKEN_ELLIPSIS)
                      ? wrapped_to_type(parse_integer_constant(parser, "case label"), type)
                      : choice.low;
    if (key_of_case(choice.low, type) <= key_of_case(choice.high, type)) {
        PUSH_SCRATCH(selection->cases, choice);
    }
    return label;
}

// label = (identifier | case) ":"
Statement* parse_label(Parser* parser) {
    Statement* statement = new_statement(parser, STATEMENT_LABEL, parser->token->location);
    statement->label = is_next(parser, TOKEN_IDENTIFIER) ? label_named(parser, advance(parser))
                                                         : parse_case(parser);
    if (statement->label->is_defined) {
        error_at(statement->location, "duplicate label '%s'", statement->label->name->text);
    }
    statement->label->is_defined = true;
    parser->labels_passed++;
    statement->label->region = parser->region;
    expect_sign(parser, ':');
    if (statement->label->name) {
        parse_attributes(parser, &(Attributes){0});
    }
    return statement;
}

void sort_cases(Statement* selection) {
    const Type* type = selection->value->type;
    int count = selection->cases.count;
    Keyed* order = SCRATCH_ARRAY(Keyed, count);
    for (int index = 0; index < count; index++) {
        order[index] = (Keyed){key_of_case(selection->cases.items[index].low, type),
                               &selection->cases.items[index]};
    }
    sort_by_key(order, count);
    Case* sorted = SCRATCH_ARRAY(Case, count);
    for (int index = 0; index < count; index++) {
        sorted[index] = *(const Case*)order[index].item;
        if (index > 0 && order[index].key <= key_of_case(sorted[index - 1].high, type)) {
            error_at(sorted[index].label->location, "duplicate case value");
        }
    }
    selection->cases.items = sorted;
}

static void require_definition(const Label* label) {
    if (!label->is_defined) {
        error_at(label->location, "label '%s' used but not defined", label->name->text);
    }
}

void finish_labels(Parser* parser) {
    for (int index = 0; index < parser->gotos.count; index++) {
        Statement* jump = parser->gotos.items[index];
        if (!jump->label && parser->function->numbered_labels.count == 0) {
            refuse(jump->location, "'goto *' in a function that takes no label's address");
        }
        jump->label = jump->label ? jump->label : parser->function->numbered_labels.items[0];
        require_definition(jump->label);
        check_jump(jump->region, jump->label->region, jump->location);
    }
    for (int index = 0; index < parser->labels.count; index++) {
        const Label* label = parser->labels.items[index];
        if (label->number != 0) {
            require_definition(label);
        }
        if (label->number != 0 &&
            label->region != parser->function->numbered_labels.items[0]->region) {
            refuse(label->location, "addresses of labels both inside and outside a statement "
                                    "expression, or the scope of a variable-length array");
        }
        label->name->label = NULL;
    }
    parser->gotos.count = 0;
    parser->labels.count = 0;
}
