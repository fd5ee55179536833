#pragma once

// What the standard headers declare, as far as small programs use it.

#include "core/syntax/token.h"

#include <QByteArrayList>

namespace gccai {

QByteArrayList libraryHeaders(Dialect dialect);
QByteArrayList libraryNames(Dialect dialect);

/// The headers that declare `name`, the usual one first.
QByteArrayList headersDeclaring(const QByteArray& name, Dialect dialect);

bool isInNamespaceStd(const QByteArray& name);

/// Whether the function returns `double`, as those of math.h do.
bool isMathFunction(const QByteArray& name);

} // namespace gccai
