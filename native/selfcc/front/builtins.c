// GCC's built-ins. Those here need the parser. Others are macros in the runtime's predefined.h, or
// plain functions whose prototypes are in its builtins.h.

#include "parser.h"

#include "../target/abi.h"
#include "lexer.h"

#include <string.h>

static const char BUILTIN_PREFIX[] = "__builtin_";

static Type* type_of_argument_list(const Abi* abi) {
    if (abi->list_form == LIST_IS_POINTER) {
        return pointer_to(&type_char);
    }
    Type* state = new_tagged_type(TYPE_STRUCT, name_of("__va_list_tag"));
    state->record->size = abi->list_size;
    state->record->alignment = alignment_of(size_type());
    state->record->is_complete = true;
    return abi->list_form == LIST_IS_ARRAY ? array_of(state, 1) : state;
}

void declare_builtin_types(Parser* parser) {
    const Binding* from_prelude = name_of("__builtin_va_list")->meaning;
    parser->argument_list =
        from_prelude ? from_prelude->type : type_of_argument_list(parser->options->target->abi);
    bind(parser, name_of("__builtin_va_list"), BOUND_TYPEDEF)->type = parser->argument_list;
    bind(parser, name_of("__builtin_size_t"), BOUND_TYPEDEF)->type = size_type();
}

// Returns its address. One that is an array has decayed to that already.
static Expr* parse_argument_list_state(Parser* parser) {
    bool is_array = parser->argument_list->kind == TYPE_ARRAY;
    Expr* list = parse_assignment(parser);
    Expr* address = is_array ? value_of(list) : list;
    const Type* wanted = is_array ? pointer_to(parser->argument_list->base) : parser->argument_list;
    if (!are_compatible_but_for_qualifiers(address->type, wanted)) {
        error_at(list->location, "this argument is not of type 'va_list'");
    }
    return is_array ? address : make_address(list, list->location);
}

// va_start(list, last parameter)
static Expr* parse_va_start(Parser* parser, Location location) {
    if (!parser->function || !parser->function->variable->type->prototype->is_variadic) {
        error_at(location, "'va_start' used in function with fixed arguments");
    }
    Expr* list = parse_argument_list_state(parser);
    expect_sign(parser, ',');
    parse_assignment(parser);
    return new_expr(EXPR_VA_START, &type_void, location, list, NULL);
}

// va_arg(list, type)
static Expr* parse_va_arg(Parser* parser, Location location) {
    Expr* list = parse_argument_list_state(parser);
    expect_sign(parser, ',');
    Declarator name = parse_type_name(parser);
    if (!is_complete(name.type) || (!is_scalar(name.type) && !is_record(name.type))) {
        error_at(location, "no argument can have the type '%s'", spell_type(name.type));
    }
    return make_comma(name.sizes,
                      new_expr(EXPR_VA_ARG, unqualified(name.type), location, list, NULL));
}

// offsetof(type, identifier ("." identifier | "[" expression "]")*)
static Expr* parse_offsetof(Parser* parser, Location location) {
    Expr* place = make_dereference(
        make_integer(0, pointer_to(parse_type_name(parser).type), location), location);
    expect_sign(parser, ',');
    do {
        place = make_member(place, expect(parser, TOKEN_IDENTIFIER, "identifier")->name, location);
        while (accept(parser, '[')) {
            place = make_dereference(make_binary('+', place, parse_expression(parser), location),
                                     location);
            expect_sign(parser, ']');
        }
    } while (accept(parser, '.'));
    return convert(make_address(place, location), size_type());
}

// types_compatible_p(type, type)
static Expr* parse_types_compatible(Parser* parser, Location location) {
    const Type* left = parse_type_name(parser).type;
    expect_sign(parser, ',');
    return make_integer(are_compatible_but_for_qualifiers(left, parse_type_name(parser).type),
                        &type_int, location);
}

// constant_p(expression)
static Expr* parse_is_constant(Parser* parser, Location location) {
    const Expr* operand = parse_assignment(parser);
    bool is_string = operand->kind == EXPR_VARIABLE && operand->variable->is_string_literal;
    return make_integer(is_number(operand) || is_string, &type_int, location);
}

