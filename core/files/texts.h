#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace gccai {

/// The bytes of files, by their absolute paths with links resolved.
using Texts = QMap<QString, QByteArray>;

} // namespace gccai
