#pragma once

#include <QByteArray>
#include <QString>

namespace gccai {

/// Builds an RFC 4180 table in UTF-8.
class CsvWriter {
public:
    /// Text that a spreadsheet would take for a formula gets a leading apostrophe.
    void text(const QString& cell);
    void number(double cell);
    void endRow();

    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }

private:
    void append(const QByteArray& cell);

    QByteArray bytes_;
    bool rowStarted_ = false;
};

} // namespace gccai
