#pragma once

#include <QLocale>
#include <QString>

namespace gccai {

/// "1 file", "1,200 files". For nouns whose plural adds an s.
inline QString counted(qsizetype count, const QString& noun) {
    return QLocale(QLocale::English).toString(count) + ' ' + noun + (count == 1 ? "" : "s");
}

/// The start of `bytes` as a C string literal, safe to show anywhere.
QString quotedBytes(const QByteArray& bytes, qsizetype most);

/// What the inside of a C string literal stands for, as GCC and GDB write them.
QByteArray unescapedBytes(QByteArrayView escaped);

/// "SUBJECT differs on line 3: it has "x", and STANDARD has "y"".
QString describeDifference(const QString& subject, const QString& standard,
                           const QByteArray& expected, const QByteArray& actual);

} // namespace gccai
