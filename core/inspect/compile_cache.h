#pragma once

#include "core/inspect/file_digests.h"
#include "core/project/unit.h"
#include "core/toolchain/diagnostic.h"
#include "core/toolchain/plugin_builder.h"
#include "core/workspace/workspace.h"

namespace gccai {

/// What one compile read, and what it gave.
struct CompileEntry {
    std::vector<FileVersion> dependencies;
    QString telemetryId; ///< Empty if the compile failed.
    std::vector<Diagnostic> diagnostics;
};

/// The last good compile of each command. It can be deleted at any time.
class CompileCache {
public:
    CompileCache(const Workspace& workspace, FileDigests& digests)
        : directory_(workspace.cacheDirectory() + "/compiles"), digests_(digests) {}

    /// Nothing unless every file that the compile read is unchanged.
    std::optional<CompileEntry> find(const Unit& unit, const Toolchain& toolchain);
    Outcome<> store(const Unit& unit, const Toolchain& toolchain, const CompileEntry& entry);

private:
    [[nodiscard]] QString pathFor(const Unit& unit, const Toolchain& toolchain) const;

    QString directory_;
    FileDigests& digests_;
};

} // namespace gccai
