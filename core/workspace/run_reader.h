#pragma once

#include "core/workspace/run.h"
#include "core/workspace/workspace.h"

#include <functional>
#include <vector>

namespace gccai {

/// Passes each record of the run to `visit`, the first and last included. A torn last line loses
/// only that line. Other damage, a newer schema or a failure of `visit` names the file and line.
/// A run of another `kind` is refused.
Outcome<RunInfo> readRun(const QString& directory, const QString& kind,
                         const std::function<Outcome<>(const Json&)>& visit);

/// The workspace's newest runs, newest first, without reading their results. One that cannot be
/// opened is listed with its `problem`.
std::vector<RunInfo> listRuns(const Workspace& workspace, qsizetype most);

/// The workspace that holds the run.
Workspace workspaceOfRun(const QString& directory);

} // namespace gccai
