// Declarations of typedefs, variables and functions.

#include "parser.h"

#include "lowering.h"

// static-assertion = "_Static_assert" "(" constant ("," string)? ")" ";"
void parse_static_assertion(Parser* parser) {
    Location location = advance(parser)->location;
    expect_sign(parser, '(');
    bool holds = parse_integer_constant(parser, "expression in static assertion") != 0;
    const char* message = accept(parser, ',') ? parse_plain_string(parser)->text : "";
    expect_sign(parser, ')');
    expect_sign(parser, ';');
    if (!holds) {
        error_at(location, "static assertion failed: \"%s\"", message);
    }
}

static void declare_typedef(Parser* parser, const Declarator* declarator) {
    Type* type = declarator->type;
    if (declarator->attributes.alignment != 0) {
        type = copy_of_type(type);
        type->alignment = declarator->attributes.alignment;
    }
    if (declarator->attributes.is_transparent && type->kind == TYPE_UNION) {
        type->record->is_transparent = type->record->members.count > 0;
    }
    const Binding* earlier = meaning_in_this_scope(parser, declarator->name);
    if (earlier && (earlier->kind != BOUND_TYPEDEF || !are_compatible(earlier->type, type) ||
                    is_complete(earlier->type) != is_complete(type))) {
        error_at(declarator->location, "conflicting types for '%s'", declarator->name->text);
    }
    bind(parser, declarator->name, BOUND_TYPEDEF)->type = type;
}

static void require_storage_size(const Variable* variable) {
    if (!is_complete(variable->type)) {
        error_at(variable->location, "storage size of '%s' isn't known", variable->name->text);
    }
}

static void define_static_variable(Parser* parser, Variable* variable, Location location) {
    if (variable->type->size_variable) {
        error_at(location, "storage size of '%s' isn't constant", variable->name->text);
    }
    Symbol* symbol = symbol_to_define(parser, variable, location);
    if (accept(parser, '=')) {
        parse_initializer(parser, variable);
    }
    require_storage_size(variable);
    define_data(symbol, variable);
}

static void declare_with_linkage(Parser* parser, const Declarator* declarator,
                                 const Specifiers* specifiers) {
    Variable* variable = declare_linked(parser, declarator, specifiers);
    if (is_next(parser, '=')) {
        if (variable->type->kind == TYPE_FUNCTION || parser->scope_depth > 0) {
            error_at(declarator->location,
                     "'%s' is a function or is extern, and cannot be initialized here",
                     variable->name->text);
        }
        define_static_variable(parser, variable, declarator->location);
    } else if (variable->type->kind != TYPE_FUNCTION && specifiers->storage != KEYWORD_EXTERN) {
        variable->is_tentative = true;
    }
}

static Variable* declare_local(Parser* parser, const Declarator* declarator) {
    Variable* variable =
        new_automatic_variable(declarator->name, declarator->type, declarator->location);
    variable->alignment = declarator->attributes.alignment;
    bind_new(parser, variable->name, BOUND_VARIABLE, variable->location)->variable = variable;
    return variable;
}

static Expr* make_cleanup(Variable* variable, const Token* name) {
    const Binding* function = name->name->meaning;
    if (!function || function->kind != BOUND_VARIABLE) {
        error_at(name->location, "cleanup argument not a function");
    }
    Exprs arguments = {0};
    PUSH_SCRATCH(arguments, make_address(make_variable(variable, name->location), name->location));
    return make_call(make_variable(function->variable, name->location), arguments, name->location);
}

static void add_declaration(Parser* parser, Statement* block, Variable* variable,
                            const Attributes* attributes) {
    require_storage_size(variable);
    Statement* declaration = new_statement(parser, STATEMENT_DECLARATION, variable->location);
    declaration->variable = variable;
    if (variable->type->size_variable) {
        enter_region(parser)->array = variable;
    }
    declaration->last_region = parser->region;
    PUSH_SCRATCH(block->statements, declaration);
    if (attributes->cleanup) {
        enter_region(parser)->cleanup = make_cleanup(variable, attributes->cleanup);
    }
}

