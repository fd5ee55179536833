#include "core/search/oddness.h"

#include "core/syntax/structure.h"

namespace gccai {
namespace {

constexpr double misindentation = 0.7;
constexpr int unknown = -1;

struct OpenBlock {
    int headerIndent = unknown;
    int braceIndent = 0;
    int bodyIndent = unknown;
};

bool startsLabel(const Source& code, int index) {
    return code[index].isAny({"case", "default"}) || code[index + 1].is(":");
}

/// A block's statements should line up, inside its header; its `}` should line up with the header.
double misindentations(const Source& code) {
    std::vector<OpenBlock> open{{.bodyIndent = 0}};
    double total = 0;
    for (int index = 0; index < code.size(); ++index) {
        const Token& token = code[index];
        const Token& previous = code[index - 1];
        OpenBlock& block = open.back();
        if (token.is("}") && open.size() > 1) {
            const bool isAligned =
                token.indent == block.headerIndent || token.indent == block.braceIndent;
            total += token.startsLine && !isAligned ? 1 : 0;
            open.pop_back();
        } else if (startsLabel(code, index)) {
            block.bodyIndent = unknown;
        } else if (token.startsLine && previous.isOneOf(";{}:") && !token.isAny({"else", "{"}) &&
                   !code[code.enclosing(index)].is("(")) {
            if (block.bodyIndent == unknown) {
                total += token.indent <= block.headerIndent ? 0.5 : 0;
            } else if (token.indent != block.bodyIndent) {
                total += 1;
            }
            block.bodyIndent = token.indent;
        }
        if (token.is("{")) {
            const int opener = previous.is(")") ? code.partner(index - 1) : Source::none;
            open.push_back(
                {code[opener == Source::none ? index - 1 : opener].indent, token.indent});
        }
    }
    return total;
}

/// How tightly a binary operator binds; 0 for any other token.
int precedence(const Token& token) {
    if (token.kind != Token::Kind::Punctuator) {
        return 0;
    }
    if (token.isOneOf("*/%") || token.isOneOf("+-")) {
        return token.isOneOf("+-") ? 5 : 6;
    }
    if (token.isComparison() || token.isAny({"<<", ">>", "&", "|", "^"})) {
        return 4;
    }
    return token.isAny({"&&", "||"}) ? 3 : (token.is("?") || token.isAssignment() ? 2 : 0);
}

struct Contents {
    int weakest = 7; ///< The precedence of its weakest operator.
    bool hasComma = false;
    bool assigns = false;
    bool compares = false;
};

Contents contentsOf(const Source& code, int opener) {
    Contents contents;
    for (int index = opener + 1; index < code.partner(opener); index = code.after(index)) {
        const Token& token = code[index];
        if (precedence(token) > 0 && code[index - 1].endsOperand()) {
            contents.weakest = std::min(contents.weakest, precedence(token));
        }
        contents.hasComma = contents.hasComma || token.is(",");
        contents.assigns = contents.assigns || token.isAssignment();
        contents.compares = !token.is("?") && (contents.compares || token.isComparison() ||
                                               token.isAny({"&&", "||"}));
    }
    return contents;
}

double oddnessOfLoopHeader(const Source& code, int opener) {
    double total = 0;
    int clause = 0;
    for (int index = opener + 1; index < code.partner(opener); index = code.after(index)) {
        clause += code[index].is(";") ? 1 : 0;
        const bool isOutOfPlace =
            clause == 1 ? code[index].isAny({",", "=", "++"}) : code[index].isComparison();
        total += isOutOfPlace ? 1.5 : 0;
    }
    return total;
}

double oddnessOfBrackets(const Source& code, int opener) {
    const Token& before = code[opener - 1];
    if (before.is("for")) {
        return oddnessOfLoopHeader(code, opener);
    }
    const Contents inside = contentsOf(code, opener);
    if (opensCondition(code, opener)) {
        return (inside.hasComma ? 2 : 0) + (inside.assigns ? 1.5 : 0);
    }
    if (code[opener].is("[")) {
        return (inside.hasComma ? 2 : 0) + (inside.assigns ? 2 : 0) + (inside.compares ? 1.5 : 0) +
               (inside.weakest < 7 ? 0.15 : 0);
    }
    if (before.isWord() && !before.is("return")) {
        return (inside.assigns ? 1.5 : 0) + (inside.compares ? 0.8 : 0) +
               (inside.weakest < 7 ? 0.1 : 0) + (inside.weakest <= 2 && !inside.hasComma ? 0.6 : 0);
    }
    if (code[opener + 1].isSpecifier() || before.isOneOf(")]")) {
        return 0;
    }
    // Parentheses are there to change what binds to what.
    const int outside = std::max(precedence(before), precedence(code[code.partner(opener) + 1]));
    const bool matters = inside.weakest < outside ||
                         (inside.weakest == outside && before.isOneOf("-/%")) || before.is("!");
    const bool clarifies = inside.weakest <= 4 && outside >= 2;
    return (inside.hasComma ? 2 : 0) +
           (matters ? 0 : (clarifies ? 0.3 : (inside.weakest == 7 ? 1.0 : 0.7)));
}

double oddnessOfToken(const Source& code, int index) {
    const Token& token = code[index];
    const Token& next = code[index + 1];
    if (token.isOneOf("([") && code.partner(index) != Source::none) {
        return oddnessOfBrackets(code, index);
    }
    if (token.is(";")) {
        return endsHeader(code, index - 1) ? 2.5 : 0;
    }
    if (token.is("{")) {
        const bool isBare = code[index - 1].isOneOf(";{}") && opensBlock(code, index);
        return (isBare ? 1.0 : 0) + (next.is("}") ? 0.8 : 0);
    }
    if (token.is(",")) {
        return next.startsLine && next.indent <= token.indent &&
                       opensBlock(code, code.enclosing(index))
                   ? 1.0
                   : 0;
    }
    const bool isLabel = token.isName() && next.is(":") && code[index - 1].isOneOf(";{}");
    const bool joinsText =
        token.kind == Token::Kind::String && next.kind == Token::Kind::String && !next.startsLine;
    return isLabel || joinsText ? 1.5 : 0;
}

} // namespace

double oddness(const Source& code) {
    double total = misindentation * misindentations(code);
    for (int index = 0; index < code.size(); ++index) {
        total += oddnessOfToken(code, index);
    }
    return total;
}

} // namespace gccai
