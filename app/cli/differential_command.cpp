#include "app/cli/command.h"
#include "core/differential/comparison_json.h"
#include "core/differential/differential_job.h"
#include "core/files/file_io.h"

#include <QDir>

namespace gccai {
namespace {

class DifferentialCommand : public Command {
public:
    explicit DifferentialCommand(CLI::App& parent)
        : Command(parent, "differential",
                  "Give two programs the same inputs, and fail if they differ") {
        CLI::App& parser = options();
        TrialOptions& trials = request_.options;
        addText(parser, "--reference", request_.reference, "The program that is right")
            ->type_name("PATH")
            ->required();
        addText(parser, "--candidate", request_.candidate, "The program under test")
            ->type_name("PATH")
            ->required();
        parser.add_option("--trials", trials.trials, "Generated inputs")->capture_default_str();
        parser.add_option("--seed", trials.seed, "Of the generated inputs")->capture_default_str();
        parser.add_option("--replay", trials.replay, "Try only the generated input of this number");
        addList(parser, "--input", trials.inputFiles, "An input of your own; may be repeated")
            ->type_name("FILE");
        addText(parser, "--cmd", trials.command,
                "A shell command with {binary}, and perhaps {input}")
            ->type_name("COMMAND");
        parser.add_flag("--compare-stderr", trials.compareErrors, "Compare standard error too");
        parser.add_flag("--compare-files", trials.compareFiles,
                        "Compare the files that they write too");
        parser
            .add_option("--timeout", trials.timeLimitSeconds,
                        "Seconds for one run of the reference")
            ->capture_default_str();
        addText(parser, "--workspace", workspace_, "Where the run is kept [.gcc-ai here]")
            ->type_name("DIR");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        // Links stay: a program may act on its own name.
        request_.reference = QDir().absoluteFilePath(request_.reference);
        request_.candidate = QDir().absoluteFilePath(request_.candidate);
        request_.options.directory = QDir::currentPath();
        request_.workspace = Workspace::locate(QDir::currentPath(), workspace_);
        for (QString& file : request_.options.inputFiles) {
            file = resolvePath(file);
        }
        const Outcome<DifferentialResult> result = runDifferential(request_, invocation.job);
        if (!result) {
            return result.problem();
        }
        const Comparison& comparison = result->comparison;
        Json json = comparison;
        json.update({{"summary", comparison.summary()},
                     {"warnings", comparison.warnings()},
                     {"replay_command", result->replayCommand}});
        return Answer{.text = result->report().toUtf8() + '\n',
                      .json = json,
                      .checkHeld = comparison.verdict == Comparison::Verdict::Agree};
    }

private:
    DifferentialRequest request_;
    QString workspace_;
};

} // namespace

void addDifferentialCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<DifferentialCommand>(parent));
}

} // namespace gccai
