// What every rule of the parser uses: tokens going in, and nodes coming out.

#include "native/python/syntax/parser.h"

namespace gccai::python {

Parser::Parser(Module& module, std::u32string text, Position start)
    : module_(module), text_(std::move(text)), tokens_(tokenize(text_, start)) {}

Parser::Nesting::Nesting(Parser& parser) : parser_(parser) {
    if (++parser.nesting_ > deepestNesting) {
        parser.fail(QString("nested more than %1 deep").arg(deepestNesting));
    }
}

Block Parser::file() {
    Block body;
    while (peek().kind != Token::Kind::End) {
        line(body);
    }
    return body;
}

const Token& Parser::peek(size_t ahead) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

bool Parser::sees(const char* text, size_t ahead) const {
    const Token& token = peek(ahead);
    return (token.kind == Token::Kind::Sign || token.kind == Token::Kind::Keyword) &&
           token.text == QLatin1String(text);
}

bool Parser::seesWord(const char* softKeyword) const {
    return peek().kind == Token::Kind::Name && peek().text == QLatin1String(softKeyword);
}

bool Parser::seesEndOfStatement() const {
    return peek().kind == Token::Kind::Newline || sees(";");
}

const Token& Parser::take() {
    const Token& token = peek();
    ++next_;
    return token;
}

bool Parser::accept(const char* text) {
    const bool isThere = sees(text);
    next_ += isThere ? 1 : 0;
    return isThere;
}

void Parser::expect(const char* text) {
    if (!accept(text)) {
        fail(QString("expected '%1'").arg(text));
    }
}

QString Parser::identifier() {
    if (peek().kind != Token::Kind::Name) {
        fail("expected a name");
    }
    return take().text;
}

void Parser::fail(const QString& message) const {
    throw SyntaxError{peek().at, message};
}

Expression* Parser::node(Kind kind, Position at, Expressions parts) {
    int depth = 1;
    for (const Expression* part : parts) {
        depth = std::max(depth, part ? part->depth + 1 : 1);
    }
    if (depth > deepestTree) {
        fail(QString("an expression may be %1 operations deep at most").arg(deepestTree));
    }
    return &module_.expressions.emplace_back(
        Expression{.kind = kind, .at = at, .parts = std::move(parts), .depth = depth});
}

Expression* Parser::named(Kind kind, Position at, const QString& name, Expressions parts) {
    Expression* result = node(kind, at, std::move(parts));
    result->name = name;
    return result;
}

Expression* Parser::variable() {
    const Position at = peek().at;
    return named(Kind::Name, at, mangled(identifier()));
}

Statement* Parser::statement(Statement::Kind kind, Position at) {
    return &module_.statements.emplace_back(Statement{.kind = kind, .at = at});
}

Function* Parser::function(const QString& name, Position at) {
    return &module_.functions.emplace_back(Function{.name = name, .at = at});
}

QString Parser::mangled(const QString& name) const {
    return mangledInClass(className_, name);
}

} // namespace gccai::python
