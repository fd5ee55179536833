#pragma once

#include "core/pack/recorded_run.h"
#include "core/project/unit.h"

namespace gccai::pack {

struct IncludeScan {
    std::vector<Compiler> compilers;
    QStringList files; ///< As GCC spells them: with links and `..`, and the system's among them.
};

/// Asks the preprocessor what the units include: with their own flags, with each of `flagSets`
/// after those, and in each text that a repair had or proposed for them.
Outcome<IncludeScan> scanIncludes(std::vector<Unit> units, const Program& program,
                                  const QStringList& flagSets, const RecordedRun& run,
                                  JobContext& job);

} // namespace gccai::pack
