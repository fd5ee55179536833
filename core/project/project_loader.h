#pragma once

#include "core/project/program.h"
#include "core/project/unit.h"

namespace gccai {

/// The compilation database that `path` is, or that the folder at `path` holds at its top or in
/// `build/`. Empty if there is none. A database names programs to run.
QString findCompileDatabase(const QString& path);

/// The compiles that make up the program. It reads files, and runs nothing.
Outcome<Project> loadProject(const Program& program);

} // namespace gccai
