#pragma once

#include "core/jobs/outcome.h"

namespace gccai {

/// Deletes a file, or a folder with all in it, read-only folders too. It follows no link, whereas
/// `QDir::removeRecursively` may change the permissions of what one leads to.
Outcome<> removeTree(const QString& path);

} // namespace gccai
