#pragma once

// How both back ends spell a program's text and numbers in C.

#include <QStringList>

namespace gccai::python {

/// As `function(a, b)`.
QString cCall(const QString& function, const QStringList& arguments = {});
QString cString(const QByteArray& bytes);
QString cString(const QString& text);
QString cDouble(double number);
QString cComment(const QString& text);

} // namespace gccai::python
