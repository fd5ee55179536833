#include "core/search/library_names.h"
#include "core/search/near_miss.h"
#include "core/search/proposers.h"
#include "core/syntax/keywords.h"

namespace gccai {
namespace {

/// What was typed, in one token or two, and what was meant.
struct Confusion {
    std::string_view typed;
    const char* meant;
    double cost;
};

constexpr Confusion singleConfusions[] = {{":", ";", 1.0},           {",", ";", 1.3},
                                          {".", ";", 1.4},           {";", ",", 1.4},
                                          {";", ":", 1.2},           {".", ",", 1.3},
                                          {",", ".", 1.5},           {":", ",", 2.0},
                                          {"=", "==", 1.8},          {"==", "=", 1.4},
                                          {"->", ".", 1.2},          {".", "->", 1.2},
                                          {"(", "[", 1.7},           {"(", "{", 1.7},
                                          {"[", "(", 1.5},           {"[", "{", 1.5},
                                          {"{", "(", 1.5},           {"{", "[", 1.5},
                                          {")", "]", 1.2},           {")", "}", 1.3},
                                          {"]", ")", 1.2},           {"]", "}", 1.2},
                                          {"}", ")", 1.3},           {"}", "]", 1.3},
                                          {"(", ")", 1.9},           {")", "(", 1.9},
                                          {"[", "]", 1.9},           {"]", "[", 1.9},
                                          {"{", "}", 1.9},           {"}", "{", 1.9},
                                          {";", ")", 2.4},           {")", ";", 2.4},
                                          {";", "{", 2.0},           {":", "{", 2.6},
                                          {",", "][", 1.6},          {"+", "++", 1.3},
                                          {"-", "--", 1.3},          {"++", "+", 1.9},
                                          {"--", "-", 1.9},          {"&&", "&", 1.8},
                                          {"%", "&", 1.6},           {"&", "%", 2.4},
                                          {"!", "!=", 1.6},          {"::", ":", 1.6},
                                          {":", "::", 1.5},          {"<", "<<", 1.5},
                                          {">", ">>", 1.5},          {"<<", "<", 2.4},
                                          {">>", ">", 2.2},          {",", "&&", 2.8},
                                          {";", "&&", 3.0},          {"<", ",", 2.6},
                                          {">", ".", 2.8},           {"-", "=", 2.4},
                                          {":", "=", 2.4},           {"0", ")", 2.0},
                                          {"9", "(", 2.0},           {"and", "&&", 0.9},
                                          {"or", "||", 0.9},         {"not", "!", 0.9},
                                          {"AND", "&&", 0.9},        {"OR", "||", 0.9},
                                          {"mod", "%", 0.9},         {"x", "*", 2.0},
                                          {"X", "*", 1.6},           {"elif", "else if", 0.7},
                                          {"elsif", "else if", 0.7}, {"elseif", "else if", 0.7},
                                          {"then", "", 0.9},         {"else", "else if", 1.1},
                                          {"else", "if", 4.0},       {"for", "while", 1.9},
                                          {"while", "for", 1.9},     {"if", "for", 2.4},
                                          {"\\", "/", 1.2},          {"\\", "||", 2.4},
                                          {"@", "&", 1.2},           {"#", "//", 2.0},
                                          {"/", "//", 2.2},          {".", "*", 2.4}};

constexpr Confusion doubleConfusions[] = {
    {"=>", ">=", 0.8},  {"=<", "<=", 0.8},  {"=!", "!=", 1.2},  {"<>", "!=", 0.9},
    {"===", "==", 0.8}, {"!==", "!=", 0.8}, {"<==", "<=", 0.8}, {">==", ">=", 0.8},
    {"==>", ">=", 1.0}, {"==<", "<=", 1.0}, {":=", "=", 0.9},   {"!<", ">=", 1.0},
    {"!>", "<=", 1.0},  {"=*", "*=", 1.3},  {"=/", "/=", 0.9},  {"=%", "%=", 0.9},
    {"=+", "+=", 1.6},  {"%%", "%", 0.9},   {"=>", "->", 1.6},  {"ifelse", "else if", 1.2}};

bool isInForHeader(const Source& code, int index) {
    return code[code.enclosing(index) - 1].is("for") || code[code.partner(index) - 1].is("for");
}

/// A token that was there once may have left its blank behind.
bool hasGapAfter(const Source& code, int index) {
    return code[index + 1].begin > code[index].end();
}

/// Whether the statement has that operator or stream, inside the same brackets as the token.
bool isInChainOf(const Source& code, int index, const char* shift, const char* stream) {
    const Span statement = simpleStatementAt(code, index);
    for (int other = statement.first; other <= statement.last; ++other) {
        if (code[other].isAny({shift, stream}) &&
            code.enclosing(other) == code.enclosing(index + 1)) {
            return true;
        }
    }
    return false;
}

void insertSemicolon(Site& site, int index) {
    const Source& code = site.code;
    const bool inHeader = isInForHeader(code, index + 1);
    if (code[index].isAny({":", "{", "else"}) || (code[index].is(";") && !inHeader)) {
        return;
    }
    const bool endsLine = code[index + 1].startsLine || code[index + 1].is("}");
    double cost = endsLine ? 1.0 : (inHeader ? 1.3 : 1.8);
    cost += inHeader && (code[index].isOneOf("(;") || code[index + 1].is(")")) ? 1.2 : 0;
    site.propose(cost, {site.after(index, ";")});
}

void insertBrackets(Site& site, int index) {
    const Source& code = site.code;
    const Token& next = code[index + 1];
    if (code[index].endsOperand() || code[index].isAny({"++", "--", "(", "[", "*", ";"}) ||
        code[index].isSpecifier()) {
        const bool endsSomething = next.isOneOf(";{") || next.startsLine;
        site.propose(endsSomething ? 1.3 : (next.isOneOf(")]") ? 1.4 : 1.7),
                     {site.after(index, ")")});
        site.propose(1.4, {site.after(index, "]")});
        site.propose(next.is(";") ? 1.4 : 3.0, {site.after(index, "}")});
    }
    if (next.kind != Token::Kind::End) {
        site.propose(code[index].isWord() ? 1.3 : 1.7, {site.before(index + 1, "(")});
        site.propose(1.5, {site.before(index + 1, "[")});
        site.propose(code[index].isOneOf("=,{") ? 1.5 : 3.0, {site.before(index + 1, "{")});
    }
}

void insertOperators(Site& site, int index) {
    const Source& code = site.code;
    const Token& next = code[index + 1];
    const double spread = next.startsLine ? 0.8 : 0;
    const QByteArray blank = hasGapAfter(code, index) ? " " : "";
    const auto insert = [&](double cost, const char* text) {
        site.propose(cost + spread, {site.after(index, blank + text)});
    };
    if (code[index].endsOperand() || code[index].isAny({"}", "++", "--"})) {
        site.propose(1.5 + spread / 2, {site.after(index, ",")});
        site.propose(code[index - 1].isAny({"case", "-"}) ? 1.1 : 2.4, {site.after(index, ":")});
    }
    if (code[index].isAny({"default", "public", "private", "protected"})) {
        site.propose(1.0, {site.after(index, ":")});
    }
    if (code[index].endsOperand() && (next.isName() || next.isLiteral() || next.isOneOf("({"))) {
        const bool isCondition = opensCondition(code, code.enclosing(index));
        const bool isImplied = blank.isEmpty() || (code[index].is(")") && next.is("("));
        const bool isCoefficient = code[index].kind == Token::Kind::Number && next.is("(");
        insert(isImplied && (!isCondition || isCoefficient) ? 1.4 : 2.9, "*");
        insert(isCondition ? 2.8 : 1.9, "=");
        insert(isCondition ? 2.3 : 3.4, "==");
        insert(isCondition ? 2.4 : 3.6, "<");
        insert(isCondition ? 2.2 : 3.2, "&&");
        insert(2.8, "+");
        insert(3.3, "?");
        site.propose(2.2, {{code[index].end(), next.begin, "."}});
    }
    if (site.isCxx() && code[index].endsOperand()) {
        insert(isInChainOf(code, index, "<<", "cout") ? 1.2 : 2.8, "<<");
        insert(isInChainOf(code, index, ">>", "cin") ? 1.2 : 2.9, ">>");
    }
    if (site.isCxx() && code[index].isWord()) {
        site.propose(1.6, {site.after(index, ">")});
        site.propose(1.8, {site.after(index, "<")});
        site.propose(1.9, {site.after(index, "()")});
    }
}

void insertOperands(Site& site, int index) {
    const Source& code = site.code;
    const Token& next = code[index + 1];
    if (next.isName() && !code[index].endsOperand()) {
        site.propose(2.2, {site.before(index + 1, "&")});
        site.propose(2.2, {site.before(index + 1, "*")});
        site.propose(code[index].isOneOf("(,") ? 2.2 : 3.0, {site.before(index + 1, "int ")});
    }
    if (next.isLiteral() && code[index + 2].is(":")) {
        site.propose(1.2, {site.before(index + 1, "case ")});
    }
    if (code[index].is("}") && next.is("(")) {
        site.propose(1.6, {site.before(index + 1, "while ")});
    }
    if (code[index].isName() && next.is("{") && code[index - 1].isSpecifier()) {
        site.propose(1.2, {site.after(index, "()")});
    }
    if (code[index].kind != Token::Kind::Punctuator || code[index].endsOperand() ||
        next.kind != Token::Kind::Punctuator || code[index].isOneOf("{}")) {
        return;
    }
    double cost = code[index].is("[") ? 2.2 : 3.2;
    for (const QByteArray& counter : loopCountersAt(code, index).mid(0, 2)) {
        site.propose(cost, {site.after(index, counter)});
        cost += 0.3;
    }
    site.propose(code[index].is("=") ? 2.4 : 3.8, {site.before(index + 1, "0")});
}

double costOfDeleting(const Source& code, int index) {
    const Token& token = code[index];
    if (token.kind == Token::Kind::Stray) {
        return 1.3;
    }
    if (token.is(code[index - 1].text) && !token.isOpener() && !token.isCloser()) {
        return token.is("=") ? 1.6 : 1.0;
    }
    if (token.isOpener() || token.isCloser()) {
        return code[index + 1].is(token.text) || code[index - 1].is(token.text) ? 1.6 : 1.9;
    }
    if (token.isOneOf(";,")) {
        const bool joinsStatements = token.is(";") && code[index + 1].startsLine &&
                                     code[index + 1].isName() && !endsHeader(code, index - 1);
        return code[index + 1].isOneOf("{);,]") ? 1.2 : (joinsStatements ? 2.8 : 1.8);
    }
    if (token.kind == Token::Kind::Punctuator) {
        return code[index + 1].isOneOf(");,]") ? 2.0 : 2.4;
    }
    if (token.isSpecifier()) {
        return code[index - 1].isOneOf("(,") ? 1.4 : 2.8;
    }
    return token.kind == Token::Kind::Keyword ? 4.6 : 4.2;
}

void replaceToken(Site& site, int index) {
    const Source& code = site.code;
    const Token& token = code[index];
    for (const Confusion& confusion : singleConfusions) {
        if (token.is(confusion.typed)) {
            site.propose(confusion.cost, {site.replace(index, confusion.meant)});
        }
    }
    const QByteArray pair = token.bytes() + code[index + 1].bytes();
    for (const Confusion& confusion : doubleConfusions) {
        if (QByteArrayView(confusion.typed) == pair) {
            site.propose(confusion.cost, {site.replace({index, index + 1}, confusion.meant)});
        }
    }
    if (!code[index + 1].startsLine && hasGapAfter(code, index) &&
        Source(pair, code.dialect()).size() == 1) {
        // As in `> =` and `re turn`; or a name with a blank in it.
        const bool isKnown = !token.isWord() || !site.declared.named(pair.constData()).empty() ||
                             kindOfWord(pair.constData(), code.dialect()) != Token::Kind::Name;
        site.propose(isKnown ? 0.9 : 2.6, {site.replace({index, index + 1}, pair)});
    }
    const std::vector<const Declaration*> declarations = site.declared.named(token.text);
    const bool isInUse = std::ranges::any_of(declarations, [&site](const Declaration* each) {
        return !each->isType() && !site.declared.usesOf(*each).empty();
    });
    if (token.isName() && !isInUse && headersDeclaring(token.bytes(), code.dialect()).isEmpty()) {
        for (const auto& [distance, keyword] :
             nearMisses(token.bytes(), everydayKeywords(code.dialect()), 3)) {
            site.propose(0.6 + 1.5 * distance, {site.replace(index, keyword)});
        }
    }
}

void swapWithNext(Site& site, int index) {
    const Token& one = site.code[index];
    const Token& other = site.code[index + 1];
    const bool arePunctuators =
        one.kind == Token::Kind::Punctuator && other.kind == Token::Kind::Punctuator;
    if (!other.startsLine && !one.is(other.text)) {
        site.propose(arePunctuators ? 1.7 : 2.6,
                     {site.replace(index, other.bytes()), site.replace(index + 1, one.bytes())},
                     QString("swap %1 and %2").arg(inQuotes(one.bytes()), inQuotes(other.bytes())));
    }
}

} // namespace

void proposeTokenEdits(Site& site, Span window) {
    for (int index = window.first; index <= window.last; ++index) {
        insertSemicolon(site, index);
        insertBrackets(site, index);
        insertOperators(site, index);
        insertOperands(site, index);
        site.propose(costOfDeleting(site.code, index), {site.erase(index)});
        replaceToken(site, index);
        swapWithNext(site, index);
    }
}

} // namespace gccai
