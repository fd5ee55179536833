#pragma once

#include "app/cli/command.h"
#include "core/project/program.h"

namespace gccai {

/// A command that works on `PROGRAM`, with GCC's flags after `--`.
class ProgramCommand : public Command {
public:
    ProgramCommand(CLI::App& parent, const char* name, const char* description);

    [[nodiscard]] bool takesGccFlags() const override { return true; }

protected:
    /// With absolute paths, so that it means the same from anywhere.
    [[nodiscard]] Outcome<Program> program(const Invocation& invocation) const;
    [[nodiscard]] Program& given() { return given_; }

private:
    Program given_;
};

} // namespace gccai
