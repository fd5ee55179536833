#include "core/syntax/recogniser.h"

namespace gccai {

// statement = block | ";" | name ":" | keyword-statement | declaration | expression ";"
bool Recogniser::statement() {
    const Nesting nesting(depth_);
    if (nesting.isTooDeep()) {
        return false;
    }
    if (peek().is("{")) {
        return block();
    }
    if (peek().isName() && peek(1).is(":")) {
        return advance(2);
    }
    if (peek().kind == Token::Kind::Keyword &&
        !peek().isAny({"sizeof", "new", "delete", "throw", "not"})) {
        return keywordStatement();
    }
    if (startsDeclaration()) {
        return declaration(Place::Block);
    }
    return accept(";") || (expression() && accept(";"));
}

// block = "{" statement* "}"
bool Recogniser::block() {
    if (!accept("{")) {
        return false;
    }
    while (!accept("}")) {
        if (!statement()) {
            return false;
        }
    }
    return true;
}

bool Recogniser::keywordStatement() {
    while (accept("if")) {
        if (!condition() || !statement()) {
            return false;
        }
        if (!accept("else")) {
            return true;
        }
        if (!peek().is("if")) {
            return statement();
        }
    }
    if (accept("while") || accept("switch")) {
        return condition() && statement();
    }
    if (accept("do")) {
        return statement() && accept("while") && condition() && accept(";");
    }
    if (accept("for")) {
        return forStatement();
    }
    if (accept("case")) {
        return assignment() && (!accept("...") || assignment()) && accept(":");
    }
    if (accept("default")) {
        return accept(":");
    }
    if (accept("return")) {
        return accept(";") ||
               ((isCxx_ && peek().is("{") ? initialiser() : expression()) && accept(";"));
    }
    if (accept("goto")) {
        return unary() && accept(";");
    }
    if (accept("try")) {
        return tryStatement();
    }
    if (peek().is("using")) {
        return cxxDeclaration(Place::Block);
    }
    return (accept("break") || accept("continue")) && accept(";");
}

// condition = "(" (expression | declaration, in C++) ")"
bool Recogniser::condition() {
    if (!accept("(")) {
        return false;
    }
    if (isCxx_ && startsDeclaration() && peek(1).isName()) {
        return specifiers() && declarators(Place::Block) && (!accept(";") || expression()) &&
               accept(")");
    }
    return expression() && accept(")");
}

// for = "(" (declaration | expression)? (";" expression? ";" expression? | ":" range) ")" statement
bool Recogniser::forStatement() {
    if (!accept("(")) {
        return false;
    }
    if (startsDeclaration()) {
        if (!specifiers() || !declarators(Place::Block)) {
            return false;
        }
        if (isCxx_ && accept(":")) {
            return initialiser() && accept(")") && statement();
        }
    } else if (!peek().is(";") && !expression()) {
        return false;
    }
    return accept(";") && (peek().is(";") || expression()) && accept(";") &&
           (peek().is(")") || expression()) && accept(")") && statement();
}

// try = block ("catch" parameters block)+
bool Recogniser::tryStatement() {
    bool parses = block() && peek().is("catch");
    while (parses && accept("catch")) {
        parses = parameters() && block();
    }
    return parses;
}

} // namespace gccai
