#include "native/python/typed/c_spelling.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace gccai::python {

QString Identifiers::make(const QString& wish) {
    static const QRegularExpression separators("[^A-Za-z0-9]+");
    constexpr qsizetype longest = 40;
    QString stem = wish.left(2 * longest)
                       .normalized(QString::NormalizationForm_KD)
                       .replace(separators, " ")
                       .left(longest)
                       .trimmed()
                       .replace(' ', '_');
    if (stem.isEmpty() || stem[0].isDigit()) {
        stem.prepend('v');
    }
    QString name = stem;
    while (taken_.contains(name)) {
        name = stem + '_' + QString::number(++lastNumbers_[stem] + 1);
    }
    taken_.insert(name);
    return name;
}

QByteArray utf8Of(const std::u32string& text) {
    QByteArray bytes;
    for (const char32_t character : text) {
        const int following = character < 0x80      ? 0
                              : character < 0x800   ? 1
                              : character < 0x10000 ? 2
                                                    : 3;
        constexpr int leadingBits[] = {0, 0xc0, 0xe0, 0xf0};
        bytes += char(leadingBits[following] | character >> 6 * following);
        for (int place = following - 1; place >= 0; --place) {
            bytes += char(0x80 | (character >> 6 * place & 0x3f));
        }
    }
    return bytes;
}

QString cString(const QByteArray& bytes) {
    QString literal = "\"";
    for (const char byte : bytes) {
        if (byte == '\n') {
            literal += "\\n";
        } else if (byte == '"' || byte == '\\' || (byte == '?' && literal.endsWith('?'))) {
            literal += QString('\\') + byte;
        } else if (byte >= ' ' && byte <= '~') {
            literal += byte;
        } else {
            literal += QString("\\%1").arg(uchar(byte), 3, 8, QChar('0'));
        }
    }
    return literal + '"';
}

QString cString(const QString& text) {
    return cString(text.toUtf8());
}

QString cDouble(double number) {
    if (std::isinf(number)) {
        return "HUGE_VAL";
    }
    const QString digits = QString::number(number, 'g', QLocale::FloatingPointShortest);
    return digits.contains('.') || digits.contains('e') ? digits : digits + ".0";
}

// A backslash at its end, or a trigraph for one, would take the next line into it.
QString cComment(const QString& text) {
    static const QRegularExpression unsafe(R"([\p{C}\p{Zl}\p{Zp}]|[\\\s]+\z|(?<=\?)\?)");
    constexpr qsizetype longest = 110;
    return "// " + text.trimmed().left(longest).replace(unsafe, " ").trimmed().remove(unsafe);
}

QString cType(Held held) {
    constexpr const char* names[] = {"Value", "double", "bool", "int64_t", "void"};
    return names[int(held)];
}

QString cOperator(Operator op) {
    constexpr const char* names[] = {
        "ADD",          "SUBTRACT", "MULTIPLY",   "MATRIX_MULTIPLY", "DIVIDE",    "FLOOR_DIVIDE",
        "MODULO",       "POWER",    "SHIFT_LEFT", "SHIFT_RIGHT",     "BIT_AND",   "BIT_OR",
        "BIT_XOR",      "LESS",     "LESS_EQUAL", "EQUAL",           "NOT_EQUAL", "GREATER",
        "GREATER_EQUAL"};
    return names[int(op)];
}

// A condition that starts with a parenthesis is all inside it.
QString cIf(const QString& condition) {
    return QString(condition.startsWith('(') ? "if %1" : "if (%1)").arg(condition);
}

QString cCall(const QString& function, const QStringList& arguments) {
    return function + '(' + arguments.join(", ") + ')';
}

QString cArray(const QStringList& values) {
    return values.isEmpty() ? "NULL" : "(Value[]){" + values.join(", ") + '}';
}

} // namespace gccai::python
