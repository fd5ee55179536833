#pragma once

// Wheels, as the "Binary distribution format" of the Python packaging specifications has them.

#include "native/python/freeze/distribution.h"
#include "native/python/freeze/runtime.h"

namespace gccai::freeze {

/// Reads its names and metadata, and unpacks nothing. Whatever is wrong with it is in `misfit`.
Distribution describeWheel(const QString& path, const Runtime& runtime);

/// Unpacks it into `folder`, and checks every file against its RECORD. The result has the path of
/// each of the distribution's `files`.
Outcome<QMap<QString, QString>> unpackWheel(const Distribution& wheel, const Runtime& runtime,
                                            const QString& folder, const JobContext& job);

} // namespace gccai::freeze
