#include "core/syntax/structure.h"

#include <QByteArrayList>

namespace gccai {
namespace {

constexpr int nestingLimit = 200;

int closerOrEnd(const Source& source, int opener) {
    return source.partner(opener) == Source::none ? source.size() - 1 : source.partner(opener);
}

bool opensFunctionBody(const Source& source, int index) {
    int before = index - 1;
    while (source[before].isAny({"const", "noexcept", "override", "final"})) {
        --before;
    }
    return source[index].is("{") && source[before].is(")");
}

bool endsTopLevel(const Source& source, int index) {
    return source.enclosing(index) == Source::none &&
           (source[index].is(";") || (source[index].is("}") && !source[index + 1].isOneOf(";,") &&
                                      (opensFunctionBody(source, source.partner(index)) ||
                                       source[index + 1].isSpecifier())));
}

int endOfStatement(const Source& source, int first, int depth) {
    if (depth > nestingLimit || source[first].is("{")) {
        return closerOrEnd(source, first);
    }
    if (source[first].is("do")) {
        first = endOfStatement(source, first + 1, depth + 1) + 2;
    } else if (opensCondition(source, first + 1)) {
        const int last = endOfStatement(source, source.after(first + 1), depth + 1);
        const bool hasElse = source[first].is("if") && source[last + 1].is("else");
        return hasElse ? endOfStatement(source, last + 2, depth + 1) : last;
    }
    while (first < source.size() && !source[first].isOneOf(";}")) {
        first = source.after(first);
    }
    return source[first].is(";") ? first : std::min(first, source.size()) - 1;
}

} // namespace

bool opensCondition(const Source& source, int index) {
    return source[index].is("(") && source[index - 1].kind == Token::Kind::Keyword &&
           source[index - 1].isAny({"if", "while", "for", "switch"});
}

bool endsHeader(const Source& source, int index) {
    if (!source[index].is(")")) {
        return source[index].isAny({"else", "do"});
    }
    const int opener = source.partner(index);
    const bool endsDoLoop = source[opener - 1].is("while") && source[opener - 2].is("}") &&
                            source[source.partner(opener - 2) - 1].is("do");
    return opensCondition(source, opener) && !endsDoLoop;
}

bool opensBlock(const Source& source, int index) {
    for (int depth = 0; source[index].is("{") && depth < nestingLimit; ++depth) {
        const Token& before = source[index - 1];
        if (!before.is("{")) {
            return !before.isOneOf("=,(]") && !before.isAny({"return", "enum"}) &&
                   !source[index - 2].is("enum");
        }
        --index;
    }
    return false;
}

int statementEnd(const Source& source, int first) {
    return endOfStatement(source, first, 0);
}

Span simpleStatementAt(const Source& source, int index) {
    while (source.enclosing(index) != Source::none &&
           !opensBlock(source, source.enclosing(index))) {
        index = source.enclosing(index);
    }
    int first = index;
    while (first > 0 && !source[first - 1].isOneOf(";:") && !endsHeader(source, first - 1) &&
           !opensBlock(source, first - 1) && !opensBlock(source, source.partner(first - 1))) {
        const int opener = source.partner(first - 1);
        first = opener == Source::none ? first - 1 : std::min(opener, first - 1);
    }
    int last = index;
    while (last < source.size() - 1 && !source[last].is(";") && !source[last + 1].is("}") &&
           !opensBlock(source, last + 1) && !endsHeader(source, last)) {
        last = std::max(last + 1, source.partner(last));
    }
    return {first, last};
}

Span operandEndingAt(const Source& source, int last) {
    int first = last;
    while (true) {
        if (source[first].isOneOf(")]") && source.partner(first) != Source::none) {
            first = source.partner(first);
            if (!source[first - 1].isName() && !source[first - 1].is("]")) {
                return {first, last};
            }
            --first;
        } else if (source[first - 1].isAny({".", "->"})) {
            first -= 2;
        } else {
            return {first, last};
        }
    }
}

Span operandStartingAt(const Source& source, int first) {
    int next = source.after(source[first].isOneOf("-+*&!") ? first + 1 : first);
    while (source[next].isOneOf("([") || source[next].isAny({".", "->"})) {
        next = source[next].isOpener() ? source.after(next) : next + 2;
    }
    return {first, next - 1};
}

std::vector<Span> itemsIn(const Source& source, int opener) {
    std::vector<Span> items;
    const int closer = source.partner(opener);
    int first = opener + 1;
    for (int index = first; index <= closer && first < closer; index = source.after(index)) {
        if (index == closer || source[index].is(",")) {
            items.push_back({first, index - 1});
            first = index + 1;
        }
    }
    return items;
}

Span functionBodyAt(const Source& source, int index) {
    Span body;
    for (int opener = source.enclosing(index); opener != Source::none;
         opener = source.enclosing(opener)) {
        if (opensFunctionBody(source, opener)) {
            body = {opener, closerOrEnd(source, opener)};
        }
    }
    return body;
}

Span topLevelAt(const Source& source, int index) {
    index = std::clamp(index, 0, std::max(0, source.size() - 1));
    Span span{index, index};
    while (span.first > 0 && !endsTopLevel(source, span.first - 1)) {
        --span.first;
    }
    while (span.last < source.size() - 1 && !endsTopLevel(source, span.last)) {
        ++span.last;
    }
    return span;
}

QByteArrayList loopCountersAt(const Source& source, int index) {
    QByteArrayList counters;
    const Span body = functionBodyAt(source, index);
    for (int loop = index; body.holds(loop); --loop) {
        if (source[loop].is("for") && statementEnd(source, loop) >= index) {
            const int name = source[loop + 2].isSpecifier() ? loop + 3 : loop + 2;
            if (source[name].isName()) {
                counters.append(source[name].bytes());
            }
        }
    }
    return counters;
}

} // namespace gccai
