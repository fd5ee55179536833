#pragma once

#include "core/jobs/outcome.h"

#include <QByteArray>

namespace gccai {

/// What can be told of a program without running it: that its header declares this system and
/// processor, and for macOS that each page has the hash in its signature.
Outcome<> checkImage(const QByteArray& image, const QString& triple);

} // namespace gccai
