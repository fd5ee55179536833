// Expressions with operators, from the loosest to the tightest.

#include "native/python/syntax/parser.h"

#include <QSet>

namespace gccai::python {
namespace {

struct Infix {
    Operator op;
    int precedence;
};

const QHash<QString, Infix>& infixOperators() {
    static const QHash<QString, Infix> table = {
        {"|", {Operator::BitOr, 0}},       {"^", {Operator::BitXor, 1}},
        {"&", {Operator::BitAnd, 2}},      {"<<", {Operator::ShiftLeft, 3}},
        {">>", {Operator::ShiftRight, 3}}, {"+", {Operator::Add, 4}},
        {"-", {Operator::Subtract, 4}},    {"*", {Operator::Multiply, 5}},
        {"/", {Operator::Divide, 5}},      {"//", {Operator::FloorDivide, 5}},
        {"%", {Operator::Modulo, 5}},      {"@", {Operator::MatrixMultiply, 5}},
        {"**", {Operator::Power, 6}}};
    return table;
}

} // namespace

std::optional<Operator> Parser::updatingOperator(const Token& token) {
    if (token.kind != Token::Kind::Sign || !token.text.endsWith('=')) {
        return std::nullopt;
    }
    const auto found = infixOperators().find(token.text.chopped(1));
    return found == infixOperators().end() ? std::nullopt : std::optional(found->op);
}

bool Parser::seesExpression() const {
    static const QSet<QString> starters = {"(",     "[",    "{",    "-",    "+",
                                           "~",     "*",    "...",  "not",  "lambda",
                                           "await", "None", "True", "False"};
    const Token::Kind kind = peek().kind;
    return kind == Token::Kind::Name || kind == Token::Kind::Number ||
           kind == Token::Kind::String || starters.contains(peek().text);
}

// item ("," item)* ","?
Expression* Parser::tupleOr(Expression* (Parser::*item)()) {
    const Position at = peek().at;
    Expressions items = {(this->*item)()};
    if (!sees(",")) {
        return items[0];
    }
    while (accept(",") && (seesExpression() || (item == &Parser::slice && sees(":")))) {
        items.push_back((this->*item)());
    }
    return node(Kind::Tuple, at, items);
}

Expression* Parser::assignedValue() {
    return sees("yield") ? yield() : tupleOr(&Parser::starOrPlain);
}

// "yield" ("from" expression | expressions?)
Expression* Parser::yield() {
    const Position at = take().at;
    if (accept("from")) {
        return node(Kind::YieldFrom, at, {expression()});
    }
    return node(Kind::Yield, at, {seesExpression() ? tupleOr(&Parser::starOrPlain) : nullptr});
}

Expression* Parser::starOrOperand() {
    const Position at = peek().at;
    return accept("*") ? node(Kind::Starred, at, {binary()}) : binary();
}

Expression* Parser::starOrNamed() {
    return sees("*") ? starOrOperand() : namedExpression();
}

Expression* Parser::starOrPlain() {
    return sees("*") ? starOrOperand() : expression();
}

// (NAME ":=")? expression
Expression* Parser::namedExpression() {
    if (peek().kind != Token::Kind::Name || !sees(":=", 1)) {
        return expression();
    }
    Expression* target = variable();
    take();
    return node(Kind::Walrus, target->at, {target, expression()});
}

// lambda | disjunction ("if" disjunction "else" expression)?
Expression* Parser::expression() {
    const Nesting nesting(*this);
    if (sees("lambda")) {
        return lambda();
    }
    Expression* value = logical(Operator::Or);
    if (!accept("if")) {
        return value;
    }
    Expression* condition = logical(Operator::Or);
    expect("else");
    return node(Kind::Choice, value->at, {condition, value, expression()});
}

// "lambda" parameters ":" expression
Expression* Parser::lambda() {
    Expression* result = node(Kind::Lambda, take().at);
    result->function = function("<lambda>", result->at);
    result->function->parameters = parameters(":");
    Statement* body = statement(Statement::Kind::Return, peek().at);
    body->value = expression();
    result->function->body = {body};
    result->depth = body->value->depth + 1;
    return result;
}

// disjunction = conjunction ("or" conjunction)*; conjunction = inversion ("and" inversion)*
Expression* Parser::logical(Operator op) {
    const auto operand = [&] { return op == Operator::Or ? logical(Operator::And) : inversion(); };
    Expression* left = operand();
    while (accept(op == Operator::Or ? "or" : "and")) {
        left = node(Kind::Logical, left->at, {left, operand()});
        left->op = op;
    }
    return left;
}

// "not" inversion | comparison
Expression* Parser::inversion() {
    if (!sees("not")) {
        return comparison();
    }
    const Nesting nesting(*this);
    const Position at = take().at;
    Expression* result = node(Kind::Unary, at, {inversion()});
    result->op = Operator::Not;
    return result;
}

std::optional<Operator> Parser::comparisonOperator() {
    static const std::pair<const char*, Operator> signs[] = {
        {"<", Operator::Less},      {"<=", Operator::LessEqual}, {"==", Operator::Equal},
        {"!=", Operator::NotEqual}, {">", Operator::Greater},    {">=", Operator::GreaterEqual},
        {"in", Operator::In}};
    for (const auto& [sign, op] : signs) {
        if (accept(sign)) {
            return op;
        }
    }
    if (accept("is")) {
        return accept("not") ? Operator::IsNot : Operator::Is;
    }
    if (sees("not") && sees("in", 1)) {
        next_ += 2;
        return Operator::NotIn;
    }
    return std::nullopt;
}

// binary (comparison-operator binary)*
Expression* Parser::comparison() {
    Expressions operands = {binary()};
    std::vector<Operator> operators;
    while (const std::optional<Operator> op = comparisonOperator()) {
        operators.push_back(*op);
        operands.push_back(binary());
    }
    if (operators.empty()) {
        return operands[0];
    }
    Expression* result = node(Kind::Compare, operands[0]->at, operands);
    result->comparisons = operators;
    if (operators.size() > deepestTree) {
        fail(QString("there may be %1 comparisons in a chain at most").arg(deepestTree));
    }
    return result;
}

// factor (infix-operator factor)*, by precedence
Expression* Parser::binary(int lowestPrecedence) {
    Expression* left = factor();
    while (peek().kind == Token::Kind::Sign) {
        const auto infix = infixOperators().find(peek().text);
        if (infix == infixOperators().end() || infix->precedence < lowestPrecedence) {
            break;
        }
        take();
        left = node(Kind::Binary, left->at, {left, binary(infix->precedence + 1)});
        left->op = infix->op;
    }
    return left;
}

// ("+" | "-" | "~") factor | power
Expression* Parser::factor() {
    if (!sees("-") && !sees("+") && !sees("~")) {
        return power();
    }
    const Nesting nesting(*this);
    const Operator op = sees("-")   ? Operator::Negate
                        : sees("+") ? Operator::Plus
                                    : Operator::Invert;
    const Position at = take().at;
    Expression* result = node(Kind::Unary, at, {factor()});
    result->op = op;
    return result;
}

// "await"? primary ("**" factor)?
Expression* Parser::power() {
    const Position at = peek().at;
    Expression* base = accept("await") ? node(Kind::Await, at, {primary()}) : primary();
    if (!accept("**")) {
        return base;
    }
    const Nesting nesting(*this);
    Expression* result = node(Kind::Binary, at, {base, factor()});
    result->op = Operator::Power;
    return result;
}

} // namespace gccai::python
