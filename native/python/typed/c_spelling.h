#pragma once

#include "native/python/library/library.h"

namespace gccai::python {

/// Hands out C identifiers that resemble Python's names, each once. None starts or ends with `_`.
class Identifiers {
public:
    QString make(const QString& wish);

private:
    QSet<QString> taken_;
    QHash<QString, int> lastNumbers_;
};

QByteArray utf8Of(const std::u32string& text); ///< A lone surrogate is encoded like any other.
QString cString(const QByteArray& bytes);
QString cString(const QString& text);
QString cDouble(double number);
QString cComment(const QString& text);
QString cType(Held held);
QString cOperator(Operator op); ///< The runtime's constant for one that is binary, or compares.
QString cIf(const QString& condition);
QString cCall(const QString& function, const QStringList& arguments);
QString cArray(const QStringList& values); ///< A `Value[]`, or NULL.

} // namespace gccai::python
