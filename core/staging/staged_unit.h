#pragma once

#include "core/files/texts.h"
#include "core/jobs/outcome.h"
#include "core/project/unit.h"
#include "core/toolchain/diagnostic.h"

namespace gccai {

/// Writes `files` below `folder`, each under its whole path, and returns a unit that compiles those
/// copies and finds all else where it is. `files` are by the paths that GCC opens them under, and
/// hold the unit's input.
Outcome<Unit> stageUnit(const Unit& unit, const Texts& files, const QString& folder);

/// The path that GCC opens the unit's source under. Its links are not resolved.
QString inputPathOf(const Unit& unit);

/// Makes diagnostics of copies in `folder` name the real files.
void unstage(Diagnostics& diagnostics, const QString& folder);

} // namespace gccai
