#pragma once

#include <QLocale>
#include <QString>

namespace gccai {

/// "1 file", "1,200 files". For nouns whose plural adds an s.
inline QString counted(qsizetype count, const QString& noun) {
    return QLocale(QLocale::English).toString(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace gccai
