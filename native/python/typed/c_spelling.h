#pragma once

#include "native/python/library/library.h"
#include "native/python/syntax/c_literals.h"

namespace gccai::python {

/// Hands out C identifiers that resemble Python's names, each once. None starts or ends with `_`.
class Identifiers {
public:
    QString make(const QString& wish);

private:
    QSet<QString> taken_;
    QHash<QString, int> lastNumbers_;
};

QString cType(Held held);
QString cOperator(Operator op); ///< The runtime's constant for one that is binary, or compares.
QString cIf(const QString& condition);
QString cArray(const QStringList& values); ///< A `Value[]`, or NULL.

} // namespace gccai::python
