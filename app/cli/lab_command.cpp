#include "app/cli/build_options.h"
#include "app/cli/text_table.h"
#include "core/files/file_io.h"
#include "core/jobs/terminal.h"
#include "core/lab/lab_job.h"
#include "core/lab/lab_report.h"

namespace gccai {
namespace {

QByteArray labReport(const Experiment& experiment, const std::optional<Experiment>& other) {
    QList<QStringList> rows{
        {"Variant", "Change in " + experiment.request().metric(), "Pairs", "Verdict"}};
    QStringList lines;
    for (const Estimate& estimate : estimatesOf(experiment)) {
        rows.append({estimate.variant, describeDelta(estimate),
                     estimate.pairs > 0 ? QString::number(estimate.pairs) : "",
                     describeVerdict(experiment, estimate)});
        for (const Estimate& earlier : other ? estimatesOf(*other) : std::vector<Estimate>()) {
            if (earlier.variant == estimate.variant) {
                rows.append({"  other run", describeDelta(earlier), QString::number(earlier.pairs),
                             describeVerdict(*other, earlier)});
            }
        }
        if (experiment.faults.contains(estimate.variant)) {
            lines.append(estimate.variant + ": " + estimate.detail);
        }
    }
    lines += experiment.notes;
    lines += other ? differencesInSetUp(experiment, *other) : QStringList();
    if (experiment.analysis.sensitivity) {
        lines.append(QString("Intervals are %1%. Below zero is better.")
                         .arg(experiment.analysis.confidencePercent));
        lines.append(describeSensitivity(experiment));
    }
    lines << describeDecision(experiment) << "Recorded in " + experiment.run.directory;
    return textTable(costTable(experiment), {2, 3, 4, 5, 6, 7}) + '\n' + textTable(rows, {2}) +
           '\n' + lines.join('\n').toUtf8() + '\n';
}

class LabCommand : public BuildingCommand {
public:
    explicit LabCommand(CLI::App& parent)
        : BuildingCommand(parent, "lab",
                          "Measure candidates against a control, and promote a winner") {
        CLI::App& parser = options();
        addList(parser, "--passes", passes_, "Candidates: each disables one pass", ',')
            ->type_name("A,B");
        addList(parser, "--policy", policies_, "A candidate policy; may be repeated")
            ->type_name("FILE");
        addList(parser, "--flags", flagSets_,
                "A candidate set of flags, as --flags='-O3 -fno-gcse'; may be repeated");
        addMeasuringOptions(parser);
        addDifferentialOptions(parser, request_.differentialTrials, request_.differentialCommand,
                               request_.differentialInputs);
        parser.add_flag("--check-reproducible", request_.checkReproducible,
                        "Control and winner must rebuild byte for byte");
        addText(parser, "--policy-out", request_.policyOut, "Write a promoted policy here")
            ->type_name("FILE");

        addText(parser, "--csv", csvFile_, "Also write the verdicts here")->type_name("FILE");
        addText(parser, "--samples-csv", samplesFile_, "Also write every sample here")
            ->type_name("FILE");
        addText(parser, "--compare", otherRun_, "Show this recorded run beside it")
            ->type_name("RUN");
        CLI::Option* reopen =
            addText(parser, "--run", storedRun_, "Analyse this recorded run again")
                ->type_name("RUN");
        CLI::Option* repeat =
            addText(parser, "--repeat", repeatedRun_, "Make this recorded run again")
                ->type_name("RUN");
        // A stored run brings its own settings.
        const QStringList free{"--help", "--csv", "--samples-csv", "--compare"};
        for (CLI::Option* option : parser.get_options()) {
            const QString name = QString::fromStdString(option->get_name());
            if (option != reopen && !free.contains(name)) {
                reopen->excludes(option);
                if (option != repeat && name != "--policy-out") {
                    repeat->excludes(option);
                }
            }
        }
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        for (const QString& file : {csvFile_, samplesFile_}) {
            if (const Outcome<> writable = checkOutputFile(file); !writable) {
                return writable.problem();
            }
        }
        std::optional<Experiment> other;
        if (!otherRun_.isEmpty()) {
            Outcome<Experiment> loaded = loadExperiment(otherRun_);
            if (!loaded) {
                return loaded.problem();
            }
            other = std::move(*loaded);
        }
        const Outcome<Experiment> experiment =
            storedRun_.isEmpty() ? conduct(invocation) : loadExperiment(storedRun_);
        if (!experiment) {
            return experiment.problem();
        }
        for (const auto& [file, table] :
             {std::pair(csvFile_, &verdictsAsCsv), std::pair(samplesFile_, &samplesAsCsv)}) {
            if (const Outcome<> written =
                    file.isEmpty() ? Done{} : writeFile(file, table(*experiment));
                !written) {
                return written.problem();
            }
        }
        Json json = experimentAsJson(*experiment);
        if (other) {
            json["compared_with"] = experimentAsJson(*other);
        }
        return Answer{.text = labReport(*experiment, other),
                      .json = json,
                      .checkHeld = !experiment->neutrality || experiment->neutrality->holds};
    }

private:
    void addMeasuringOptions(CLI::App& parser) {
        addText(parser, "--objective", objective_, "time, instructions or size [time]")
            ->type_name("NAME");
        parser.add_flag("--wall", request_.usesWallTime, "Time by the clock, not by the CPU");
        parser.add_flag("--loaded-bytes", request_.usesLoadedBytes,
                        "Judge size by all loaded bytes, not by .text");
        addText(parser, "--benchmark-cmd", request_.benchmarkCommand,
                "The workload, with {binary} [the program itself]")
            ->type_name("COMMAND");
        parser.add_option("--runs", request_.runs, "Samples of each variant in the screen")
            ->capture_default_str();
        parser.add_option("--confirm-runs", request_.confirmationRuns,
                          "Fresh samples to confirm on [--runs, at least 30]");
        parser.add_option("--warmup", request_.warmUpRuns, "Runs before those")
            ->capture_default_str();
        parser
            .add_option("--margin", request_.marginPercent,
                        "The least change that counts, in percent")
            ->capture_default_str();
        parser
            .add_option("--false-win", request_.falseWinPercent,
                        "The chance of any false win, in percent")
            ->capture_default_str();
        parser.add_option("--seed", request_.seed, "Of the order, the bootstrap and the trials")
            ->capture_default_str();
        parser
            .add_option("--timeout", request_.timeLimitSeconds,
                        "Seconds for one run of the workload")
            ->capture_default_str();
    }

