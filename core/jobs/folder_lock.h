#pragma once

// A lock on a folder holds between threads as between processes. It lasts while the descriptor is
// open, so a kill frees it.

#include "core/jobs/descriptor.h"

#include <QString>

namespace gccai {

/// Waits until no one has the folder alone. Where it cannot be locked, this holds nothing.
Descriptor shareFolder(const QString& path);

/// Does not wait. A failure gives a closed descriptor, and sets `errno`: to `EWOULDBLOCK` if
/// someone else holds the folder.
Descriptor tryToHaveFolderAlone(const QString& path);

} // namespace gccai
