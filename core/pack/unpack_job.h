#pragma once

#include "core/pack/unpacked_folder.h"

namespace gccai::pack {

/// Checks the pack, and lays it out in `folder` with its paths relocated. The folder must be empty
/// or new, and is left so by a failure. It runs nothing, and writes nowhere else.
///
/// Without a `folder` it goes among the user's data, where an untouched copy is used again.
Outcome<UnpackedFolder> unpackRun(const QString& pack, const QString& folder, JobContext& job);

} // namespace gccai::pack
