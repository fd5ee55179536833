// The `match` statement.

#include "native/python/syntax/parser.h"

namespace gccai::python {

// `match` is also a name, but then its line does not end in a colon.
bool Parser::seesMatch() const {
    if (!seesWord("match")) {
        return false;
    }
    size_t ahead = 1;
    while (peek(ahead).kind != Token::Kind::Newline) {
        ++ahead;
    }
    return sees(":", ahead - 1);
}

// "match" expressions ":" NEWLINE INDENT ("case" patterns ("if" named-expression)? block)+ DEDENT
Statement* Parser::matchStatement() {
    Statement* result = statement(Statement::Kind::Match, take().at);
    result->value = tupleOr(&Parser::starOrNamed);
    expect(":");
    if (take().kind != Token::Kind::Newline || peek().kind != Token::Kind::Indent) {
        fail("expected an indented block");
    }
    take();
    while (peek().kind != Token::Kind::Dedent) {
        if (!seesWord("case")) {
            fail("expected 'case'");
        }
        Clause clause = {.at = take().at};
        clause.test = patternList(clause.at, ":", false);
        clause.guard = accept("if") ? namedExpression() : nullptr;
        clause.body = block();
        result->clauses.push_back(clause);
    }
    take();
    return result;
}

// (("*" capture | pattern) ",")*, up to the closer. A comma or a star makes it a sequence.
Expression* Parser::patternList(Position at, const char* closer, bool isSequence) {
    Expressions items;
    bool hasStar = false;
    while (!sees(closer) && !sees("if")) {
        const Position itemAt = peek().at;
        const bool isStarred = !hasStar && accept("*");
        hasStar |= isStarred;
        items.push_back(isStarred ? node(Kind::Starred, itemAt, {capture()}) : pattern());
        if (!accept(",")) {
            break;
        }
        isSequence = true;
    }
    if (items.empty() && *closer == ':') {
        fail("expected a pattern");
    }
    return isSequence || hasStar || items.empty() ? node(Kind::PatternSequence, at, items)
                                                  : items[0];
}

// closed-pattern ("|" closed-pattern)* ("as" NAME)?
Expression* Parser::pattern() {
    const Nesting nesting(*this);
    const Position at = peek().at;
    Expressions alternatives = {closedPattern()};
    while (accept("|")) {
        alternatives.push_back(closedPattern());
    }
    Expression* result =
        alternatives.size() > 1 ? node(Kind::PatternOr, at, alternatives) : alternatives[0];
    return accept("as") ? node(Kind::PatternAs, at, {result, variable()}) : result;
}

Expression* Parser::capture() {
    Expression* name = variable();
    return node(Kind::PatternAs, name->at, {nullptr, name->name == "_" ? nullptr : name});
}

Expression* Parser::closedPattern() {
    const Position at = peek().at;
    if (sees("(") || sees("[")) {
        const bool isList = take().text == "[";
        Expression* result = patternList(at, isList ? "]" : ")", isList);
        expect(isList ? "]" : ")");
        return result;
    }
    if (accept("{")) {
        return mappingPattern(at);
    }
    const bool isName = peek().kind == Token::Kind::Name;
    if (isName && !sees(".", 1) && !sees("(", 1)) {
        return capture();
    }
    Expression* value = patternValue();
    return isName && accept("(") ? classPattern(value) : value;
}

// A literal, perhaps signed or complex; or a dotted name.
Expression* Parser::patternValue() {
    constexpr int precedenceOfSum = 4;
    if (peek().kind != Token::Kind::Name) {
        return binary(precedenceOfSum);
    }
    Expression* value = variable();
    while (accept(".")) {
        value = named(Kind::Attribute, value->at, mangled(identifier()), {value});
    }
    return value;
}

// After the "{": ((value ":" pattern | "**" NAME) ",")* "}"
Expression* Parser::mappingPattern(Position at) {
    Expressions entries;
    while (!sees("}")) {
        Expression* key = accept("**") ? nullptr : patternValue();
        if (key) {
            expect(":");
        }
        entries.insert(entries.end(), {key, key ? pattern() : capture()});
        if (!accept(",") || !key) {
            break;
        }
    }
    expect("}");
    return node(Kind::PatternMapping, at, entries);
}

// After the "(": ((NAME "=")? pattern ",")* ")"
Expression* Parser::classPattern(Expression* type) {
    Expressions parts = {type};
    while (!sees(")")) {
        if (sees("=", 1) || parts.back()->kind == Kind::Keyword) {
            const Position at = peek().at;
            const QString name = identifier();
            expect("=");
            parts.push_back(named(Kind::Keyword, at, name, {pattern()}));
        } else {
            parts.push_back(pattern());
        }
        if (!accept(",")) {
            break;
        }
    }
    expect(")");
    return node(Kind::PatternClass, type->at, parts);
}

} // namespace gccai::python
