// selfcc has no assembler. But `asm` with no instructions is a common way to hide a value from
// GCC's optimiser, and that needs none.

#include "parser.h"

#include <string.h>

typedef struct {
    const Name* constraint;
    Expr* value;
} Operand;

typedef LIST(Operand) Operands;

// operands = ":" (("[" identifier "]")? string "(" expression ")" ","?)*
static Operands parse_operands(Parser* parser) {
    Operands operands = {0};
    for (bool has_more = accept(parser, ':') && !is_next(parser, ':') && !is_next(parser, ')');
         has_more; has_more = accept(parser, ',')) {
        if (accept(parser, '[')) {
            expect(parser, TOKEN_IDENTIFIER, "identifier");
            expect_sign(parser, ']');
        }
        Operand operand = {.constraint = parse_plain_string(parser)};
        expect_sign(parser, '(');
        operand.value = parse_expression(parser);
        expect_sign(parser, ')');
        PUSH_SCRATCH(operands, operand);
    }
    return operands;
}

// An input whose constraint is a digit shares its place with that output, which so receives it.
static Expr* effects_of(Operands outputs, Operands inputs, Location location) {
    Expr* effects = make_integer(0, &type_int, location);
    for (int index = 0; index < inputs.count; index++) {
        Expr* input = inputs.items[index].value;
        int shared = inputs.items[index].constraint->text[0] - '0';
        if (shared >= 0 && shared <= 9 && shared < outputs.count && outputs.items[shared].value) {
            Expr* output = outputs.items[shared].value;
            input = make_assignment(output, make_cast(input, output->type, location), location);
            outputs.items[shared].value = NULL;
        }
        effects = make_comma(effects, input);
    }
    for (int index = 0; index < outputs.count; index++) {
        effects = make_comma(effects, outputs.items[index].value);
    }
    return effects;
}

// assembly = "asm" qualifier* "(" string operands? operands? (":" clobbers)? ")" ";"
Statement* parse_assembly(Parser* parser) {
    Location location = advance(parser)->location;
    while (qualifier_of(parser->token) || is_next(parser, KEYWORD_INLINE)) {
        advance(parser);
    }
    const char* instructions = accept(parser, '(') ? parse_plain_string(parser)->text : "goto";
    if (instructions[strspn(instructions, " \t\n")] != '\0') {
        refuse(location, "inline assembly");
    }
    Operands outputs = parse_operands(parser);
    Operands inputs = parse_operands(parser);
    for (bool has_clobber = accept(parser, ':') && !is_next(parser, ')'); has_clobber;
         has_clobber = accept(parser, ',')) {
        parse_plain_string(parser);
    }
    expect_sign(parser, ')');
    expect_sign(parser, ';');
    return expression_statement(parser, effects_of(outputs, inputs, location));
}
