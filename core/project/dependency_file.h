#pragma once

#include <QStringList>

namespace gccai {

/// The prerequisites in a make rule that GCC wrote for `-M` or `-MD`, as absolute paths.
QStringList parseDependencyRule(const QByteArray& rule, const QString& directory);

} // namespace gccai