// choose_expr(constant, expression, expression)
static Expr* parse_choice(Parser* parser, Location location) {
    (void)location;
    bool takes_first =
        parse_integer_constant(parser, "first argument to '__builtin_choose_expr'") != 0;
    expect_sign(parser, ',');
    Expr* first = parse_assignment(parser);
    expect_sign(parser, ',');
    Expr* second = parse_assignment(parser);
    return takes_first ? first : second;
}

// expect(value, likely value)
static Expr* parse_expectation(Parser* parser, Location location) {
    Type* type = integer_type(TYPE_LONG, false);
    Expr* value = make_cast(parse_assignment(parser), type, location);
    expect_sign(parser, ',');
    Expr* likely = make_cast(parse_assignment(parser), type, location);
    if (is_number(value) || !is_number(likely)) {
        return make_comma(likely->has_effects ? likely : NULL, value);
    }
    Expr* expr = new_expr(EXPR_EXPECT, type, location, value, NULL);
    expr->integer = likely->integer;
    return expr;
}

// alloca(size)
static Expr* parse_alloca(Parser* parser, Location location) {
    for (Region* region = parser->region; region && !region->has_alloca; region = region->outer) {
        region->has_alloca = true;
    }
    Expr* size = convert_as_if_assigned(parse_assignment(parser), size_type(), "an argument");
    return new_expr(EXPR_ALLOCA, pointer_to(&type_void), location, size, NULL);
}

// trap()
static Expr* parse_trap(Parser* parser, Location location) {
    (void)parser;
    return new_expr(EXPR_TRAP, &type_void, location, NULL, NULL);
}

// The built-ins that are one instruction of the IR.
typedef struct {
    const char* name;
    Opcode op;
    TypeKind operand; // Without a sign, if it is an integer.
} Instruction;

static const Instruction instructions[] = {{"__builtin_clz", OP_LEADING_ZEROS, TYPE_INT},
                                           {"__builtin_clzl", OP_LEADING_ZEROS, TYPE_LONG},
                                           {"__builtin_clzll", OP_LEADING_ZEROS, TYPE_LONG_LONG},
                                           {"__builtin_ctz", OP_TRAILING_ZEROS, TYPE_INT},
                                           {"__builtin_ctzl", OP_TRAILING_ZEROS, TYPE_LONG},
                                           {"__builtin_ctzll", OP_TRAILING_ZEROS, TYPE_LONG_LONG},
                                           {"__builtin_bswap32", OP_SWAP_BYTES, TYPE_INT},
                                           {"__builtin_bswap64", OP_SWAP_BYTES, TYPE_LONG_LONG},
                                           {"__builtin_fabs", OP_ABSOLUTE, TYPE_DOUBLE},
                                           {"__builtin_fabsf", OP_ABSOLUTE, TYPE_FLOAT},
                                           {"__square_root", OP_SQUARE_ROOT, TYPE_DOUBLE},
                                           {"__float_square_root", OP_SQUARE_ROOT, TYPE_FLOAT}};

static Expr* parse_instruction(Parser* parser, const Instruction* instruction) {
    Type* type = instruction->operand == TYPE_FLOAT ? &type_float : &type_double;
    if (instruction->op < OP_ABSOLUTE) {
        type = integer_type(instruction->operand, true);
    }
    Location location = advance(parser)->location;
    advance(parser);
    Expr* operand = convert_as_if_assigned(parse_assignment(parser), type, "an argument");
    expect_sign(parser, ')');
    Expr* expr = new_expr(EXPR_INSTRUCTION, type, location, operand, NULL);
    expr->op = instruction->op;
    bool counts = expr->op == OP_LEADING_ZEROS || expr->op == OP_TRAILING_ZEROS;
    return counts ? convert(expr, &type_int) : expr;
}

