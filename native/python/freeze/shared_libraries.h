#pragma once

#include "native/python/freeze/runtime.h"

namespace gccai::freeze {

/// Adds the shared libraries that the bundle's binaries need, directly or not, and those `asked`
/// for by name or path. Returns their names. No binary is changed, except on macOS one that could
/// not load as it is: for a stale signature, or a path into the runtime's old home.
Outcome<QStringList> addSharedLibraries(Contents& contents, const Runtime& runtime,
                                        const QStringList& asked, QStringList& notes,
                                        const JobContext& job);

} // namespace gccai::freeze
