#pragma once

#include "core/files/json.h"
#include "core/jobs/job_context.h"

#include <CLI/CLI.hpp>

namespace gccai {

/// What a command has to say when its job has run.
struct Answer {
    QByteArray text;
    Json json = Json::object();
    bool checkHeld = true;
    QString failure; ///< Set if a part of the job could not run.
};

struct Invocation {
    QByteArrayList gccFlags; ///< All that follows `--`.
    bool wantsJson = false;
    JobContext& job;
};

/// One subcommand of `gcc-ai`.
class Command {
public:
    Command(CLI::App& parent, const char* name, const char* description);
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    [[nodiscard]] const CLI::App& parser() const { return parser_; }
    [[nodiscard]] virtual bool takesGccFlags() const { return false; }
    virtual Outcome<Answer> run(const Invocation& invocation) = 0;

    /// Called from another thread on an interrupt. True if the command will end early by itself,
    /// with a result; otherwise its job is cancelled.
    virtual bool wrapUp() { return false; }

protected:
    CLI::App& options() { return parser_; }

private:
    CLI::App& parser_;
};

CLI::Option* addText(CLI::App& parser, const char* name, QString& target, const char* description);

/// Repeatable. With a `separator`, each value is a list too.
CLI::Option* addList(CLI::App& parser, const char* name, QStringList& target,
                     const char* description, char separator = '\0');

void addUnsafePassesFlag(CLI::App& parser, bool& target);

/// Writes a line on standard error.
void tell(const QString& line);

using Commands = std::vector<std::unique_ptr<Command>>;

void addToolchainCommands(CLI::App& parent, Commands& commands);
void addInspectCommands(CLI::App& parent, Commands& commands);
void addPassesCommand(CLI::App& parent, Commands& commands);
void addBisectCommand(CLI::App& parent, Commands& commands);
void addPolicyCommands(CLI::App& parent, Commands& commands);
void addLabCommand(CLI::App& parent, Commands& commands);
void addTuneCommand(CLI::App& parent, Commands& commands);
void addCorpusCommand(CLI::App& parent, Commands& commands);
void addLearnCommands(CLI::App& parent, Commands& commands);
void addDifferentialCommand(CLI::App& parent, Commands& commands);
void addRepairCommand(CLI::App& parent, Commands& commands);
void addNativeCommand(CLI::App& parent, Commands& commands);
void addPythonCommands(CLI::App& parent, Commands& commands);
void addBootstrapCommand(CLI::App& parent, Commands& commands);
void addLessonsCommand(CLI::App& parent, Commands& commands);
void addGraphCommand(CLI::App& parent, Commands& commands);
void addDescribeCommand(CLI::App& parent, Commands& commands);
void addPackCommands(CLI::App& parent, Commands& commands);
void addWorkspaceCommand(CLI::App& parent, Commands& commands);

} // namespace gccai
