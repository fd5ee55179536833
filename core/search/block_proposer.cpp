// GCC notices a lost brace far from where it was lost. So every plausible place is proposed, and
// the ranking prefers the one after which the indentation makes most sense.

#include "core/search/proposers.h"

namespace gccai {
namespace {

constexpr int mostTokensSearched = 6000;

/// The `{` that a `}` before this token would close.
int openBlockBefore(const Source& code, int index) {
    if (code[index].is("}") && code.partner(index) != Source::none) {
        return code.partner(index);
    }
    if (index < code.size()) {
        return code.enclosing(index);
    }
    return code[index - 1].is("{") ? index - 1 : code.enclosing(index - 1);
}

/// The first token of the line on which the header of this `{` starts.
int headerOf(const Source& code, int brace) {
    const bool followsCondition = !code[brace].startsLine && code[brace - 1].is(")") &&
                                  code.partner(brace - 1) != Source::none;
    return followsCondition ? code.partner(brace - 1) : brace;
}

void closeBlock(Site& site, int last) {
    const Source& code = site.code;
    const Token& next = code[last + 1];
    const int opener = openBlockBefore(code, last + 1);
    const bool endsFile = code[last].is("{") && next.kind == Token::Kind::End;
    if (!(code[last].isOneOf(";}") || endsFile) || !code[opener].is("{")) {
        return;
    }
    const int header = headerOf(code, opener);
    if (next.is("else") && code[last].is(";") && next.indent <= code[header].indent) {
        site.propose(1.25, {site.before(last + 1, "} ")});
    }
    if (next.kind == Token::Kind::End || next.startsLine || next.isAny({"else", "while", "}"})) {
        const bool leavesGap = next.line > code[last].line + 1 || next.kind == Token::Kind::End;
        const bool outdents = next.indent <= code[header].indent;
        site.propose(1.3 + (leavesGap ? 0 : 0.15) + (outdents ? 0 : 0.5),
                     {site.lineAfter(last, "}", header)});
    }
}

bool mayOpenBlock(const Source& code, int index) {
    const bool namesTag = code[index].isAny({"struct", "union", "enum"}) ||
                          code[index - 1].isAny({"struct", "union", "enum", "class"});
    const bool endsSignature =
        code[index].is(")") && code[index + 1].startsLine && code[code.partner(index) - 1].isName();
    return !code[index + 1].isOneOf("{;") &&
           (endsHeader(code, index) || endsSignature || code[index].isAny({"const", "try"}) ||
            (namesTag && code[index + 1].startsLine));
}

void openBlock(Site& site, int index) {
    const Source& code = site.code;
    if (mayOpenBlock(code, index) && !(code[index].is("else") && code[index + 1].is("if"))) {
        site.propose(1.35, {site.after(index, " {")});
    }
}

/// Several statements are indented under a header that governs only the first.
void braceIndentedBody(Site& site, int index) {
    const Source& code = site.code;
    if (!endsHeader(code, index) || code[index + 1].isOneOf("{;")) {
        return;
    }
    const int header = code[index].is(")") ? code.partner(index) : index;
    const int governed = statementEnd(code, index + 1);
    int last = governed;
    while (last + 1 < code.size() && !code[last + 1].isAny({"}", "else"}) &&
           (!code[last + 1].startsLine || code[last + 1].indent > code[header].indent)) {
        last = std::max(last + 1, statementEnd(code, last + 1));
    }
    const auto brace = [&](double cost, int end) {
        site.propose(cost, {site.after(index, " {"), site.lineAfter(end, "}", header)},
                     QString("put braces around lines %1 to %2")
                         .arg(code[index + 1].line)
                         .arg(code[end].line));
    };
    if (last > governed) {
        brace(1.4, last);
    } else if (code[header - 1].is("if") && code[statementEnd(code, governed + 1) + 1].is("else")) {
        brace(2.4, statementEnd(code, governed + 1));
    }
}

} // namespace

void proposeBlockEdits(Site& site) {
    const Source& code = site.code;
    const bool isMisplaced = site.says({"without a previous", "not within", "before 'else'"});
    if (code.braceSurplus() == 0 && !isMisplaced && !site.says({"expected", "not allowed here"})) {
        return;
    }
    // An extra `}` ends its function early, and the error is then in what follows.
    const Span around = topLevelAt(code, site.token);
    int first = around.first;
    while (code.braceSurplus() < 0 && first > 0 && functionBodyAt(code, first).isEmpty()) {
        --first;
    }
    first = std::max(topLevelAt(code, first).first, site.token - mostTokensSearched);
    const int last = std::min(around.last, site.token + (code.braceSurplus() == 0 ? 0 : 200));
    for (int index = first; index <= last; ++index) {
        if (code.braceSurplus() > 0 || isMisplaced) {
            closeBlock(site, index);
        }
        if (code.braceSurplus() < 0 || isMisplaced) {
            openBlock(site, index);
        }
        if (code[index].is(code.braceSurplus() > 0 ? "{" : "}") && code.braceSurplus() != 0) {
            site.propose(code[index].is("{") ? 1.9 : 1.45, {site.erase(index)});
        }
        if (code[index].is("{") && code.braceSurplus() > 1) {
            site.propose(1.7, {site.replace(index, "}")});
        }
        if (isMisplaced) {
            braceIndentedBody(site, index);
        }
        if (isMisplaced && code[index].is(";") &&
            (endsHeader(code, index - 1) || code[index - 1].isOneOf("};"))) {
            site.propose(1.0, {site.erase(index)});
        }
    }
    if (site.says({"break statement not within"})) {
        site.propose(5.0, {site.replace(site.token, "return 0")});
    }
}

} // namespace gccai
