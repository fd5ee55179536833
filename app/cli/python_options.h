#pragma once

// What the subcommands of `gcc-ai py` share.

#include "app/cli/command.h"
#include "native/python/jobs/python_build.h"

namespace gccai {

class PythonCommand : public Command {
public:
    /// `file` describes the one positional argument.
    PythonCommand(CLI::App& parent, const char* name, const char* description,
                  const char* file = "The program's main file");

protected:
    void addTargetOption();
    CLI::Option* addPythonOption();
    void addRouteOptions();
    void addBundleOptions();

    /// Translates the program, tells its cautions and hands it on. A refusal is told instead, and
    /// is a failed check.
    Outcome<Answer> withCode(JobContext& job,
                             const std::function<Outcome<Answer>(const PythonCode&)>& use);

    /// As `withCode`, but what could not be frozen is told as a refusal too.
    Outcome<Answer> withBundle(JobContext& job,
                               const std::function<Outcome<Answer>(const PythonCode&)>& use);

    [[nodiscard]] PythonRequest& request() { return request_; }

private:
    PythonRequest request_;
};

/// "Wrote PATH: N bytes WHAT", with the file's fields as JSON.
Answer answerWritten(const WrittenFile& file, const QString& what);

/// For `py compile` of a container.
Outcome<Answer> compileContainer(const PythonRequest& request, const QString& output,
                                 JobContext& job);

void addPythonPlanCommands(CLI::App& parent, Commands& commands);
void addPythonContainerCommands(CLI::App& parent, Commands& commands);

} // namespace gccai
