// Precedence decides what an expression means and not whether it parses, so there is none here.

#include "core/syntax/recogniser.h"

namespace gccai {
namespace {

bool isBinaryOperator(const Token& token) {
    if (token.kind == Token::Kind::Keyword) {
        return token.isAny({"and", "or"});
    }
    return token.kind == Token::Kind::Punctuator &&
           (token.text.size() == 1 ? token.isOneOf("+-*/%<>=&|^")
                                   : !token.isAny({"++", "--", "->", "::", "..."}));
}

/// As `PRId64` does, between two strings.
bool looksLikeMacro(const Token& token) {
    return token.isName() && token.text.size() > 1 &&
           std::ranges::all_of(token.text.substr(0, 2),
                               [](char c) { return (c >= 'A' && c <= 'Z') || c == '_'; });
}

} // namespace

// expression = assignment ("," assignment)*
bool Recogniser::expression() {
    do {
        if (!assignment()) {
            return false;
        }
    } while (accept(","));
    return true;
}

// assignment = unary ((operator | "?" expression ":") unary)*
bool Recogniser::assignment() {
    const Nesting nesting(depth_);
    while (!nesting.isTooDeep() && unary()) {
        if (accept("?")) {
            if (!expression() || !accept(":")) {
                return false;
            }
        } else if (isCxx_ && peek().is("=") && peek(1).is("{")) {
            return advance() && initialiser();
        } else if (isBinaryOperator(peek())) {
            advance();
        } else {
            return true;
        }
    }
    return false;
}

// unary = (prefix-operator | "sizeof" | "(" type-id ")")* primary postfix*
bool Recogniser::unary() {
    while (true) {
        if (peek().isOneOf("+-!~*&") || peek().isAny({"++", "--", "sizeof"}) ||
            (isCxx_ && peek().isAny({"not", "throw"}))) {
            advance();
        } else if (peek().is("(") && startsCast()) {
            const bool isMeasured = next_ > 0 && at(next_ - 1).is("sizeof");
            if (!advance() || !typeId() || !accept(")")) {
                return false;
            }
            if (isMeasured || peek().is("{")) {
                return isMeasured || (initialiser() && postfixes());
            }
        } else if (isCxx_ && accept("delete")) {
            advance(peek().is("[") && peek(1).is("]") ? 2 : 0);
        } else {
            return primary() && postfixes();
        }
    }
}

// primary = name | number | character | string+ | "(" (expression | block) ")"
bool Recogniser::primary() {
    if (peek().kind == Token::Kind::String ||
        (looksLikeMacro(peek()) && peek(1).kind == Token::Kind::String)) {
        while (peek().kind == Token::Kind::String ||
               (looksLikeMacro(peek()) && peek(1).kind == Token::Kind::String)) {
            advance();
        }
        return true;
    }
    if (peek().isLiteral()) {
        return advance();
    }
    if (accept("(")) {
        return (peek().is("{") ? block() : expression()) && accept(")");
    }
    return isCxx_ ? cxxPrimary() : acceptName();
}

// C++ adds qualified names, "new", lambdas, and casts that look like calls.
bool Recogniser::cxxPrimary() {
    if (accept("new")) {
        const int first = next_;
        while (peek().kind == Token::Kind::TypeKeyword) {
            advance();
        }
        advance(afterQualifiedName(next_) - next_);
        while (accept("*")) {
        }
        return next_ > first && (!peek().is("{") || initialiser());
    }
    if (peek().is("[")) {
        return passBrackets() && (!peek().is("(") || parameters()) && (!accept("->") || typeId()) &&
               block();
    }
    if (peek().kind == Token::Kind::TypeKeyword && peek(1).is("(")) {
        return advance();
    }
    const int end = afterQualifiedName(next_);
    const bool isType = known_.namesType(peek().text) || end > next_ + 1;
    return end > next_ && advance(end - next_) && (!isType || !peek().is("{") || initialiser());
}

// postfix = "[" expression "]" | "(" arguments ")" | ("." | "->") name | "++" | "--"
bool Recogniser::postfixes() {
    bool parses = true;
    while (parses) {
        const Token& operand = at(next_ - 1);
        if (operand.kind == Token::Kind::Number || operand.kind == Token::Kind::Character) {
            return true;
        }
        if (accept("[")) {
            parses = expression() && accept("]");
        } else if (accept("(")) {
            parses =
                arguments(")", looksLikeMacro(operand) || operand.isAny({"va_arg", "offsetof"}));
        } else if (accept(".") || accept("->")) {
            parses = acceptName();
        } else if (!accept("++") && !accept("--")) {
            return true;
        }
    }
    return false;
}

// arguments = (argument ("," argument)*)? closer
bool Recogniser::arguments(std::string_view closer, bool takesTypes) {
    if (accept(closer)) {
        return true;
    }
    do {
        if (!(takesTypes && peek().isSpecifier() ? typeId()
                                                 : (isCxx_ ? initialiser() : assignment()))) {
            return false;
        }
    } while (accept(","));
    return accept(closer);
}

// initialiser = assignment | "{" ((designator+ "=")? initialiser ","?)* "}"
bool Recogniser::initialiser() {
    const Nesting nesting(depth_);
    if (nesting.isTooDeep() || !accept("{")) {
        return assignment();
    }
    do {
        if (peek().is("}")) {
            break;
        }
        const bool isDesignated = peek().is(".") || (!isCxx_ && peek().is("["));
        if ((isDesignated && !(postfixes() && accept("="))) || !initialiser()) {
            return false;
        }
    } while (accept(","));
    return accept("}");
}

} // namespace gccai