    Outcome<Experiment> conduct(const Invocation& invocation) {
        const QString policyOut =
            request_.policyOut.isEmpty() ? QString() : resolvePath(request_.policyOut);
        Outcome<LabRequest> request =
            repeatedRun_.isEmpty() ? givenRequest(invocation) : storedRequest();
        if (!request) {
            return request.problem();
        }
        request->policyOut = policyOut;
        if (!request->caution().isEmpty() && request->check() && standardErrorIsTerminal()) {
            tell(request->caution()); // Elsewhere, the job's log says it.
        }
        return runLab(*request, invocation.job);
    }

    [[nodiscard]] Outcome<LabRequest> storedRequest() const {
        const Outcome<Experiment> stored = loadExperiment(repeatedRun_);
        return stored ? Outcome(stored->request()) : stored.problem();
    }

    [[nodiscard]] Outcome<LabRequest> givenRequest(const Invocation& invocation) const {
        const Outcome<BuildRecipe> chosen = recipe(invocation);
        const Outcome<Objective> objective = chosen ? objectiveNamed(objective_) : chosen.problem();
        if (!objective) {
            return objective.problem();
        }
        LabRequest request = request_;
        request.recipe = *chosen;
        request.objective = *objective;
        for (QString& file : request.differentialInputs) {
            file = resolvePath(file);
        }
        for (const QString& pass : passes_) {
            request.candidates.push_back({.name = pass.trimmed()});
        }
        for (const QString& file : policies_) {
            const Outcome<Candidate> candidate = Candidate::fromPolicyFile(file);
            if (!candidate) {
                return candidate.problem();
            }
            request.candidates.push_back(*candidate);
        }
        for (const QString& flags : flagSets_) {
            request.candidates.push_back({.kind = Candidate::Kind::Flags, .name = flags});
        }
        return request;
    }

    LabRequest request_;
    QString objective_ = "time";
    QStringList passes_;
    QStringList policies_;
    QStringList flagSets_;
    QString csvFile_;
    QString samplesFile_;
    QString storedRun_;
    QString repeatedRun_;
    QString otherRun_;
};

} // namespace

void addLabCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<LabCommand>(parent));
}

} // namespace gccai
