#include "app/cli/text_table.h"

namespace gccai {
namespace {

/// One long C++ signature runs over its column, and does not widen it for every row.
constexpr qsizetype widestColumn = 60;

} // namespace

QByteArray textTable(const QList<QStringList>& rows, const QSet<qsizetype>& rightAligned) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::clamp(row[column].size(), widths[column], widestColumn);
        }
    }
    QByteArray table;
    for (const QStringList& row : rows) {
        QStringList cells = row;
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (rightAligned.contains(column)) {
                cells[column] = row[column].rightJustified(widths[column]);
            } else if (column + 1 < row.size()) {
                cells[column] = row[column].leftJustified(widths[column]);
            }
        }
        table += cells.join("  ").toUtf8() + '\n';
    }
    return table;
}

} // namespace gccai
