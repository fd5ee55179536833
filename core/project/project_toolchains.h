#pragma once

#include "core/project/program.h"
#include "core/project/unit.h"
#include "core/toolchain/plugin_builder.h"

namespace gccai {

/// A project in which every unit has a GCC that can load the plugin.
struct PreparedProject : Project {
    std::vector<Toolchain> toolchains;

    [[nodiscard]] const Toolchain& toolchainOf(const Unit& unit) const;
    [[nodiscard]] std::vector<Compiler> compilers() const;
};

/// The user's choice, or else the database's, or else `gcc`.
QString compilerNameFor(const Unit& unit, const Program& program);

/// Loads the project, asks each of its compilers what it is, and builds their plugins. The user's
/// choice of compiler replaces the project's. Without one, `gcc` stands in for a database's
/// compiler that is missing or is not GCC, and a note says so.
Outcome<PreparedProject> prepareProject(const Program& program, JobContext& job);

} // namespace gccai
