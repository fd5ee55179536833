#pragma once

#include "core/workspace/run.h"
#include "core/workspace/workspace.h"

#include <functional>
#include <vector>

namespace gccai {

/// Passes each record of the run to `visit`, the first and last included. A torn last line loses
/// only that line. Other damage, a newer schema or a failure of `visit` names the file and line.
/// A run of another `kind` is refused. `path` is the run's folder, or its file.
Outcome<RunInfo> readRun(const QString& path, const QString& kind,
                         const std::function<Outcome<>(const Json&)>& visit);

/// A run without its results. One that cannot be opened has its `problem`.
RunInfo describeRun(const QString& directory);

/// The workspace's newest runs, newest first.
std::vector<RunInfo> listRuns(const Workspace& workspace, qsizetype most,
                              const QString& kind = "*");

/// The workspace that holds the run.
Workspace workspaceOfRun(const QString& directory);

} // namespace gccai
