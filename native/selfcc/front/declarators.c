// A declarator is read from its name outwards: in `int *a[3]`, `a` is an array of pointers. So the
// steps are gathered in that order, and then applied to the specifiers' type backwards.

#include "parser.h"

typedef struct {
    TypeKind kind; // Pointer, array or function.
    Location location;
    int qualifiers;
    bool is_for_parameter; // `[static 3]`, `[const]` or `[*]`.
    Expr* length;
    Prototype* prototype;
} Derivation;

typedef LIST(Derivation) Derivations;

Type* adjusted_parameter_type(Type* type) {
    if (type->kind == TYPE_ARRAY) {
        return pointer_to(type->base);
    }
    return type->kind == TYPE_FUNCTION ? pointer_to(type) : type;
}

static Variable* add_parameter(Parser* parser, Prototype* prototype, Name* name, Type* type,
                               Location location) {
    Variable* parameter = new_automatic_variable(name, type, location);
    if (name) {
        bind_new(parser, name, BOUND_VARIABLE, location)->variable = parameter;
    }
    PUSH_SCRATCH(prototype->parameters, parameter);
    return parameter;
}

// parameter = specifiers declarator, perhaps without a name
static void parse_parameter(Parser* parser, Prototype* prototype) {
    if (!starts_specifiers(parser->token)) {
        if (is_next(parser, TOKEN_IDENTIFIER)) {
            error_at(parser->token->location, "unknown type name '%s'", parser->token->name->text);
        }
        expected(parser, "declaration specifiers or '...'");
    }
    Specifiers specifiers = parse_specifiers(parser);
    Declarator declarator = parse_declarator(parser, &specifiers, NAME_OPTIONAL);
    if (specifiers.is_thread_local ||
        (specifiers.storage && specifiers.storage != KEYWORD_REGISTER)) {
        error_at(declarator.location, "storage class specified for a parameter");
    }
    if (declarator.type->kind != TYPE_VOID) {
        prototype->sizes =
            make_comma(prototype->sizes, make_comma(specifiers.sizes, declarator.sizes));
        prototype->has_unspecified_length |= declarator.has_unspecified_length;
        Type* type = adjusted_parameter_type(declarator.type);
        type = declarator.type->kind == TYPE_ARRAY ? qualified(type, declarator.array_qualifiers)
                                                   : type;
        Variable* parameter =
            add_parameter(parser, prototype, declarator.name, type, declarator.location);
        parameter->is_register = specifiers.storage == KEYWORD_REGISTER;
    } else if (declarator.name || declarator.type->qualifiers || prototype->parameters.count > 0 ||
               !is_next(parser, ')')) {
        error_at(declarator.location, "'void' must be the only parameter, and have no name");
    }
}

static bool starts_identifier_list(const Token* token) {
    return token->kind == TOKEN_IDENTIFIER && !is_typedef_name(token) &&
           (token[1].kind == ',' || token[1].kind == ')');
}

// parameters = (identifier ("," identifier)* | parameter ("," parameter)* ("," "...")?)? ")"
static Prototype* parse_parameters(Parser* parser) {
    Prototype* prototype = SCRATCH(Prototype);
    prototype->is_old_style = is_next(parser, ')') || starts_identifier_list(parser->token);
    enter_scope(parser);
    int first_binding = parser->bindings.count;
    for (bool has_more = !is_next(parser, ')'); has_more;
         has_more = !prototype->is_variadic && accept(parser, ',')) {
        if (prototype->is_old_style) {
            const Token* name = expect(parser, TOKEN_IDENTIFIER, "identifier");
            add_parameter(parser, prototype, name->name, &type_int, name->location);
        } else if (prototype->parameters.count > 0 && accept(parser, TOKEN_ELLIPSIS)) {
            prototype->is_variadic = true;
        } else {
            parse_parameter(parser, prototype);
        }
    }
    expect_sign(parser, ')');
    for (int index = first_binding; index < parser->bindings.count; index++) {
        PUSH_SCRATCH(prototype->names, parser->bindings.items[index]);
    }
    leave_scope(parser);
    return prototype;
}

