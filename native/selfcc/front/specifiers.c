// The part of a declaration that all its declarators share, such as `static const unsigned`.

#include "parser.h"

// The words of a type may come in any order, so they are gathered first.
typedef struct {
    int base; // `void` to `double`, `__auto_type`, or 0.
    int sign;
    int shorts;
    int longs;
    Type* named; // By a tag, a typedef or `typeof`.
    int qualifiers;
} TypeWords;

bool starts_specifiers(const Token* token) {
    return token->kind >= KEYWORD_TYPEDEF || is_typedef_name(token);
}

int qualifier_of(const Token* token) {
    switch (token->kind) {
    case KEYWORD_CONST:
        return QUALIFIER_CONST;
    case KEYWORD_VOLATILE:
        return QUALIFIER_VOLATILE;
    case KEYWORD_RESTRICT:
        return QUALIFIER_RESTRICT;
    default:
        return 0;
    }
}

static bool has_type(const TypeWords* words) {
    return words->base || words->sign || words->shorts || words->longs || words->named;
}

static _Noreturn void reject_combination(Location location) {
    error_at(location, "two or more data types in declaration specifiers");
}

static Type* integer_type_named(const TypeWords* words, Location location) {
    if (words->shorts > 1 || words->longs > 2 || (words->shorts && words->longs)) {
        reject_combination(location);
    }
    return integer_type(words->shorts ? TYPE_SHORT : TYPE_INT + words->longs,
                        words->sign == KEYWORD_UNSIGNED);
}

static Type* type_named(const TypeWords* words, Location location) {
    if (!words->named && (words->base == 0 || words->base == KEYWORD_INT)) {
        return integer_type_named(words, location);
    }
    int allowed_longs = words->base == KEYWORD_DOUBLE;
    if (words->shorts || words->longs > allowed_longs ||
        (words->sign && words->base != KEYWORD_CHAR)) {
        reject_combination(location);
    }
    switch (words->base) {
    case KEYWORD_VOID:
        return &type_void;
    case KEYWORD_BOOL:
        return &type_bool;
    case KEYWORD_CHAR:
        return words->sign ? integer_type(TYPE_CHAR, words->sign == KEYWORD_UNSIGNED) : &type_char;
    case KEYWORD_FLOAT:
        return &type_float;
    case KEYWORD_DOUBLE:
        return words->longs ? &type_long_double : &type_double;
    default:
        return words->named;
    }
}

// typeof = "typeof" "(" (type-name | expression) ")"
static Type* parse_typeof(Parser* parser, Specifiers* specifiers) {
    advance(parser);
    expect_sign(parser, '(');
    Type* type;
    if (starts_specifiers(parser->token)) {
        Declarator name = parse_type_name(parser);
        specifiers->sizes = make_comma(specifiers->sizes, name.sizes);
        type = name.type;
    } else {
        Expr* expr = parse_expression(parser);
        type = expr->type;
        if (expr->kind == EXPR_MEMBER && expr->member->is_bit_field) {
            error_at(expr->location, "'typeof' applied to a bit-field");
        }
        if (is_variably_modified(type)) {
            specifiers->sizes = make_comma(specifiers->sizes, expr);
        }
    }
    expect_sign(parser, ')');
    return type;
}

// alignas = "_Alignas" "(" (type-name | constant) ")"
static void parse_alignas(Parser* parser, Specifiers* specifiers) {
    Location location = advance(parser)->location;
    expect_sign(parser, '(');
    int64_t alignment = starts_specifiers(parser->token)
                            ? alignment_of(parse_type_name(parser).type)
                            : parse_integer_constant(parser, "requested alignment");
    expect_sign(parser, ')');
    if (alignment != 0) {
        specifiers->alignment =
            (int)larger(specifiers->alignment, checked_alignment(alignment, location));
        specifiers->attributes.alignment =
            (int)larger(specifiers->attributes.alignment, specifiers->alignment);
    }
}

