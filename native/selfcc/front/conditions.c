// The expression of an `#if`. It has one signed and one unsigned type, both of 64 bits.

#include "literals.h"
#include "operators.h"
#include "preprocessing.h"

#include "../ir/arithmetic.h"

typedef struct {
    int64_t value;
    bool is_unsigned;
} Number;

typedef struct {
    Tokens line;
    int next;
    Location directive;
    int depth;
    int unevaluated_depth; // Above 0 in the operand that `&&`, `||` or `?:` passes over.
} Evaluator;

static Number conditional(Evaluator* evaluator);

static Token peek(const Evaluator* evaluator) {
    return token_in_line(&evaluator->line, evaluator->next, evaluator->directive);
}

static void expect(Evaluator* evaluator, int kind) {
    if (peek(evaluator).kind != kind) {
        error_at(peek(evaluator).location, "missing '%c' in expression", kind);
    }
    evaluator->next++;
}

static void go_deeper(Evaluator* evaluator) {
    if (++evaluator->depth > MOST_NESTING) {
        error_at(peek(evaluator).location, "this nests deeper than the limit of %d", MOST_NESTING);
    }
}

// primary = number | character | identifier | "(" conditional ")"
static Number primary(Evaluator* evaluator, Token token) {
    switch (token.kind) {
    case TOKEN_NUMBER: {
        if (is_float_literal(&token)) {
            error_at(token.location, "floating constant in preprocessor expression");
        }
        IntegerLiteral literal = read_integer_literal(&token);
        return (Number){(int64_t)literal.value, literal.is_unsigned || literal.value > INT64_MAX};
    }
    case TOKEN_CHARACTER:
        return (Number){read_character_literal(&token),
                        token.name->text[0] == 'U' || token.name->text[0] == 'u'};
    case TOKEN_IDENTIFIER:
        return (Number){0, false};
    case '(': {
        Number inner = conditional(evaluator);
        expect(evaluator, ')');
        return inner;
    }
    case TOKEN_END:
        error_at(token.location, "#if with no expression, or an operator with no operand");
    default:
        error_at(token.location, "token \"%s\" is not valid here in a preprocessor expression",
                 token.name->text);
    }
}

// unary = ("+" | "-" | "~" | "!") unary | primary
static Number unary(Evaluator* evaluator) {
    Token token = peek(evaluator);
    evaluator->next++;
    go_deeper(evaluator);
    bool is_operator =
        token.kind == '+' || token.kind == '-' || token.kind == '~' || token.kind == '!';
    Number number = is_operator ? unary(evaluator) : primary(evaluator, token);
    if (token.kind == '-') {
        number.value = (int64_t)(0 - (uint64_t)number.value);
    } else if (token.kind == '~') {
        number.value = ~number.value;
    } else if (token.kind == '!') {
        number = (Number){!number.value, false};
    }
    evaluator->depth--;
    return number;
}

static Number apply(const Evaluator* evaluator, Token sign, Number left, Number right) {
    if (sign.kind == TOKEN_AND || sign.kind == TOKEN_OR) {
        return (Number){
            sign.kind == TOKEN_AND ? left.value && right.value : left.value || right.value, false};
    }
    bool is_shift = sign.kind == TOKEN_SHIFT_LEFT || sign.kind == TOKEN_SHIFT_RIGHT;
    Number result = {0, left.is_unsigned || (right.is_unsigned && !is_shift)};
    if (is_comparison(sign.kind)) {
        return (Number){compare_integers(condition_of(sign.kind), 8, !result.is_unsigned,
                                         left.value, right.value),
                        false};
    }
    bool is_defined = compute_integers(opcode_of(sign.kind), 8, !result.is_unsigned, left.value,
                                       right.value, &result.value);
    if (!is_defined && evaluator->unevaluated_depth == 0) {
        error_at(sign.location, "division by zero in #if");
    }
    return result;
}

// binary = unary (operator binary)*, by precedence
static Number binary(Evaluator* evaluator, int least_precedence) {
    Number left = unary(evaluator);
    for (Token sign = peek(evaluator); precedence_of(sign.kind) >= least_precedence;
         sign = peek(evaluator)) {
        evaluator->next++;
        bool is_decided =
            (sign.kind == TOKEN_AND && !left.value) || (sign.kind == TOKEN_OR && left.value);
        evaluator->unevaluated_depth += is_decided;
        Number right = binary(evaluator, precedence_of(sign.kind) + 1);
        evaluator->unevaluated_depth -= is_decided;
        left = apply(evaluator, sign, left, right);
    }
    return left;
}

static Number branch(Evaluator* evaluator, bool is_taken) {
    go_deeper(evaluator);
    evaluator->unevaluated_depth += !is_taken;
    Number number = conditional(evaluator);
    evaluator->unevaluated_depth -= !is_taken;
    evaluator->depth--;
    return number;
}

// conditional = binary ("?" conditional ":" conditional)?
static Number conditional(Evaluator* evaluator) {
    Number condition = binary(evaluator, 1);
    if (peek(evaluator).kind != '?') {
        return condition;
    }
    evaluator->next++;
    Number if_true = branch(evaluator, condition.value != 0);
    expect(evaluator, ':');
    Number if_false = branch(evaluator, condition.value == 0);
    return (Number){condition.value ? if_true.value : if_false.value,
                    if_true.is_unsigned || if_false.is_unsigned};
}

bool evaluate_condition(Preprocessor* preprocessor, Tokens line, Location directive) {
    preprocessor->is_in_condition = true;
    Evaluator evaluator = {.line = expand_all(preprocessor, line), .directive = directive};
    preprocessor->is_in_condition = false;
    Number result = conditional(&evaluator);
    Token extra = peek(&evaluator);
    if (extra.kind != TOKEN_END) {
        error_at(extra.location, "missing binary operator before token \"%s\"", extra.name->text);
    }
    return result.value != 0;
}
