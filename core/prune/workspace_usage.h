#pragma once

#include "core/files/json_fwd.h"
#include "core/jobs/job_context.h"
#include "core/workspace/workspace.h"

#include <vector>

namespace gccai {

struct WorkspacePart {
    QString name;
    qint64 files = 0;
    qint64 bytes = 0;
    qint64 unneededBytes = 0;
};

struct WorkspaceUsage {
    QString directory;
    std::vector<WorkspacePart> parts;
    QStringList unneeded; ///< The files and folders that pruning deletes.
    QStringList doubts;   ///< Records that cannot be read. All that they might need is kept.
    std::optional<qint64> prunedBytes;

    [[nodiscard]] WorkspacePart total() const;

    /// A heading, a row for each part, and the total.
    [[nodiscard]] QList<QStringList> table() const;
    [[nodiscard]] QString summary() const;
};

/// It follows no link, and refuses a folder that is not a workspace.
Outcome<WorkspaceUsage> measureWorkspace(const Workspace& workspace, const JobContext& job);

/// Deletes what no run, undo record or setting needs, and measures what is left. While a job works
/// there it deletes nothing, and fails.
Outcome<WorkspaceUsage> pruneWorkspace(const Workspace& workspace, const JobContext& job);

Json usageAsJson(const WorkspaceUsage& usage);

} // namespace gccai
