#include "core/syntax/recogniser.h"

namespace gccai {

// declaration = specifiers declarators? ";" | specifiers? declarator function-tail
bool Recogniser::declaration(Place place) {
    const Nesting nesting(depth_);
    if (nesting.isTooDeep()) {
        return false;
    }
    if (accept(";")) {
        return true;
    }
    if (isCxx_ && (peek().kind == Token::Kind::Keyword || peek(1).kind == Token::Kind::String) &&
        !peek().is("operator")) {
        return cxxDeclaration(place);
    }
    const int first = next_;
    if (!specifiers()) {
        return false;
    }
    // Old C's `main()` has no type, and neither has a constructor.
    const bool mayBeUntyped =
        at(afterQualifiedName(next_)).isAny({"(", "::"}) || peek().isAny({"~", "operator"});
    if (next_ == first && !mayBeUntyped) {
        return false;
    }
    if (accept(";")) {
        return true;
    }
    if (!declarators(place)) {
        return false;
    }
    const bool endsParameters =
        at(next_ - 1).isAny({")", "const", "noexcept", "override", "final"});
    if (place != Place::Block && endsParameters && peek().isOneOf(isCxx_ ? "{:" : "{")) {
        return functionTail();
    }
    return accept(";");
}

bool Recogniser::cxxDeclaration(Place place) {
    if (accept("using")) {
        accept("namespace");
        const int end = afterQualifiedName(next_);
        return end > next_ && advance(end - next_) && (!accept("=") || typeId()) && accept(";");
    }
    if (accept("template")) {
        const int end = afterTemplateArguments([this](int index) { return at(index); }, next_);
        return end > next_ && advance(end - next_) && declaration(place);
    }
    if (accept("namespace")) {
        return advance(afterQualifiedName(next_) - next_) && declarationsUntilBrace(Place::File);
    }
    if (accept("extern")) {
        return advance() && (peek().is("{") ? declarationsUntilBrace(place) : declaration(place));
    }
    return place == Place::Class &&
           (accept("public") || accept("private") || accept("protected")) && accept(":");
}

bool Recogniser::declarationsUntilBrace(Place place) {
    bool parses = accept("{");
    while (parses && !accept("}")) {
        parses = declaration(place);
    }
    return parses;
}

// declarators = declarator (":" width)? ("=" initialiser | braces, in C++)? ("," declarators)?
bool Recogniser::declarators(Place place) {
    do {
        if (!declarator(Naming::Required, place)) {
            return false;
        }
        if (place == Place::Class && peek().is(":") && peek(1).kind == Token::Kind::Number) {
            advance(2);
        }
        const bool hasBraces = isCxx_ && peek().is("{") &&
                               (at(next_ - 1).isName() || at(next_ - 1).is("]")) &&
                               !at(next_ - 1).isAny({"override", "final"});
        if (isCxx_ && peek().is("=") && peek(1).isAny({"default", "delete"})) {
            advance(2);
        } else if ((accept("=") || hasBraces) && !initialiser()) {
            return false;
        }
    } while (accept(","));
    return true;
}

// function-tail = (":" member-initialisers)? block
bool Recogniser::functionTail() {
    if (accept(":")) {
        do {
            advance(afterQualifiedName(next_) - next_);
            if (!(accept("(") ? arguments(")") : peek().is("{") && initialiser())) {
                return false;
            }
        } while (accept(","));
    }
    return block();
}

// specifiers = (qualifier | type-keyword | type-name)* tag?
bool Recogniser::specifiers() {
    bool hasType = false;
    while (peek().isSpecifier() || (!hasType && startsTypeName())) {
        const Token& token = peek();
        if (token.isName()) {
            advance(afterQualifiedName(next_) - next_);
            // Only a macro such as EXPORT may stand before a type keyword.
            hasType = peek().kind != Token::Kind::TypeKeyword;
            if (!hasType && token.bytes() != token.bytes().toUpper()) {
                return false;
            }
        } else if (token.isAny({"struct", "union", "enum", "class"})) {
            return !hasType && tagSpecifier();
        } else {
            advance();
            hasType = hasType || token.kind == Token::Kind::TypeKeyword;
            const bool hasOperand = token.isAny(
                {"__attribute__", "typeof", "__typeof__", "decltype", "_Alignas", "alignas"});
            if (hasOperand && !passBrackets()) {
                return false;
            }
        }
    }
    return true;
}

bool Recogniser::startsTypeName() {
    if (!peek().isName() || known_.namesValue(peek().text)) {
        return false;
    }
    const int end = afterQualifiedName(next_);
    return at(end).isWord() || at(end).isOneOf("*&,)[") || at(end).is("&&") ||
           (at(end).is("(") && at(end + 1).is("*"));
}

// tag = ("struct" | "union" | "class" | "enum") name? (":" bases)? body?
bool Recogniser::tagSpecifier() {
    const bool isEnum = peek().is("enum");
    advance(isEnum && peek(1).isAny({"class", "struct"}) ? 2 : 1);
    const int end = afterQualifiedName(next_);
    const bool isNamed = end > next_;
    advance(end - next_);
    if (isCxx_ && accept(":")) {
        while (peek().isWord() || peek().isAny({",", "::", "<", ">"})) {
            advance();
        }
    }
    if (!peek().is("{")) {
        return isNamed;
    }
    return isEnum ? enumerators() : declarationsUntilBrace(Place::Class);
}

// enumerators = "{" (name ("=" assignment)? ","?)* "}"
bool Recogniser::enumerators() {
    do {
        advance();
        if (acceptName() && accept("=") && !assignment()) {
            return false;
        }
    } while (peek().is(",") && !at(next_ - 1).isOneOf(",{"));
    return accept("}");
}

// declarator = ("*" | "&" | qualifier)* (name | "(" declarator ")") ("[" size? "]" | parameters)*
bool Recogniser::declarator(Naming naming, Place place) {
    const Nesting nesting(depth_);
    accept("const");
    while (accept("*") || (isCxx_ && (accept("&") || accept("&&")))) {
        while (peek().isAny({"const", "volatile", "restrict", "__restrict"})) {
            advance();
        }
    }
    if (peek().is("(") && peek(1).isOneOf("*&")) {
        if (nesting.isTooDeep() || !advance() || !declarator(naming, place) || !accept(")")) {
            return false;
        }
    } else if (isCxx_ && naming == Naming::Required && at(next_ - 1).isAny({"auto", "&"}) &&
               peek().is("[")) {
        return passBrackets();
    } else if (!declaredName() && naming == Naming::Required) {
        return false;
    }
    while (peek().isOneOf("([")) {
        const int opener = next_;
        if (accept("[")) {
            if (!accept("]") && !(assignment() && accept("]"))) {
                return false;
            }
        } else if (nesting.isTooDeep() || !parameters()) {
            next_ = opener + 1; // In C++, they may be a constructor's arguments.
            return isCxx_ && place != Place::Class && !nesting.isTooDeep() && arguments(")");
        }
    }
    while (isCxx_ && at(next_ - 1).isAny({")", "const", "noexcept"}) &&
           peek().isAny({"const", "noexcept", "override", "final"})) {
        advance();
    }
    return !accept("__attribute__") || passBrackets();
}

bool Recogniser::declaredName() {
    if (!isCxx_) {
        return acceptName();
    }
    const int first = next_;
    advance(afterQualifiedName(next_) - next_);
    if (next_ > first && !accept("::")) {
        return true;
    }
    if (accept("operator")) {
        return advance(peek().isOneOf("([") ? 2 : 1);
    }
    return accept("~") && acceptName();
}

// parameters = "(" (("..." | specifiers declarator ("=" default)?) ","?)* ")"
bool Recogniser::parameters() {
    if (!accept("(")) {
        return false;
    }
    if (accept(")")) {
        return true;
    }
    do {
        const int first = next_;
        if (!accept("...") &&
            !(specifiers() && next_ > first && declarator(Naming::Optional, Place::Class) &&
              (!isCxx_ || !accept("=") || initialiser()))) {
            return false;
        }
    } while (accept(","));
    return accept(")");
}

// type-id = specifiers declarator, without a name
bool Recogniser::typeId() {
    const int first = next_;
    if (!specifiers()) {
        return false;
    }
    if (next_ == first) {
        advance(afterQualifiedName(next_) - next_);
    }
    return next_ > first && !peek().isName() && declarator(Naming::Optional, Place::Block);
}

/// The token after a name such as `std::vector<int>::iterator`; `first` if none starts there.
int Recogniser::afterQualifiedName(int first) {
    int index = first + (isCxx_ && at(first).is("::") ? 1 : 0);
    if (!at(index).isName()) {
        return first;
    }
    while (isCxx_) {
        const bool mayBeTemplate = at(index + 1).is("<") && (!known_.namesValue(at(index).text) ||
                                                             at(index + 2).isSpecifier());
        const int end =
            mayBeTemplate ? afterTemplateArguments([this](int each) { return at(each); }, index + 1)
                          : index + 1;
        if (!at(end).is("::") || !at(end + 1).isName()) {
            return end;
        }
        index = end + 1;
    }
    return index + 1;
}

bool Recogniser::startsDeclaration() {
    if (!peek().isName() || known_.namesValue(peek().text)) {
        return peek().isSpecifier();
    }
    int index = afterQualifiedName(next_);
    if (at(index).isName()) {
        return true;
    }
    if (!at(index).isOneOf(isCxx_ ? "*&" : "*")) {
        return false;
    }
    while (at(index).isOneOf("*&")) {
        ++index;
    }
    return known_.namesType(peek().text) || (at(index).isName() && at(index + 1).isOneOf("=;,[:"));
}

/// Whether a type follows the `(` that is next.
bool Recogniser::startsCast() {
    const Token& first = peek(1);
    if (!first.isName() || known_.namesValue(first.text)) {
        return first.isSpecifier() && !(isCxx_ && peek(2).is("("));
    }
    const int end = afterQualifiedName(next_ + 1);
    int index = end;
    while (at(index).is("*")) {
        ++index;
    }
    const Token& operand = at(index + 1);
    return at(index).is(")") &&
           (index > end || known_.namesType(first.text) ||
            (!operand.startsLine && (operand.isName() || operand.isLiteral())));
}

} // namespace gccai
