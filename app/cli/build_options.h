#pragma once

#include "app/cli/program_options.h"
#include "core/variants/variant_builder.h"

namespace gccai {

/// A command that builds `PROGRAM`, itself or by the project's own command.
class BuildingCommand : public ProgramCommand {
public:
    BuildingCommand(CLI::App& parent, const char* name, const char* description);

protected:
    [[nodiscard]] Outcome<BuildRecipe> recipe(const Invocation& invocation) const;

private:
    BuildRecipe recipe_;
};

/// For the gate that a winner must pass.
void addDifferentialOptions(CLI::App& parser, int& trials, QString& command, QStringList& inputs);

} // namespace gccai
