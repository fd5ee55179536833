#include "core/search/site.h"

#include <QRegularExpression>

namespace gccai {
namespace {

bool isWordByte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_';
}

} // namespace

Site::Site(const QByteArray& bytes, Dialect dialect, Diagnostic diagnostic)
    : code(bytes, dialect), lines(bytes), declared(code), error(std::move(diagnostic)),
      place(lines.placeOf(error.line, error.column)), token(code.tokenAt(place)),
      message_(QString(error.message).replace(u'‘', '\'').replace(u'’', '\'')) {
    static const QRegularExpression quotation("['\"]([^'\"]+)['\"]");
    for (const QRegularExpressionMatch& match : quotation.globalMatch(message_)) {
        quoted_.append(match.captured(1).toUtf8());
    }
}

bool Site::says(std::initializer_list<const char*> phrases) const {
    return std::ranges::any_of(
        phrases, [this](const char* phrase) { return message_.contains(QLatin1String(phrase)); });
}

int Site::find(const QByteArray& text) const {
    const Span line{code.firstOnLine(token), code.lastOnLine(token)};
    for (int distance = 0; distance <= line.last - line.first; ++distance) {
        for (const int index : {token + distance, token - distance}) {
            if (line.holds(index) && code[index].bytes() == text) {
                return index;
            }
        }
    }
    return Source::none;
}

void Site::propose(double cost, ByteEdits edits, const QString& reason) {
    if (!edits.empty()) {
        proposals_.push_back({std::move(edits), cost, reason, kind_});
    }
}

ByteEdit Site::after(int index, const QByteArray& text) const {
    return {code[index].end(), code[index].end(), text};
}

ByteEdit Site::before(int index, const QByteArray& text) const {
    return {code[index].begin, code[index].begin, text};
}

ByteEdit Site::replace(Span span, const QByteArray& text) const {
    return {code[span.first].begin, code[span.last].end(), text};
}

ByteEdit Site::replace(int index, const QByteArray& text) const {
    return replace({index, index}, text);
}

ByteEdit Site::erase(Span span) const {
    ByteEdit edit = replace(span, {});
    const QByteArray& bytes = code.bytes();
    const int firstLine = code[span.first].line;
    const int lastLine = lines.lineOf(edit.end);
    const bool endsLine = bytes.mid(edit.end, lines.end(lastLine) - edit.end).trimmed().isEmpty();
    const bool startsLine =
        edit.begin == lines.start(firstLine) + lines.indentation(firstLine).size();
    if (startsLine && endsLine) {
        return {lines.start(firstLine), lines.start(lastLine + 1), {}};
    }
    const char previous = edit.begin > 0 ? bytes[edit.begin - 1] : ' ';
    const char next = bytes.constData()[edit.end];
    if (next == ' ' && (previous == ' ' || previous == '(' || startsLine)) {
        ++edit.end;
    } else if (previous == ' ' && !startsLine && (endsLine || next == ';' || next == ')')) {
        --edit.begin;
    } else if (isWordByte(previous) && isWordByte(next)) {
        edit.text = " ";
    }
    return edit;
}

ByteEdit Site::eraseLine(int line) const {
    return {lines.start(line), lines.start(line + 1), {}};
}

ByteEdit Site::lineAfter(int index, const QByteArray& text, int like) const {
    const int line = code[index].line;
    const QByteArray rest =
        code.bytes().mid(code[index].end(), lines.end(line) - code[index].end());
    if (!code[index + 1].startsLine || rest.count("/*") > rest.count("*/")) {
        return after(index, ' ' + text);
    }
    return {lines.end(line), lines.end(line),
            lines.withEndingsOf(line, '\n' + lines.indentation(code[like].line) + text)};
}

ByteEdit Site::lineBefore(int index, const QByteArray& text) const {
    const int line = code[index].line;
    return before(index, code[index].startsLine
                             ? lines.withEndingsOf(line, text + '\n' + lines.indentation(line))
                             : text + ' ');
}

ByteEdit Site::lineAtTop(const QByteArray& text) const {
    int line = 1;
    int conditionals = 0;
    for (const Token& directive : code.directives()) {
        const std::vector<Token> words = wordsOf(directive, code);
        if (directive.begin > std::min(place, code[0].begin) || words.empty()) {
            break;
        }
        conditionals += words[0].text.starts_with("if") ? 1 : (words[0].is("endif") ? -1 : 0);
        const bool opensComment =
            lines.text(directive.line).count("/*") > lines.text(directive.line).count("*/");
        if (words[0].is("include") && conditionals == 0 && !opensComment) {
            line = directive.line + 1;
        }
    }
    return {lines.start(line), lines.start(line), lines.withEndingsOf(line, text + '\n')};
}

ByteEdits Site::include(const QByteArray& header) const {
    for (const Token& directive : code.directives()) {
        if (directive.begin < place && directive.bytes().contains('<' + header + '>')) {
            return {};
        }
    }
    return {lineAtTop("#include <" + header + '>')};
}

ByteEdits operator+(ByteEdits edits, const ByteEdits& more) {
    edits.insert(edits.end(), more.begin(), more.end());
    return edits;
}

QString inQuotes(const QByteArray& code) {
    const QString text = QString::fromUtf8(code).simplified();
    return u'‘' + (text.size() > 50 ? text.left(49) + u'…' : text) + u'’';
}

} // namespace gccai
