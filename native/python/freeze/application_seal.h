#pragma once

#include "core/jobs/outcome.h"

namespace gccai::freeze {

inline constexpr auto infoPlistPath = "Info.plist";
inline constexpr auto sealPath = "_CodeSignature/CodeResources";

/// Completes a macOS application whose Contents folder has its Resources and MacOS/`name`. It
/// writes Info.plist and the seal, which lists the hash of every resource, and puts the hashes of
/// those two into the launcher's signature.
Outcome<> sealApplication(const QString& contents, const QString& name);

} // namespace gccai::freeze