static void declare_automatic(Parser* parser, Statement* block, const Declarator* declarator,
                              const Specifiers* specifiers) {
    Variable* variable = declare_local(parser, declarator);
    variable->is_register =
        specifiers->storage == KEYWORD_REGISTER && variable->type->kind != TYPE_ARRAY;
    if (accept(parser, '=')) {
        parse_initializer(parser, variable);
    }
    add_declaration(parser, block, variable, &declarator->attributes);
}

// inferred = "__auto_type" identifier "=" assignment
static void declare_inferred(Parser* parser, Statement* block, const Specifiers* specifiers) {
    const Token* name = advance(parser);
    expect_sign(parser, '=');
    Expr* value = value_of(parse_assignment(parser));
    Variable* variable = declare_local(
        parser, &(Declarator){.name = name->name, .location = name->location, .type = value->type});
    variable->initializer = SCRATCH(Initializer);
    PUSH_SCRATCH(variable->initializer->values,
                 ((InitialValue){.size = size_of(value->type), .value = value}));
    add_declaration(parser, block, variable, &specifiers->attributes);
}

static void compute_sizes(Parser* parser, Statement* block, Expr* sizes) {
    if (sizes && !block) {
        error_at(sizes->location, "the length of an array at file scope must be constant");
    }
    if (sizes) {
        PUSH_SCRATCH(block->statements, expression_statement(parser, sizes));
        enter_region(parser);
    }
}

static void declare(Parser* parser, Statement* block, const Declarator* declarator,
                    const Specifiers* specifiers) {
    int storage = specifiers->storage;
    compute_sizes(parser, block, declarator->sizes);
    if (storage == KEYWORD_TYPEDEF) {
        declare_typedef(parser, declarator);
    } else if (!block || storage == KEYWORD_EXTERN || declarator->type->kind == TYPE_FUNCTION) {
        declare_with_linkage(parser, declarator, specifiers);
    } else if (storage == KEYWORD_STATIC) {
        Variable* variable = declare_local(parser, declarator);
        variable->symbol = new_local_symbol(
            name_of(format("%s.%s", parser->function->variable->name->text, variable->name->text)));
        define_static_variable(parser, variable, variable->location);
    } else if (specifiers->is_thread_local) {
        error_at(declarator->location, "a local '_Thread_local' variable must be static or extern");
    } else {
        declare_automatic(parser, block, declarator, specifiers);
    }
}

static bool starts_function_body(const Parser* parser, const Declarator* declarator) {
    if (declarator->type->kind != TYPE_FUNCTION) {
        return false;
    }
    const Prototype* prototype = declarator->type->prototype;
    bool may_declare_parameters = prototype->is_old_style && prototype->parameters.count > 0;
    return is_next(parser, '{') || (may_declare_parameters && starts_specifiers(parser->token));
}

// declaration = specifiers (declarator ("=" initializer)? ("," ...)*)? ";" | static-assertion
void parse_declaration(Parser* parser, Statement* block) {
    if (is_next(parser, KEYWORD_STATIC_ASSERT)) {
        parse_static_assertion(parser);
        return;
    }
    Specifiers specifiers = parse_specifiers(parser);
    compute_sizes(parser, block, specifiers.sizes);
    for (bool has_more = !is_next(parser, ';'), is_first = true; has_more;
         has_more = accept(parser, ','), is_first = false) {
        if (!specifiers.type && block && is_first && !specifiers.storage) {
            declare_inferred(parser, block, &specifiers);
            continue;
        }
        Declarator declarator = parse_declarator(parser, &specifiers, NAME_REQUIRED);
        if (is_first && starts_function_body(parser, &declarator) &&
            specifiers.storage != KEYWORD_TYPEDEF) {
            if (block) {
                refuse(declarator.location, "nested functions");
            }
            parse_function_definition(parser, &declarator, &specifiers);
            return;
        }
        declare(parser, block, &declarator, &specifiers);
    }
    expect_sign(parser, ';');
}