// length = ("static" | qualifier)* (assignment | "*")? "]"
static void parse_array_length(Parser* parser, Derivation* step) {
    while (is_next(parser, KEYWORD_STATIC) || qualifier_of(parser->token)) {
        step->qualifiers |= qualifier_of(advance(parser));
        step->is_for_parameter = true;
    }
    if (is_next(parser, '*') && parser->token[1].kind == ']') {
        // Variable, and never computed.
        step->length = new_expr(EXPR_TRAP, size_type(), advance(parser)->location, NULL, NULL);
        step->is_for_parameter = true;
    } else if (!is_next(parser, ']')) {
        step->length = value_of(parse_assignment(parser));
    }
    expect_sign(parser, ']');
}

// After "(" comes either an inner declarator, as in `int (*f)`, or parameters, as in `int (char)`.
static bool starts_inner_declarator(Parser* parser, Naming naming) {
    if (!is_next(parser, '(')) {
        return false;
    }
    const Token* opener = advance(parser);
    while (accept(parser, KEYWORD_ATTRIBUTE)) {
        skip_parentheses(parser);
    }
    bool has_parameters = is_next(parser, ')') || starts_specifiers(parser->token);
    parser->token = opener;
    return naming == NAME_REQUIRED || !has_parameters;
}

// declarator = "*" qualifier* declarator
//            | (identifier | "(" declarator ")")? ("[" length | "(" parameters)*
static void gather_derivations(Parser* parser, Declarator* declarator, Naming naming,
                               Derivations* steps) {
    nest(parser);
    parse_attributes(parser, &declarator->attributes);
    if (is_next(parser, '*')) {
        Derivation pointer = {.kind = TYPE_POINTER, .location = advance(parser)->location};
        while (qualifier_of(parser->token) || is_next(parser, KEYWORD_ATTRIBUTE)) {
            pointer.qualifiers |= qualifier_of(parser->token) ? qualifier_of(advance(parser)) : 0;
            parse_attributes(parser, &declarator->attributes);
        }
        gather_derivations(parser, declarator, naming, steps);
        PUSH_SCRATCH(*steps, pointer);
        unnest(parser);
        return;
    }
    if (starts_inner_declarator(parser, naming)) {
        advance(parser);
        gather_derivations(parser, declarator, naming, steps);
        expect_sign(parser, ')');
    } else if (naming == NAME_REQUIRED ||
               (naming == NAME_OPTIONAL && is_next(parser, TOKEN_IDENTIFIER))) {
        const Token* name = expect(parser, TOKEN_IDENTIFIER, "identifier or '('");
        declarator->name = name->name;
        declarator->location = name->location;
    }
    while (is_next(parser, '[') || is_next(parser, '(')) {
        Derivation step = {.kind = is_next(parser, '[') ? TYPE_ARRAY : TYPE_FUNCTION,
                           .location = parser->token->location};
        advance(parser);
        if (step.kind == TYPE_ARRAY) {
            parse_array_length(parser, &step);
        } else {
            step.prototype = parse_parameters(parser);
        }
        PUSH_SCRATCH(*steps, step);
    }
    unnest(parser);
}

// Its size is computed once, where it is declared, and kept in a hidden variable.
static Type* variable_array_of(Declarator* declarator, Type* element, Expr* length,
                               Location location) {
    Type* array = array_of(element, UNKNOWN_LENGTH);
    array->size_variable = new_automatic_variable(NULL, size_type(), location);
    declarator->has_unspecified_length |= length->kind == EXPR_TRAP;
    if (length->kind != EXPR_TRAP) {
        Expr* size = make_binary('*', convert(length, size_type()), make_size_of(element, location),
                                 location);
        declarator->sizes = make_comma(
            declarator->sizes,
            make_assignment(make_variable(array->size_variable, location), size, location));
    }
    return array;
}

static Type* derive_array(Declarator* declarator, Type* element, const Derivation* step) {
    Expr* length = step->length;
    if (!is_complete(element) || element->kind == TYPE_FUNCTION) {
        error_at(step->location, "an array cannot have elements of type '%s'", spell_type(element));
    }
    if (!length) {
        return array_of(element, UNKNOWN_LENGTH);
    }
    if (!is_integer(length->type)) {
        error_at(step->location, "size of array has non-integer type");
    }
    if (length->kind != EXPR_INTEGER || element->size_variable) {
        return variable_array_of(declarator, element, length, step->location);
    }
    if (length->integer < 0 || length->integer > INT64_MAX / larger(size_of(element), 1)) {
        error_at(step->location, "size of array is negative or too large");
    }
    return array_of(element, length->integer);
}