static void parse_base_type(Parser* parser, Specifiers* specifiers, TypeWords* words) {
    if (words->base || words->named) {
        reject_combination(parser->token->location);
    }
    if (is_next(parser, KEYWORD_STRUCT) || is_next(parser, KEYWORD_UNION)) {
        words->named = parse_record(parser);
    } else if (is_next(parser, KEYWORD_ENUM)) {
        words->named = parse_enum(parser);
    } else if (is_next(parser, KEYWORD_TYPEOF)) {
        words->named = parse_typeof(parser, specifiers);
    } else if (is_next(parser, TOKEN_IDENTIFIER)) {
        words->named = advance(parser)->name->meaning->type;
    } else {
        words->base = advance(parser)->kind;
    }
}

static void set_once(int* word, const Token* token) {
    if (*word) {
        error_at(token->location, "'%s' conflicts with an earlier specifier", token->name->text);
    }
    *word = token->kind;
}

static void parse_specifier(Parser* parser, Specifiers* specifiers, TypeWords* words) {
    const Token* token = parser->token;
    if (token->kind >= KEYWORD_TYPEDEF && token->kind <= KEYWORD_REGISTER) {
        set_once(&specifiers->storage, advance(parser));
    } else if (token->kind == KEYWORD_SIGNED || token->kind == KEYWORD_UNSIGNED) {
        set_once(&words->sign, advance(parser));
    } else if (qualifier_of(token)) {
        words->qualifiers |= qualifier_of(advance(parser));
    } else if (accept(parser, KEYWORD_SHORT)) {
        words->shorts++;
    } else if (accept(parser, KEYWORD_LONG)) {
        words->longs++;
    } else if (accept(parser, KEYWORD_INLINE)) {
        specifiers->is_inline = true;
    } else if (accept(parser, KEYWORD_NORETURN)) {
        specifiers->attributes.never_returns = true;
    } else if (accept(parser, KEYWORD_THREAD_LOCAL)) {
        // With one thread, it is an ordinary static variable.
        if (parser->options->may_have_threads) {
            refuse(token->location, "_Thread_local in a dynamic program");
        }
        specifiers->is_thread_local = true;
    } else if (token->kind == KEYWORD_ALIGNAS) {
        parse_alignas(parser, specifiers);
    } else if (token->kind == KEYWORD_ATTRIBUTE) {
        parse_attributes(parser, &specifiers->attributes);
    } else if (token->kind == KEYWORD_UNSUPPORTED) {
        expected(parser, "a type");
    } else {
        parse_base_type(parser, specifiers, words);
    }
}

// specifiers = (storage-class | qualifier | type-word | tagged-type | typedef-name | attributes)*
Specifiers parse_specifiers(Parser* parser) {
    nest(parser);
    Location location = parser->token->location;
    Specifiers specifiers = {0};
    TypeWords words = {0};
    // After a type, a typedef's name is the name that is being declared.
    while (parser->token->kind >= KEYWORD_TYPEDEF ||
           (is_typedef_name(parser->token) && !has_type(&words))) {
        parse_specifier(parser, &specifiers, &words);
    }
    if (!has_type(&words) && is_next(parser, TOKEN_IDENTIFIER)) {
        int after = parser->token[1].kind;
        if (after == TOKEN_IDENTIFIER || after == '*') {
            error_at(parser->token->location, "unknown type name '%s'", parser->token->name->text);
        }
        warn_at(parser->token->location, "type defaults to 'int' in declaration of '%s'",
                parser->token->name->text);
    }
    if (words.base != KEYWORD_AUTO_TYPE) {
        specifiers.type = qualified(type_named(&words, location), words.qualifiers);
        if ((words.qualifiers & QUALIFIER_RESTRICT) && !specifiers.type->base) {
            error_at(location, "invalid use of 'restrict'");
        }
    } else if (!is_next(parser, TOKEN_IDENTIFIER) || parser->token[1].kind != '=') {
        error_at(location, "'__auto_type' requires a plain name and an initializer");
    }
    unnest(parser);
    return specifiers;
}
