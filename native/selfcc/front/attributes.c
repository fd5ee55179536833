// GNU attributes. One that could change what the program means is obeyed or refused. The others
// only help GCC to warn or to optimise, and are ignored.

#include "parser.h"

#include "../ir/arithmetic.h"

#include <string.h>

enum { LARGEST_USEFUL_ALIGNMENT = 16, DEFAULT_PRIORITY = 65535 };

static const char* const unsupported_attributes[] = {
    "common",  "ifunc",       "interrupt", "ms_abi", "ms_struct", "naked", "scalar_storage_order",
    "section", "vector_size", "weakref"};

int checked_alignment(int64_t alignment, Location location) {
    if (exact_log2((uint64_t)alignment) < 0 || alignment < 0) {
        error_at(location, "requested alignment '%lld' is not a positive power of 2",
                 (long long)alignment);
    }
    if (alignment > MOST_ALIGNMENT) {
        refuse(location, format("alignments above %d", MOST_ALIGNMENT));
    }
    return (int)alignment;
}

// `__packed__` is `packed`.
static const Name* plain_name(const Name* name) {
    bool is_wrapped = name->length > 4 && strncmp(name->text, "__", 2) == 0 &&
                      strcmp(name->text + name->length - 2, "__") == 0;
    return is_wrapped ? intern(name->text + 2, name->length - 4) : name;
}

static int size_of_mode(const Token* token) {
    static const struct {
        const char* name;
        int size;
    } modes[] = {{"QI", 1}, {"byte", 1}, {"HI", 2},     {"SI", 4},
                 {"DI", 8}, {"word", 8}, {"pointer", 8}};

    for (int index = 0; index < COUNT_OF(modes); index++) {
        if (name_is(plain_name(token->name), modes[index].name)) {
            return modes[index].size;
        }
    }
    refuse(token->location, format("the machine mode '%s'", token->name->text));
}

static int64_t parse_optional_number(Parser* parser, int64_t otherwise) {
    if (!accept(parser, '(') || accept(parser, ')')) {
        return otherwise;
    }
    int64_t number = parse_integer_constant(parser, "the attribute's argument");
    expect_sign(parser, ')');
    return number;
}

static const Token* parse_name_argument(Parser* parser) {
    expect_sign(parser, '(');
    const Token* name = expect(parser, TOKEN_IDENTIFIER, "identifier");
    expect_sign(parser, ')');
    return name;
}

static void note_flag(Attributes* attributes, const Name* name) {
    attributes->is_packed |= name_is(name, "packed");
    attributes->is_transparent |= name_is(name, "transparent_union");
    attributes->is_weak |= name_is(name, "weak");
    attributes->is_constructor |= name_is(name, "constructor");
    attributes->is_destructor |= name_is(name, "destructor");
    attributes->is_gnu_inline |= name_is(name, "gnu_inline");
    attributes->never_returns |= name_is(name, "noreturn");
    attributes->returns_twice |= name_is(name, "returns_twice");
    attributes->must_not_be_inlined |= name_is(name, "noinline") || name_is(name, "noipa");
}

// attribute = word ("(" arguments ")")?
static void parse_attribute(Parser* parser, Attributes* attributes) {
    const Token* token = advance(parser);
    const Name* name = plain_name(token->name);
    for (int index = 0; index < COUNT_OF(unsupported_attributes); index++) {
        if (name_is(name, unsupported_attributes[index])) {
            refuse(token->location, format("the attribute '%s'", name->text));
        }
    }
    note_flag(attributes, name);
    if (name_is(name, "aligned")) {
        int alignment = checked_alignment(parse_optional_number(parser, LARGEST_USEFUL_ALIGNMENT),
                                          token->location);
        attributes->alignment = (int)larger(attributes->alignment, alignment);
    } else if (name_is(name, "constructor") || name_is(name, "destructor")) {
        attributes->priority = (int)parse_optional_number(parser, DEFAULT_PRIORITY);
    } else if (name_is(name, "mode")) {
        attributes->mode_size = size_of_mode(parse_name_argument(parser));
    } else if (name_is(name, "cleanup")) {
        attributes->cleanup = parse_name_argument(parser);
    } else if (name_is(name, "alias")) {
        expect_sign(parser, '(');
        attributes->alias = parse_plain_string(parser);
        expect_sign(parser, ')');
    } else if (is_next(parser, '(')) {
        skip_parentheses(parser);
    }
}

// attributes = ("__attribute__" "(" "(" attribute? ("," attribute?)* ")" ")")*
void parse_attributes(Parser* parser, Attributes* attributes) {
    while (accept(parser, KEYWORD_ATTRIBUTE)) {
        expect_sign(parser, '(');
        expect_sign(parser, '(');
        do {
            if (is_next(parser, TOKEN_IDENTIFIER) || parser->token->kind >= KEYWORD_ALIGNOF) {
                parse_attribute(parser, attributes);
            }
        } while (accept(parser, ','));
        expect_sign(parser, ')');
        expect_sign(parser, ')');
    }
}
