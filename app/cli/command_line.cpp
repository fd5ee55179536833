#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/progress_line.h"
#include "core/jobs/interrupt_watcher.h"

#include <cstdio>

namespace gccai {
namespace {

enum ExitStatus { CheckHeld = 0, CheckFailed = 1, CouldNotRun = 2, Cancelled = 130 };

/// How many arguments are ours. As `CC`, the launcher may be given no `--`: then GCC's arguments
/// start at the first one that it does not know.
qsizetype countOwnArguments(const QByteArrayList& arguments, CLI::App& app) {
    if (arguments.value(0) != "compile") {
        return arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
    }
    const CLI::App* launcher = app.get_subcommand("compile");
    qsizetype count = 1;
    while (count < arguments.size() && arguments[count].startsWith("--")) {
        const QByteArrayList nameAndValue = arguments[count].split('=');
        const CLI::Option* option = launcher->get_option_no_throw(nameAndValue[0].toStdString());
        if (option == nullptr) {
            break;
        }
        count += option->get_items_expected_min() > 0 && nameAndValue.size() == 1 ? 2 : 1;
    }
    return std::min(count, arguments.size());
}

bool print(const QByteArray& bytes) {
    eraseProgress();
    return std::fwrite(bytes.constData(), 1, bytes.size(), stdout) == std::size_t(bytes.size()) &&
           std::fflush(stdout) == 0;
}

int reportProblem(const Problem& problem, bool wantsJson) {
    tell("gcc-ai: " + problem.message);
    if (wantsJson) {
        print(toJsonLine({{"error", problem.message}, {"cancelled", problem.cancelled}}));
    }
    return problem.cancelled ? Cancelled : CouldNotRun;
}

int reportAnswer(Answer answer, bool wantsJson) {
    if (!answer.failure.isEmpty()) {
        answer.json["error"] = answer.failure;
    }
    if (!print(wantsJson ? toJsonLine(answer.json) : answer.text)) {
        return reportProblem(failure("Cannot write the output: " + qt_error_string()), false);
    }
    if (!answer.failure.isEmpty()) {
        return reportProblem(failure(answer.failure), false);
    }
    return answer.checkHeld ? CheckHeld : CheckFailed;
}

Outcome<Answer> runInterruptibly(Command& command, const QByteArrayList& gccFlags, bool wantsJson) {
    if (!gccFlags.isEmpty() && !command.takesGccFlags()) {
        return failure("This command takes no flags after --.");
    }
    std::stop_source stop;
    const InterruptWatcher watcher([&] {
        if (!command.wrapUp()) {
            stop.request_stop();
        }
    });
    JobContext job(stop.get_token(), progressOnStandardError());
    return command.run({.gccFlags = gccFlags, .wantsJson = wantsJson, .job = job});
}

} // namespace

int runCommandLine(const QByteArrayList& arguments) {
    CLI::App app("GCC-AI Workbench without a window. GCC's own flags follow --.", "gcc-ai");
    app.set_version_flag("--version", GCC_AI_VERSION);
    app.require_subcommand(0, 1);
    Commands commands;
    addToolchainCommands(app, commands);
    addInspectCommands(app, commands);
    addGraphCommand(app, commands);
    addPassesCommand(app, commands);
    addBisectCommand(app, commands);
    addPolicyCommands(app, commands);
    addLabCommand(app, commands);
    addTuneCommand(app, commands);
    addCorpusCommand(app, commands);
    addLearnCommands(app, commands);
    addDifferentialCommand(app, commands);
    addRepairCommand(app, commands);
    addNativeCommand(app, commands);
    addPythonCommands(app, commands);
    addBootstrapCommand(app, commands);
    addLessonsCommand(app, commands);
    addPackCommands(app, commands);
    addWorkspaceCommand(app, commands);
    addDescribeCommand(app, commands);
    for (CLI::App* parser : app.get_subcommands({})) {
        if (parser->get_name() != "compile") {
            parser->add_flag("--json")->description("Print one JSON object");
        }
    }

    const qsizetype ownCount = countOwnArguments(arguments, app);
    const QByteArrayList own = arguments.mid(0, ownCount);
    const QByteArrayList gccFlags =
        arguments.mid(ownCount + (arguments.value(ownCount) == "--" ? 1 : 0));
    const bool wantsJson = own.contains("--json");
    try {
        app.parse(std::vector<std::string>(own.rbegin(), own.rend()));
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return reportProblem(failure(QString(error.what()) + ". See --help."), wantsJson);
    }

    for (const std::unique_ptr<Command>& command : commands) {
        if (!command->parser().parsed()) {
            continue;
        }
        const Outcome<Answer> answer = runInterruptibly(*command, gccFlags, wantsJson);
        return answer ? reportAnswer(*answer, wantsJson)
                      : reportProblem(answer.problem(), wantsJson);
    }
    tell(QString::fromStdString(app.help()));
    return CouldNotRun;
}

} // namespace gccai
