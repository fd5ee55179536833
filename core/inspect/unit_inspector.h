#pragma once

#include "core/inspect/compile_cache.h"
#include "core/inspect/function_loader.h"
#include "core/inspect/precompiled_headers.h"
#include "core/project/project_toolchains.h"

namespace gccai {

/// Gives each unit's functions and diagnostics, on any thread, compiling only if it must.
class UnitInspector {
public:
    UnitInspector(const PreparedProject& project, const Workspace& workspace, bool useCache,
                  const Inspection& earlier, JobContext& job);

    /// A compile that fails or cannot start is a result. Only a cancel gives none.
    std::optional<InspectedUnit> inspect(const Unit& unit);

private:
    Outcome<InspectedUnit> describe(const Unit& unit, CompileEntry entry);
    Outcome<CompileEntry> compile(const Unit& unit);

    const PreparedProject& project_;
    bool useCache_;
    QHash<QString, const InspectedUnit*> earlier_;
    JobContext& job_;

    FileDigests digests_;
    CompileCache cache_;
    TelemetryStore store_;
    FunctionLoader loader_;
    PrecompiledHeaders precompiledHeaders_;
};

} // namespace gccai
