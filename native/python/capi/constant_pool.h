#pragma once

#include "native/python/capi/c_source.h"
#include "native/python/syntax/tree.h"

namespace gccai::python::capi {

/// The objects that are made when the program starts. Each function gives the name of a C variable.
class ConstantPool {
public:
    QString string(std::u32string_view text);

    QString string(const QString& text) { return string(text.toStdU32String()); }

    QString strings(const QStringList& texts);

    /// A literal, perhaps negated, or a tuple of such.
    static bool isConstant(const Expression& expression);
    static bool areConstant(const Expressions& items);
    QString constant(const Expression& expression);
    QString tuple(const Expressions& items);
    QString frozenSet(const Expressions& items);

    /// The variables, and the table `constants`.
    void write(CSource& source) const;

private:
    QString add(const QString& hint, const QString& description);
    QString collection(const QString& hint, const char* kind, const QStringList& items);
    QStringList constants(const Expressions& items);
    QString number(const Expression& literal, bool isNegated);

    CNames names_;
    QHash<QString, QString> byDescription_;
    QStringList descriptions_;
};

} // namespace gccai::python::capi
