#include "core/files/csv.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace gccai {

void CsvWriter::text(const QString& cell) {
    QByteArray bytes = cell.toUtf8();
    if (!cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front())) {
        bytes.prepend('\'');
    }
    const bool needsQuotes = std::any_of(bytes.cbegin(), bytes.cend(), [](char byte) {
        return byte == ',' || byte == '"' || byte == '\n' || byte == '\r';
    });
    append(needsQuotes ? '"' + bytes.replace('"', "\"\"") + '"' : bytes);
}

void CsvWriter::number(double cell) {
    append(QByteArray::number(cell, 'f', QLocale::FloatingPointShortest));
}

void CsvWriter::endRow() {
    bytes_ += "\r\n";
    rowStarted_ = false;
}

void CsvWriter::append(const QByteArray& cell) {
    if (std::exchange(rowStarted_, true)) {
        bytes_ += ',';
    }
    bytes_ += cell;
}

} // namespace gccai
