#pragma once

#include "core/inspect/inspection.h"

namespace gccai {

inline constexpr auto inspectRunKind = "inspect";

struct InspectRequest {
    Program program;
    int workers = 0; ///< 0: one for each core.
    bool useCache = true;

    [[nodiscard]] QString commandLine() const;
};

/// Compiles the program through the plugin, and records a run. It publishes an `InspectPlan`,
/// then an `InspectedUnit` as each is ready. Unchanged units share the functions of `earlier`.
Outcome<Inspection> runInspect(const InspectRequest& request, JobContext& job,
                               const Inspection& earlier = {});

/// Opens a recorded inspection. It runs no compiler.
Outcome<Inspection> loadInspection(const QString& runDirectory, JobContext& job);

} // namespace gccai
