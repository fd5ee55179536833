#pragma once

// GCC's SARIF, and the printed fix-its that make up for what it leaves out.

#include "core/toolchain/diagnostic.h"

#include <optional>

namespace gccai {

/// Throws `Json::exception` if the log is not GCC's. Columns become bytes; tabs must count as one.
void readSarif(const Json& log, const QString& directory, Diagnostics& into);

/// A line of `-fdiagnostics-parseable-fixits`.
std::optional<FixIt> readParseableFixIt(const QString& line, const QString& directory);

/// SARIF drops the fix-its of notes. Gives each of `printed` that no diagnostic has to the note
/// that asks for it.
void addMissingFixIts(const std::vector<FixIt>& printed, Diagnostics& diagnostics);

} // namespace gccai
