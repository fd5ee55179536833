#pragma once

#include "app/cli/command.h"
#include "core/project/program.h"

namespace gccai {

/// A command that works on `PROGRAM`, with GCC's flags after `--`.
class ProgramCommand : public Command {
public:
    /// With `Each`, every `--source` and every `--project` is a program by itself.
    enum class Takes { One, Each };

    ProgramCommand(CLI::App& parent, const char* name, const char* description,
                   Takes takes = Takes::One);

    [[nodiscard]] bool takesGccFlags() const override { return true; }

protected:
    /// With absolute paths, so that it means the same from anywhere.
    [[nodiscard]] Outcome<Program> program(const Invocation& invocation) const;
    [[nodiscard]] std::vector<Program> programs(const Invocation& invocation) const;
    [[nodiscard]] Program& given() { return given_; }

private:
    Program given_;
    QStringList projects_;
    bool usesOwnDirectories_ = false;
};

} // namespace gccai
