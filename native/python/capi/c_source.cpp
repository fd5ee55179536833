#include "native/python/capi/c_source.h"

#include <QLocale>

#include <cmath>

namespace gccai::python::capi {

void CSource::add(const QString& line) {
    constexpr int deepestIndentation = 16;
    level_ -= line.startsWith('}') ? 1 : 0;
    const bool isComment = line.startsWith("//");
    const bool isLabel = !isComment && line.endsWith(":;");
    const int indentation = line.isEmpty() ? 0 : level_ - (isLabel ? 1 : 0);
    addVerbatim(QByteArray(4 * std::clamp(indentation, 0, deepestIndentation), ' ') +
                line.toUtf8());
    level_ += !isComment && line.endsWith('{') ? 1 : 0;
}

void CSource::add(const CSource& other) {
    text_ += other.text_;
    origins_.insert(origins_.end(), other.origins_.begin(), other.origins_.end());
}

void CSource::addVerbatim(const QByteArray& line) {
    text_ += line + '\n';
    origins_.push_back(origin);
}

QString CNames::make(const QString& hint) {
    constexpr qsizetype longest = 60;
    QString stem;
    for (const QChar letter : hint.left(longest)) {
        const bool isPlain = letter.unicode() < 0x80 && letter.isLetterOrNumber();
        if (isPlain || letter == '_' || letter == '.') {
            stem += isPlain ? letter : '_';
        } else if (letter.unicode() >= 0x80) {
            stem += 'u' + QString::number(letter.unicode(), 16);
        }
    }
    QString name = stem;
    while (uses_.contains(name)) {
        name = stem + '_' + QString::number(++uses_[stem]);
    }
    uses_[name] = 1;
    return name;
}

QString cCall(const QString& function, const QStringList& arguments) {
    return function + '(' + arguments.join(", ") + ')';
}

QString cString(const QByteArray& bytes) {
    QString literal = "\"";
    for (const char byte : bytes) {
        if (byte == '"' || byte == '\\' || (byte == '?' && literal.endsWith('?'))) {
            literal += QString('\\') + byte;
        } else if (byte == '\n') {
            literal += "\\n";
        } else if (byte >= ' ' && byte <= '~') {
            literal += byte;
        } else {
            literal += QString("\\%1").arg(uint(uchar(byte)), 3, 8, QChar('0'));
        }
    }
    return literal + '"';
}

QString cDouble(double number) {
    if (std::isinf(number)) {
        return number < 0 ? "-__builtin_inf()" : "__builtin_inf()";
    }
    const QString digits = QString::number(std::abs(number), 'g', QLocale::FloatingPointShortest);
    const bool looksWhole = !digits.contains('.') && !digits.contains('e');
    return (std::signbit(number) ? "-" : "") + digits + (looksWhole ? ".0" : "");
}

// A backslash at its end, also as a trigraph, would make the next line part of the comment.
QString cComment(const QString& text) {
    constexpr qsizetype longest = 90;
    QString comment = "// " + text.trimmed().left(longest).trimmed();
    for (QChar& letter : comment) {
        letter = letter.isPrint() ? letter : QChar(' ');
    }
    comment = comment.trimmed();
    return comment.endsWith('\\') || comment.endsWith("?\?/") ? comment + " ..." : comment;
}

} // namespace gccai::python::capi
