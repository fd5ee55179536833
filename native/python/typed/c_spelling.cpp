#include "native/python/typed/c_spelling.h"

#include <QRegularExpression>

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

QString cArray(const QStringList& values) {
    return values.isEmpty() ? "NULL" : "(Value[]){" + values.join(", ") + '}';
}

} // namespace gccai::python
