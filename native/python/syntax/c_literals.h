#pragma once

// How both back ends spell a program's text and numbers in C.

#include <QStringList>

#include <string_view>

namespace gccai::python {

/// As `function(a, b)`.
QString cCall(const QString& function, const QStringList& arguments = {});
/// Unlike Qt's, it keeps surrogates and byte-order marks as they are.
QByteArray utf8Of(std::u32string_view text);

QString cString(const QByteArray& bytes);
QString cString(const QString& text);
QString cDouble(double number);
QString cComment(const QString& text);

} // namespace gccai::python
