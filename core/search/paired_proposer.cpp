#include "core/search/proposers.h"

namespace gccai {
namespace {

/// `if x > 0 {`, `if (a) && (b)`, `printf "a";`
void wrapInParentheses(Site& site, int index) {
    const Source& code = site.code;
    const bool isCondition = code[index].isAny({"if", "while", "switch", "for"});
    const bool isCall = code[index].isName() && !code[index + 1].is("(") &&
                        code[index + 1].kind != Token::Kind::Punctuator && code[index].startsLine;
    if (!isCondition && !isCall) {
        return;
    }
    const int lineEnd = code.lastOnLine(code.after(index + 1) - 1);
    for (int last = index + 1; last <= lineEnd; ++last) {
        const bool mayEnd = code[last + 1].isOneOf("{;") || code[last + 1].startsLine ||
                            (code[last].endsOperand() && code[last + 1].isWord());
        if (mayEnd && !code[last].isOneOf("{;")) {
            site.propose(isCondition ? 1.3 : 1.8,
                         {site.before(index + 1, "("), site.after(last, ")")},
                         "put parentheses around " + inQuotes(code.text(index + 1, last)));
        }
    }
}

/// `a(i)` for `a[i]`, `(1, 2)` for `{1, 2}`
void exchangeBrackets(Site& site, int opener) {
    const int closer = site.code.partner(opener);
    if (closer < opener || (opensBlock(site.code, opener) && site.code[opener + 1].startsLine)) {
        return;
    }
    for (const char* pair : {"()", "[]", "{}"}) {
        if (site.code[opener].text.front() != pair[0]) {
            site.propose(1.7,
                         {site.replace(opener, {1, pair[0]}), site.replace(closer, {1, pair[1]})});
        }
    }
    if (closer == opener + 1) {
        site.propose(2.0, {site.erase({opener, closer})});
    } else {
        site.propose(3.0, {site.erase(opener), site.erase(closer)});
    }
}

/// `printf("%d"), x;`, `pow(a), 2`
void moveCloser(Site& site, int closer) {
    const Source& code = site.code;
    const int opener = code.partner(closer);
    if (!code[closer].isOneOf(")]") || opener == Source::none) {
        return;
    }
    for (int index = opener + 1; index <= std::min(code.lastOnLine(closer), closer + 24); ++index) {
        if (code[index].endsOperand() && std::abs(index - closer) > 1 &&
            code[index + 1].kind == Token::Kind::Punctuator && !code[index + 1].isOpener()) {
            site.propose(2.3, {site.erase(closer), site.after(index, code[closer].bytes())},
                         "move " + inQuotes(code[closer].bytes()));
        }
    }
}

/// `for (i = 0, i < n, i++)`, `for (i = 0: i < n: i++)`
void separateClauses(Site& site, int opener) {
    const Source& code = site.code;
    std::vector<int> separators;
    for (int index = opener + 1; index < code.partner(opener); index = code.after(index)) {
        if (code[index].isOneOf(",:.")) {
            separators.push_back(index);
        }
    }
    for (const int first : separators) {
        for (const int second : separators) {
            if (first < second) {
                site.propose(1.4, {site.replace(first, ";"), site.replace(second, ";")},
                             "separate the loop's clauses with ‘;’");
            }
        }
    }
}

/// The same slip all through one statement: `cout >> a >> b`, `f(int a; int b; int c)`.
void replaceAll(Site& site, Span line) {
    for (const auto& [typed, meant] : {std::pair("<<", ">>"),
                                       {">>", "<<"},
                                       {"<", "<<"},
                                       {">", ">>"},
                                       {"=", "=="},
                                       {".", "->"},
                                       {"->", "."}}) {
        ByteEdits edits;
        for (int index = line.first; index <= line.last; ++index) {
            if (site.code[index].is(typed)) {
                edits.push_back(site.replace(index, meant));
            }
        }
        const bool isShift = std::string_view(typed).size() == 2 && typed[0] == typed[1];
        if (edits.size() > 1 || isShift) {
            site.propose(isShift ? 1.2 : 2.0, edits);
        }
    }
}

/// `if (x > 0 && < 10)`, `if (x == 1 || == 2)`
void repeatOperand(Site& site, int index) {
    const Source& code = site.code;
    if (!code[index].isAny({"&&", "||"}) || !code[index + 1].isComparison()) {
        return;
    }
    for (int earlier = index - 1; earlier > code.enclosing(index) && earlier > 0; --earlier) {
        if (code[earlier].isComparison()) {
            const Span operand = operandEndingAt(code, earlier - 1);
            return site.propose(
                1.2, {site.before(index + 1, code.text(operand.first, operand.last) + ' ')});
        }
    }
}

/// `a ** b`, as other languages write it.
void writePower(Site& site, int index) {
    const Source& code = site.code;
    if (code[index].is("*") && code[index + 1].is("*") && code[index - 1].endsOperand()) {
        const Span base = operandEndingAt(code, index - 1);
        const Span exponent = operandStartingAt(code, index + 2);
        // Before a number, it is likelier a power than a key that bounced.
        proposePower(site, code[index + 2].kind == Token::Kind::Number ? 0.8 : 1.3, base, exponent);
    }
}

/// `case 1, 5:`
void repeatCase(Site& site, int index) {
    const Source& code = site.code;
    ByteEdits edits;
    int value = index + 1;
    for (; code[index].is("case") && code[value + 1].is(","); value += 2) {
        edits.push_back({code[value].end(), code[value + 2].begin, ": case "});
    }
    if (!edits.empty() && code[value + 1].is(":")) {
        site.propose(0.9, edits, "give each value its own ‘case’");
    }
}

/// `for (i = 0; i < n)`, whose body does not move the counter either.
void addStep(Site& site, int opener) {
    const Source& code = site.code;
    const int closer = code.partner(opener);
    std::vector<int> semicolons;
    for (int index = opener + 1; index < closer; index = code.after(index)) {
        if (code[index].is(";")) {
            semicolons.push_back(index);
        }
    }
    const int counter = semicolons.size() == 1 ? semicolons.front() + 1 : closer;
    if (!code[counter].isName() || !code[counter + 1].isAny({"<", "<=", ">", ">="})) {
        return;
    }
    const int loopEnd = statementEnd(code, closer + 1);
    for (int index = counter + 1; index <= loopEnd; ++index) {
        const bool movesIt = code[index - 1].isAny({"++", "--"}) ||
                             code[index + 1].isAny({"++", "--"}) || code[index + 1].isAssignment();
        if (code[index].is(code[counter].text) && movesIt) {
            return;
        }
    }
    const char* step = code[counter + 1].isAny({"<", "<="}) ? "++" : "--";
    site.propose(1.2, {site.after(closer - 1, "; " + code[counter].bytes() + step)});
}

} // namespace

void proposePairedEdits(Site& site, Span window) {
    const Source& code = site.code;
    for (int index = window.first; index <= window.last; ++index) {
        wrapInParentheses(site, index);
        exchangeBrackets(site, index);
        moveCloser(site, index);
        repeatOperand(site, index);
        writePower(site, index);
        repeatCase(site, index);
        if (code[index].is("for")) {
            separateClauses(site, index + 1);
            addStep(site, index + 1);
        }
        if (code[index].is("[") && code[index + 1].is("]") && code[index - 1].isSpecifier() &&
            code[index + 2].isName()) {
            site.propose(1.2, {site.erase({index, index + 1}), site.after(index + 2, "[]")},
                         "put ‘[]’ after the name");
        }
    }
    replaceAll(site, {code.firstOnLine(site.token), code.lastOnLine(site.token)});
}

} // namespace gccai
