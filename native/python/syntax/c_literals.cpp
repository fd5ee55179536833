#include "native/python/syntax/c_literals.h"

#include <QLocale>

#include <cmath>

namespace gccai::python {

QString cCall(const QString& function, const QStringList& arguments) {
    return function + '(' + arguments.join(", ") + ')';
}

QByteArray utf8Of(std::u32string_view text) {
    constexpr char32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    QByteArray bytes;
    for (const char32_t point : text) {
        const int following = int(point >= 0x80) + int(point >= 0x800) + int(point >= 0x10000);
        bytes += char(leads[following] | point >> (6 * following));
        for (int index = following - 1; index >= 0; --index) {
            bytes += char(0x80 | (point >> (6 * index) & 0x3F));
        }
    }
    return bytes;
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

QString cString(const QString& text) {
    return cString(text.toUtf8());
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

} // namespace gccai::python
