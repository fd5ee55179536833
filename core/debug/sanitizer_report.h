#pragma once

#include "core/debug/crash_report.h"

#include <optional>

namespace gccai {

/// The first report of a sanitizer in a program's standard error. Its exit status cannot tell:
/// UndefinedBehaviorSanitizer exits with 0. Relative paths are from `directory`.
std::optional<CrashReport> findSanitizerReport(const QByteArray& errors, const QString& directory);

} // namespace gccai
