#pragma once

#include "core/project/project_toolchains.h"

namespace gccai {

struct FunctionHome {
    const Unit* unit = nullptr;
    QString name; ///< Its symbol, if that is known by now.
};

/// The unit that compiles the function called `name` or `UNIT:name`. In a project of several units
/// it inspects, through the cache, those that mention the name, and only then the others.
Outcome<FunctionHome> findUnitOf(const QString& name, const PreparedProject& project,
                                 const Workspace& workspace, JobContext& job);

} // namespace gccai
