#include "core/pack/shown_differential.h"

#include "core/pack/repeat_plan.h"
#include "core/pack/unpacked_folder.h"
#include "core/workspace/run_reader.h"

namespace gccai::pack {

Outcome<DifferentialResult> loadDifferentialToShow(const QString& run) {
    Outcome<DifferentialResult> result = loadDifferential(run);
    const RunInfo info = describeRun(run);
    if (result && !findPackManifest(info.directory).isEmpty()) {
        result->replayCommand = commandThatRepeats(info);
    }
    return result;
}

} // namespace gccai::pack
