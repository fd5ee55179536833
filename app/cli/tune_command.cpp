#include "app/cli/build_options.h"
#include "app/cli/text_table.h"
#include "core/files/file_io.h"
#include "core/tune/opening.h"
#include "core/tune/tune_job.h"
#include "core/tune/tune_report.h"

namespace gccai {
namespace {

QByteArray biggestGains(const Tuning& tuning) {
    constexpr qsizetype mostShown = 10;
    const std::vector<SurveyedFunction>& functions = tuning.baseline->functions;
    const QList<FunctionId> winners = functionsByGain(tuning);
    QList<QStringList> rows{{"Before", "After", "Change", "Function"}};
    for (const FunctionId id : winners.mid(0, mostShown)) {
        rows.append({QString::number(functions[id].cost), QString::number(tuning.bestCostOf(id)),
                     describeFunctionChange(tuning, id), functions[id].signature});
    }
    return winners.isEmpty() ? QByteArray() : textTable(rows, {0, 1, 2}) + '\n';
}

QByteArray tuneReport(const Tuning& tuning) {
    const QStringList lines =
        remarksOn(tuning) +
        QStringList{describeOutcome(tuning), "Recorded in " + tuning.run.directory};
    const QByteArray tables = tuning.baseline ? textTable(totalsTable(tuning), {1, 2, 3, 4, 5, 6}) +
                                                    '\n' + biggestGains(tuning)
                                              : QByteArray();
    return tables + lines.join('\n').toUtf8() + '\n';
}

class TuneCommand : public BuildingCommand {
public:
    explicit TuneCommand(CLI::App& parent)
        : BuildingCommand(parent, "tune",
                          "Search each function for a better build, and write it as a policy") {
        CLI::App& parser = options();
        addText(parser, "--objective", objective_, "size, instructions or time [size]")
            ->type_name("NAME");
        builds_ = parser.add_option("--builds", request_.builds,
                                    "The budget [200, unless --seconds is given]");
        parser.add_option("--seconds", request_.seconds, "The budget, as a time");
        addText(parser, "--policy-out", request_.policyOut, "Write the policy here")
            ->type_name("FILE");
        addText(parser, "--from", request_.earlierFile,
                "Keep this policy's rules, and tune only the functions that have changed")
            ->type_name("FILE");
        addCheckingOptions(parser);
        parser.add_option("--seed", request_.seed, "Of the search and the trials")
            ->capture_default_str();
        parser.add_option("--width", request_.width, "Builds made at once [to fit the cores]");
        addText(parser, "--model", request_.model,
                "Ranks what a search for size tries first; or none [the one that is shipped]")
            ->type_name("FILE");
        parser.add_flag("--fixed-list", request_.usesFixedList,
                        "Open with the model's best list for all functions");

        CLI::Option* reopen =
            addText(parser, "--run", storedRun_, "Show this recorded run")->type_name("RUN");
        for (CLI::Option* option : parser.get_options()) {
            if (option != reopen && option->get_name() != "--help") {
                reopen->excludes(option);
            }
        }
    }

    bool wrapUp() override {
        const bool isFirst = storedRun_.isEmpty() && wrapUp_.request_stop();
        if (isFirst) {
            tell("Stopping with the best so far. Interrupt again to cancel. The same command "
                 "resumes the search.");
        }
        return isFirst;
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<Tuning> tuning =
            storedRun_.isEmpty() ? search(invocation) : loadTuning(storedRun_);
        if (!tuning) {
            return tuning.problem();
        }
        return Answer{.text = tuneReport(*tuning), .json = tuningAsJson(*tuning)};
    }

private:
    void addCheckingOptions(CLI::App& parser) {
        addText(parser, "--test-cmd", request_.testCommand,
                "Your tests, with {binary} or {objects}; status 0 is a pass")
            ->type_name("COMMAND");
        addText(parser, "--benchmark-cmd", request_.benchmarkCommand,
                "The workload, with {binary} [for speed, the program itself]")
            ->type_name("COMMAND");
        addText(parser, "--judge-cmd", request_.judgeCommand,
                "Another workload, on which the Lab judges speed")
            ->type_name("COMMAND");
        parser.add_option("--runs", request_.runs, "The Lab's samples")->capture_default_str();
        parser
            .add_option("--timeout", request_.timeLimitSeconds,
                        "Seconds for one run of the workload or the tests")
            ->capture_default_str();
        addDifferentialOptions(parser, request_.differentialTrials, request_.differentialCommand,
                               request_.differentialInputs);
    }

    Outcome<Tuning> search(const Invocation& invocation) {
        const Outcome<BuildRecipe> chosen = recipe(invocation);
        const Outcome<Objective> objective = chosen ? objectiveNamed(objective_) : chosen.problem();
        const Outcome<QString> earlier =
            request_.earlierFile.isEmpty() ? QString() : readPolicyFile(request_.earlierFile);
        if (!objective || !earlier) {
            return objective ? earlier.problem() : objective.problem();
        }
        TuneRequest request = request_;
        request.recipe = *chosen;
        request.objective = *objective;
        request.earlierPolicy = *earlier;
        if (request.seconds > 0 && builds_->count() == 0) {
            request.builds = 0;
        }
        resolveGiven({&request.policyOut, &request.earlierFile});
        if (!request.model.isEmpty() && request.model != noModel) {
            request.model = resolvePath(request.model);
        }
        for (QString& file : request.differentialInputs) {
            file = resolvePath(file);
        }
        return runTune(request, invocation.job, wrapUp_.get_token());
    }

    TuneRequest request_;
    QString objective_ = "size";
    QString storedRun_;
    CLI::Option* builds_ = nullptr;
    std::stop_source wrapUp_;
};

} // namespace

void addTuneCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<TuneCommand>(parent));
}

} // namespace gccai