Expr* parse_builtin(Parser* parser) {
    static const struct {
        const char* name;
        Expr* (*parse_operands)(Parser* parser, Location location);
    } builtins[] = {{"__builtin_va_start", parse_va_start},
                    {"__builtin_va_arg", parse_va_arg},
                    {"__builtin_offsetof", parse_offsetof},
                    {"__builtin_types_compatible_p", parse_types_compatible},
                    {"__builtin_constant_p", parse_is_constant},
                    {"__builtin_choose_expr", parse_choice},
                    {"__builtin_alloca", parse_alloca},
                    {"__builtin_trap", parse_trap},
                    {"__builtin_expect", parse_expectation},
                    {"alloca", parse_alloca}};

    for (int index = 0; index < COUNT_OF(builtins); index++) {
        if (name_is(parser->token->name, builtins[index].name) && parser->token[1].kind == '(') {
            Location location = advance(parser)->location;
            advance(parser);
            Expr* expr = builtins[index].parse_operands(parser, location);
            expect_sign(parser, ')');
            return expr;
        }
    }
    for (int index = 0; index < COUNT_OF(instructions); index++) {
        if (name_is(parser->token->name, instructions[index].name) &&
            parser->token[1].kind == '(') {
            return parse_instruction(parser, &instructions[index]);
        }
    }
    return NULL;
}

static const char* line_declaring(const Parser* parser, const char* header, const Name* name) {
    const char* line = find_runtime_file(parser->options->runtime, header)->text;
    while (*line && global_declared_on(line) != name) {
        line += strcspn(line, "\n") + 1;
    }
    return *line ? line : NULL;
}

// Reads just the line that declares this name. Its type is null if there is none.
static Declarator known_prototype(Parser* parser, const Name* name, Location location) {
    const char* line = line_declaring(parser, "compiler/builtins.h", name);
    line = line ? line : line_declaring(parser, "include/math.h", name);
    if (!line) {
        return (Declarator){0};
    }
    Tokens tokens = lex_text(line, location);
    for (Token* token = tokens.items; token->kind != ';'; token++) {
        token->kind = token->name->keyword ? (uint8_t)token->name->keyword : token->kind;
    }
    const Token* resume = parser->token;
    parser->token = tokens.items;
    Specifiers specifiers = parse_specifiers(parser);
    Declarator declarator = parse_declarator(parser, &specifiers, NAME_REQUIRED);
    parser->token = resume;
    return declarator;
}

// `__builtin_strlen` is `strlen`, whatever the program has declared under that name.
static Variable* declare_builtin_function(Parser* parser, const Token* token) {
    Name* name = token->name;
    if (!name->linked) {
        const char* plain_name = name->text + strlen(BUILTIN_PREFIX);
        Declarator declarator =
            known_prototype(parser, name_of(format("__selfcc_%s", plain_name)), token->location);
        if (!declarator.type) {
            declarator = known_prototype(parser, name_of(plain_name), token->location);
        }
        if (!declarator.type) {
            refuse(token->location, format("'%s'", name->text));
        }
        note_meaning(name);
        name->linked = new_automatic_variable(name, declarator.type, token->location);
        name->linked->symbol = global_symbol(declarator.name);
        name->linked->never_returns = declarator.attributes.never_returns;
    }
    return name->linked;
}

// C89 allowed a call of an undeclared function. Like GCC, this knows the C library's prototypes.
Variable* declare_implicitly(Parser* parser, const Token* token) {
    Name* name = token->name;
    if (strncmp(name->text, BUILTIN_PREFIX, strlen(BUILTIN_PREFIX)) == 0) {
        return declare_builtin_function(parser, token);
    }
    if (strncmp(name->text, "__atomic_", strlen("__atomic_")) == 0 ||
        strncmp(name->text, "__sync_", strlen("__sync_")) == 0) {
        refuse(token->location, format("'%s'", name->text));
    }
    if (name->linked) {
        return name->linked;
    }
    warn_at(token->location, "implicit declaration of function '%s'", name->text);
    Declarator declarator = known_prototype(parser, name, token->location);
    if (!declarator.type) {
        declarator = (Declarator){.name = name,
                                  .location = token->location,
                                  .type = function_returning(&type_int, SCRATCH(Prototype))};
        declarator.type->prototype->is_old_style = true;
    }
    Variable* function =
        declare_linked(parser, &declarator, &(Specifiers){.storage = KEYWORD_EXTERN});
    function->is_implicit = true;
    return function;
}
