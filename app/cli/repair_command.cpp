#include "app/cli/program_options.h"
#include "app/cli/text_table.h"
#include "core/files/file_io.h"
#include "core/project/project_loader.h"
#include "core/repair/repair_commit.h"
#include "core/repair/repair_job.h"
#include "core/repair/repair_report.h"

#include <QDir>

namespace gccai {
namespace {

class RepairCommand : public ProgramCommand {
public:
    explicit RepairCommand(CLI::App& parent)
        : ProgramCommand(parent, "repair",
                         "Repair code that does not compile, fails the analyser or crashes") {
        addText(options(), "file", file_,
                "A source file, a folder of programs, or a file of --project")
            ->type_name("FILE");
        addGoalOptions(*options().add_option_group("What to repair"));
        addProposalOptions(*options().add_option_group("Where proposals come from"));
        CLI::App& result = *options().add_option_group("What to do with the repair");
        CLI::Option* apply = result.add_flag("--apply", request_.applies,
                                             "Write the best repair, and print no patch");
        result.add_flag("--commit", request_.commits, "Commit just that change");
        CLI::Option* undo =
            result.add_flag("--undo", undoes_, "Take back the last repair that was applied")
                ->excludes(apply);
        result
            .add_flag("--commit-applied", commitsApplied_,
                      "Make one commit of the repairs that were applied before")
            ->excludes(apply, undo);
        addText(result, "--journal", request_.journal,
                "Append every step to this file, as JSON Lines")
            ->type_name("FILE");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        if (const Outcome<> completed = completeRequest(invocation); !completed) {
            return completed.problem();
        }
        if (undoes_ || commitsApplied_) {
            return undoes_ ? undo() : commitApplied();
        }
        const Outcome<RepairRun> run = runRepair(request_, invocation.job);
        return run ? Outcome(answerOf(*run)) : run.problem();
    }

private:
    void addGoalOptions(CLI::App& parser) {
        TestPlan& tests = request_.tests;
        parser.add_flag("--warnings", request_.repairsWarnings, "Repair warnings too");
        parser.add_flag("--analyzer,!--no-analyzer", request_.usesAnalyzer,
                        "Whether GCC's analyser checks C [yes]");
        parser.add_flag("--optimize", request_.optimizes,
                        "Ask a model for faster code, and have the Lab judge it");
        parser.add_flag("--self-correct", tests.huntsCrashes,
                        "Run the program, and repair a crash or a hang");
        parser.add_option("--debugger", "What reproduces the crash [gdb]")
            ->check(CLI::IsMember({"gdb"}))
            ->each([&tests](const std::string&) { tests.huntsCrashes = true; });
        addList(parser, "--program-arg", tests.arguments,
                "An argument of the program; may be repeated")
            ->type_name("ARG");
        addText(parser, "--program-input", tests.inputFile, "Its standard input")
            ->type_name("FILE");
        addText(parser, "--expect-output,--expected-output", tests.expectedOutputFile,
                "What it must print")
            ->type_name("FILE");
        addText(parser, "--test-cmd", tests.command,
                "A shell command that must succeed; it may hold {binary} and {source}")
            ->type_name("COMMAND");
        parser.add_option("--timeout", tests.timeLimitSeconds,
                          "Seconds for one run [10; 300 for --test-cmd]");
    }

    void addProposalOptions(CLI::App& parser) {
        ModelSettings& model = request_.model;
        CLI::Option* offline = parser.add_flag_callback(
            "--offline", [this] { request_.modelUse = ModelUse::Never; },
            "Use only GCC's fix-its and the search");
        parser
            .add_flag_callback(
                "--ask-model", [this] { request_.modelUse = ModelUse::Always; },
                "Ask the model even if the search has an answer")
            ->excludes(offline);
        parser.add_flag("--fix-its-only", request_.fixItsOnly, "Leave out the search");
        parser
            .add_option("--candidates", request_.candidates,
                        "How many acceptable repairs to look for")
            ->capture_default_str();
        addText(parser, "--provider", provider_,
                "The model's protocol [gemini; chat if --model-url is given]")
            ->check(CLI::IsMember({"gemini", "chat"}));
        addText(parser, "--model", model.name, "The model's name")->type_name("NAME");
        addText(parser, "--model-url", model.url,
                "The model's server, such as http://localhost:8080")
            ->type_name("URL");
        parser.add_option("--model-timeout", model.timeLimitSeconds, "Seconds to wait for a reply")
            ->capture_default_str();
        parser.add_option("--model-tokens", model.mostTokens,
                          "The longest reply [the service's limit]");
        parser
            .add_option("--max-attempts", request_.maxAttempts,
                        "Questions to the model, for each program")
            ->capture_default_str();
    }

