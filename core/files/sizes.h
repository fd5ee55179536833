#pragma once

#include <QLocale>

namespace gccai {

/// "312 bytes", "1.4 MiB".
inline QString readableSize(qint64 bytes) {
    return QLocale(QLocale::English).formattedDataSize(bytes, 1);
}

} // namespace gccai
