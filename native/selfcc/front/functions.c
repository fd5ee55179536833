// Function definitions. Each is lowered to the IR as soon as it has been read.

#include "parser.h"

#include "lowering.h"

// old-style-declaration = specifiers declarator ("," declarator)* ";"
static void parse_old_style_declaration(Parser* parser, Prototype* prototype) {
    Specifiers specifiers = parse_specifiers(parser);
    do {
        Declarator declarator = parse_declarator(parser, &specifiers, NAME_REQUIRED);
        const Binding* binding = meaning_in_this_scope(parser, declarator.name);
        if (!binding || binding->kind != BOUND_VARIABLE) {
            error_at(declarator.location, "declaration for parameter '%s' but no such parameter",
                     declarator.name->text);
        }
        binding->variable->type = adjusted_parameter_type(declarator.type);
        prototype->sizes = make_comma(prototype->sizes, declarator.sizes);
    } while (accept(parser, ','));
    expect_sign(parser, ';');
}

static void enter_parameter_scope(Parser* parser, const Prototype* prototype) {
    enter_scope(parser);
    for (int index = 0; index < prototype->names.count; index++) {
        bind_again(parser, prototype->names.items[index]);
    }
}

static void require_complete_signature(const Declarator* declarator) {
    const Type* result = declarator->type->base;
    if (result->kind != TYPE_VOID && !is_complete(result)) {
        error_at(declarator->location, "return type is an incomplete type");
    }
    const Prototype* prototype = declarator->type->prototype;
    if (prototype->has_unspecified_length) {
        error_at(declarator->location, "'[*]' is not allowed in a function's definition");
    }
    for (int index = 0; index < prototype->parameters.count; index++) {
        const Variable* parameter = prototype->parameters.items[index];
        if (!is_complete(parameter->type)) {
            error_at(parameter->location, "parameter %d has incomplete type", index + 1);
        }
    }
}

// An inline definition stands in for one that another file may give, so it is weak. C99 and GNU89
// disagree on how to write one.
static Symbol* symbol_for_body(Parser* parser, Variable* variable, const Declarator* declarator,
                               const Specifiers* specifiers) {
    if (declarator->attributes.is_gnu_inline || parser->options->has_gnu89_inline) {
        if (specifiers->is_inline && specifiers->storage == KEYWORD_EXTERN) {
            Variable stand_in = *variable;
            stand_in.is_weak = true;
            return symbol_to_define(parser, &stand_in, declarator->location);
        }
    } else if (!variable->has_external_definition) {
        variable->is_weak = true;
    }
    return symbol_to_define(parser, variable, declarator->location);
}

// function-definition = specifiers declarator old-style-declaration* block
void parse_function_definition(Parser* parser, const Declarator* declarator,
                               const Specifiers* specifiers) {
    Prototype* prototype = declarator->type->prototype;
    if (declarator->sizes || specifiers->type->prototype == prototype) {
        error_at(
            declarator->location,
            "a function definition needs its own parameter list, and a result of constant size");
    }
    enter_parameter_scope(parser, prototype);
    while (prototype->is_old_style && starts_specifiers(parser->token)) {
        parse_old_style_declaration(parser, prototype);
    }
    leave_scope(parser);
    require_complete_signature(declarator);

    FunctionDefinition definition = {.variable = declare_linked(parser, declarator, specifiers),
                                     .prototype = prototype,
                                     .is_inline = specifiers->is_inline,
                                     .is_of_runtime = parser->options->is_runtime,
                                     .lets_integers_wrap = parser->options->lets_integers_wrap};
    const Prototype* declared = definition.variable->type->prototype;
    if (!declared->is_old_style && declared->parameters.count != prototype->parameters.count) {
        error_at(declarator->location, "number of arguments doesn't match prototype");
    }
    definition.variable->has_no_parameters = prototype->parameters.count == 0;
    Symbol* symbol = symbol_for_body(parser, definition.variable, declarator, specifiers);
    symbol->kind = SYMBOL_CODE;
    symbol->alignment = (int)larger(1, definition.variable->alignment);

    ArenaMark mark = mark_syntax();
    parser->function = &definition;
    parser->function_name = NULL;
    enter_parameter_scope(parser, prototype);
    definition.body = parse_block_in_open_scope(parser);
    definition.end = parser->token[-1].location;
    leave_scope(parser);
    finish_labels(parser);
    parser->function = NULL;
    lower_function(symbol, &definition);
    rewind_syntax(mark);
}