static Type* derive_function(Type* result, const Derivation* step) {
    if (result->kind == TYPE_ARRAY || result->kind == TYPE_FUNCTION) {
        error_at(step->location, "a function cannot return '%s'", spell_type(result));
    }
    Type* function = function_returning(unqualified(result), step->prototype);
    for (int index = 0; index < step->prototype->parameters.count; index++) {
        function->depth =
            (int)larger(function->depth, step->prototype->parameters.items[index]->type->depth + 1);
    }
    return function;
}

static void apply_mode(Declarator* declarator) {
    const Type* type = declarator->type;
    if (!is_integer(type)) {
        refuse(declarator->location, "the attribute 'mode' on a type that is not an integer");
    }
    declarator->type =
        qualified(integer_type_of_size(declarator->attributes.mode_size, type->is_unsigned),
                  type->qualifiers);
}

static void check_object_specifiers(const Parser* parser, const Declarator* declarator,
                                    const Specifiers* specifiers, Naming naming) {
    bool is_object = specifiers->storage != KEYWORD_TYPEDEF &&
                     declarator->type->kind != TYPE_FUNCTION && naming != NAME_OPTIONAL &&
                     !is_next(parser, ':');
    if (!is_object && (specifiers->alignment != 0 || specifiers->is_thread_local)) {
        error_at(declarator->location, "'_Alignas' and '_Thread_local' are only for objects");
    }
    if (specifiers->alignment != 0 && specifiers->alignment < alignment_of(declarator->type)) {
        error_at(declarator->location, "'_Alignas' cannot reduce the alignment");
    }
}

// full-declarator = declarator ("asm" "(" string ")")? attributes
Declarator parse_declarator(Parser* parser, const Specifiers* specifiers, Naming naming) {
    Declarator declarator = {.location = parser->token->location,
                             .type = specifiers->type,
                             .attributes = specifiers->attributes};
    if (!declarator.type) {
        error_at(declarator.location, "'__auto_type' is for local variables");
    }
    Derivations steps = {0};
    gather_derivations(parser, &declarator, naming, &steps);
    while (steps.count > 0) {
        const Derivation* step = &POP(steps);
        if (step->kind == TYPE_POINTER) {
            declarator.type = qualified(pointer_to(declarator.type), step->qualifiers);
        } else if (step->kind == TYPE_ARRAY) {
            if (step->is_for_parameter && naming != NAME_OPTIONAL) {
                error_at(step->location,
                         "only a parameter can have 'static', a qualifier or '*' in its brackets");
            }
            declarator.type = derive_array(&declarator, declarator.type, step);
            declarator.array_qualifiers = step->qualifiers;
        } else {
            declarator.type = derive_function(declarator.type, step);
        }
        if (declarator.type->depth > MOST_NESTING) {
            error_at(step->location, "this type nests deeper than the limit of %d", MOST_NESTING);
        }
    }
    check_object_specifiers(parser, &declarator, specifiers, naming);
    if (naming == NAME_REQUIRED && accept(parser, KEYWORD_ASM)) {
        expect_sign(parser, '(');
        declarator.attributes.assembler_name = parse_plain_string(parser);
        expect_sign(parser, ')');
    }
    parse_attributes(parser, &declarator.attributes);
    if (declarator.attributes.mode_size != 0) {
        apply_mode(&declarator);
    }
    return declarator;
}

// type-name = specifiers declarator, without a name
Declarator parse_type_name(Parser* parser) {
    if (!starts_specifiers(parser->token)) {
        expected(parser, "a type");
    }
    Specifiers specifiers = parse_specifiers(parser);
    Declarator declarator = parse_declarator(parser, &specifiers, NAME_ABSENT);
    if (specifiers.storage) {
        error_at(declarator.location, "a type name cannot have a storage class");
    }
    declarator.sizes = make_comma(specifiers.sizes, declarator.sizes);
    return declarator;
}
