#pragma once

#include <QLocale>
#include <QStringList>

namespace gccai {

/// "12,345".
inline QString groupedDigits(qint64 number) {
    return QLocale(QLocale::English).toString(number);
}

/// "1 file", "1,200 files". For nouns whose plural adds an s.
inline QString counted(qsizetype count, const QString& noun) {
    return groupedDigits(count) + ' ' + noun + (count == 1 ? "" : "s");
}

/// "312 bytes", "1.4 MiB".
inline QString readableSize(qint64 bytes) {
    return QLocale(QLocale::English).formattedDataSize(bytes, 1);
}

/// With each character that could hide, redraw or reorder what stands around it spelt out, as C
/// would have it. A line feed is one, so that nobody's words can pose as a line of ours.
QString printable(const QString& line);

/// The lines, each made printable.
QString printableLines(QStringList lines);

/// As `printable`, but line feeds and tabs stay.
QString printableText(const QString& text);

/// The start of `bytes` as a C string literal, safe to show anywhere.
QString quotedBytes(const QByteArray& bytes, qsizetype most);

/// What the inside of a C string literal stands for, as GCC and GDB write them.
QByteArray unescapedBytes(QByteArrayView escaped);

/// "SUBJECT differs on line 3: it has "x", and STANDARD has "y"".
QString describeDifference(const QString& subject, const QString& standard,
                           const QByteArray& expected, const QByteArray& actual);

} // namespace gccai
