#pragma once

#include <QSet>
#include <QStringList>

namespace gccai {

/// Lines up the rows' cells in columns. The columns in `rightAligned` hold numbers.
QByteArray textTable(const QList<QStringList>& rows, const QSet<qsizetype>& rightAligned = {});

} // namespace gccai