    Outcome<> completeRequest(const Invocation& invocation) {
        // The link stays: GCC looks for headers beside it, and not beside its target.
        const QFileInfo named(QDir().absoluteFilePath(file_));
        const QString file = resolvePath(named.path()) + '/' + named.fileName();
        const bool isFocus = !file_.isEmpty() && !given().anchor().isEmpty();
        const bool isSource =
            !file_.isEmpty() && !isFocus && !named.isDir() && findCompileDatabase(file).isEmpty();
        if (isFocus) {
            request_.focus = file;
        } else if (!file_.isEmpty()) {
            given().project = file;
        } else if (given().anchor().isEmpty()) {
            return failure("Name the file, folder or project to repair.");
        }
        const Outcome<Program> chosen = program(invocation);
        if (!chosen) {
            return chosen.problem();
        }
        request_.program = *chosen;
        request_.program.project = isSource ? file : chosen->project;
        resolveGiven(
            {&request_.tests.inputFile, &request_.tests.expectedOutputFile, &request_.journal});
        const bool isChat =
            provider_.isEmpty() ? !request_.model.url.isEmpty() : provider_ == "chat";
        request_.model.provider =
            isChat ? ModelSettings::Provider::Chat : ModelSettings::Provider::Gemini;
        if (request_.optimizes && request_.modelUse == ModelUse::Never) {
            return failure("Only a model proposes faster code, so --optimize cannot be --offline.");
        }
        return Done{};
    }

    [[nodiscard]] Outcome<Answer> undo() const {
        const RepairHistory history = repairsInEffect(request_.program);
        if (history.repairs.empty()) {
            return failure(history.problem.isEmpty() ? "There is no repair to undo."
                                                     : history.problem);
        }
        const UndoRecord& last = history.repairs.front();
        if (const Outcome<> undone = undoRepair(last, request_.program.workspace()); !undone) {
            return undone.problem();
        }
        QStringList files;
        for (const FileChange& change : last.changes) {
            files << change.path;
        }
        const bool hasMore = !repairsInEffect(request_.program).repairs.empty();
        return Answer{.text =
                          "Restored " + files.join(", ").toUtf8() + ".\n" +
                          (hasMore ? "Earlier repairs remain. Each --undo takes back one.\n" : ""),
                      .json = {{"restored", files}, {"more", hasMore}}};
    }

    [[nodiscard]] Outcome<Answer> commitApplied() const {
        const RepairHistory history = repairsInEffect(request_.program);
        const UncommittedRepairs uncommitted = uncommittedAmong(history.repairs);
        const Outcome<QString> commit =
            history.problem.isEmpty() ? commitRepairs(uncommitted) : failure(history.problem);
        if (!commit) {
            return commit.problem();
        }
        QStringList titles;
        for (const UndoRecord& repair : uncommitted.repairs) {
            titles << repair.description;
        }
        std::ranges::for_each(uncommitted.obstacles, tell);
        const QString text = "Committed as " + commit->left(12) + ":\n  " + titles.join("\n  ");
        return Answer{.text = text.toUtf8() + '\n',
                      .json = {{"commit", *commit},
                               {"repairs", titles},
                               {"left_out", uncommitted.obstacles}}};
    }

    /// Standard output holds the patch and nothing else, so that it can be piped to `git apply`.
    [[nodiscard]] Answer answerOf(const RepairRun& run) const {
        const QString here = resolvePath({});
        const RepairPatch patch = patchOf(run.cases, here);
        Answer answer{.text = request_.applies ? QByteArray() : patch.text,
                      .json = repairRunAsJson(run, patch)};
        answer.checkHeld = answer.json["repaired"];
        tell(run.cases.size() == 1 ? describeCase(run.cases.front(), here)
                                   : QString::fromUtf8(textTable(repairTable(run.cases))) +
                                         summariseRepairs(run.cases));
        std::ranges::for_each(request_.applies ? QStringList() : patch.notes, tell);
        QStringList failures;
        for (const RepairCase& each : run.cases) {
            for (const RepairNote& note : each.notes) {
                if (note.isFailure) {
                    failures << (run.cases.size() == 1 ? note.text : each.name + ": " + note.text);
                }
            }
            if (request_.commits && each.isRepaired() && each.promotion &&
                each.promotion->commit.isEmpty()) {
                failures << each.name + " was repaired, but not committed.";
            }
        }
        answer.failure = failures.join('\n');
        return answer;
    }

    RepairRequest request_;
    QString file_;
    QString provider_;
    bool undoes_ = false;
    bool commitsApplied_ = false;
};

} // namespace

void addRepairCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<RepairCommand>(parent));
}

} // namespace gccai
