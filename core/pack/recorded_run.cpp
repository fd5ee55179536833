#include "core/pack/recorded_run.h"

#include "core/differential/comparison_json.h"
#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/lab/lab_job.h"
#include "core/project/run_inputs.h"
#include "core/repair/repair_journal.h"
#include "core/tune/tune_job.h"
#include "core/workspace/run_reader.h"

#include <QFileInfo>

namespace gccai::pack {
namespace {

/// Has `read` take the request out of the run's first record.
Outcome<> readRequest(const RunInfo& info, const std::function<void(const Json&)>& read) {
    const Outcome<RunInfo> run =
        readRun(info.directory, info.kind, [&read](const Json& record) -> Outcome<> {
            try {
                if (stringField(record, "event") == "run-started") {
                    read(record.at("request"));
                }
                return Done{};
            } catch (const Json::exception& error) {
                return failure(describeJsonError(error));
            }
        });
    return run ? Outcome<>(Done{}) : run.problem();
}

/// The kind's own records come later, and win.
Outcome<> addInputs(RecordedRun& run) {
    const Outcome<RunInfo> read =
        readRun(run.info.directory, run.info.kind, [&run](const Json& record) -> Outcome<> {
            if (stringField(record, "event") != "run-ended") {
                return Done{};
            }
            const Outcome<RunInputs> inputs = decode<RunInputs>(record);
            if (!inputs) {
                return inputs.problem();
            }
            run.compilers = inputs->compilers;
            run.digests = inputs->sourceDigests;
            return Done{};
        });
    return read ? Outcome<>(Done{}) : read.problem();
}

Outcome<> addInspection(RecordedRun& run, JobContext& job) {
    const Outcome<Inspection> inspection = loadInspection(run.info.directory, job);
    if (!inspection) {
        return inspection.problem();
    }
    run.findings = findingsOf(*inspection);
    run.compilers = inspection->plan.compilers;
    for (const InspectPlan::File& file : inspection->plan.files) {
        run.sources << file.source;
    }
    for (const InspectedUnit& unit : inspection->units) {
        run.digests.insert(unit.sourceDigests);
        if (unit.compiled()) {
            run.telemetryIds << unit.telemetryId;
        }
    }
    return readRequest(run.info, [&run](const Json& request) {
        run.request = InspectRequest{.program = request.at("program").get<Program>()};
    });
}

Outcome<> addExperiment(RecordedRun& run) {
    const Outcome<Experiment> experiment = loadExperiment(run.info.directory);
    if (!experiment) {
        return experiment.problem();
    }
    run.request = experiment->request();
    run.findings = findingsOf(*experiment);
    run.compilers = experiment->plan.compilers;
    run.digests = experiment->builds.value(controlName).sourceDigests;
    run.sources = run.digests.keys();
    return Done{};
}

Outcome<> addDifferential(RecordedRun& run) {
    if (const Outcome<DifferentialResult> result = loadDifferential(run.info.directory)) {
        run.findings = findingsOf(*result);
    }
    return readRequest(run.info, [&run](const Json& request) {
        run.request = DifferentialRequest{request.at("reference").get<QString>(),
                                          request.at("candidate").get<QString>(),
                                          request.at("options").get<TrialOptions>(), Workspace()};
    });
}

/// A bisection records these only in its command line.
void readBisectOptions(const QString& command, BisectRequest& request) {
    const Outcome<QStringList> all = splitWords(command);
    const QStringList words = all ? all->mid(0, all->indexOf("--")) : QStringList();
    const auto valueOf = [&words](const char* option) {
        return words.contains(option) ? words.value(words.indexOf(option) + 1) : QString();
    };
    request.recipe.command = valueOf("--build-cmd");
    request.recipe.binary = valueOf("--binary");
    request.recipe.mainFile = valueOf("--main");
    request.recipe.allowUnsafePasses = words.contains("--allow-unsafe-passes");
    if (words.contains("--timeout")) {
        request.timeLimitSeconds = valueOf("--timeout").toDouble();
    }
}

Outcome<> addBisection(RecordedRun& run) {
    if (const Outcome<BisectResult> result = loadBisect(run.info.directory)) {
        run.findings = findingsOf(*result);
    }
    return readRequest(run.info, [&run](const Json& recorded) {
        BisectRequest request{.recipe = {.program = recorded.at("program").get<Program>()},
                              .testCommand = stringField(recorded, "test_command")};
        readBisectOptions(run.info.command, request);
        run.request = request;
    });
}

Outcome<> addTuning(RecordedRun& run) {
    const Outcome<Tuning> tuning = loadTuning(run.info.directory);
    if (!tuning) {
        return tuning.problem();
    }
    run.request = tuning->request();
    run.findings = findingsOf(*tuning);
    run.compilers = tuning->plan.compilers;
    run.nestedRun = tuning->decision ? tuning->decision->labRun : QString();
    return Done{};
}

Outcome<> addEvaluation(RecordedRun& run) {
    const Outcome<Evaluation> evaluation = loadEvaluation(run.info.directory);
    if (!evaluation) {
        return evaluation.problem();
    }
    if (evaluation->request.programs.empty()) {
        return failure(run.info.directory + " names no program.");
    }
    run.request = evaluation->request;
    run.findings = findingsOf(*evaluation);
    return Done{};
}

void addRepairCase(const RepairCase& each, RecordedRun& run) {
    run.originals.insert(each.diagnosis ? each.diagnosis->sources : Texts());
    for (const RepairCandidate& candidate : each.candidates) {
        for (const FileChange& change : candidate.changes) {
            run.originals[change.path] = change.before;
            run.proposed[change.path] << change.after;
            run.textDigests << sha256(change.before) << sha256(change.after);
        }
    }
    for (const QByteArray& text : each.diagnosis ? each.diagnosis->sources : Texts()) {
        run.textDigests << sha256(text);
    }
}

Outcome<> addRepairs(RecordedRun& run) {
    const Outcome<RepairRun> repairs = loadRepairRun(run.info.directory);
    if (!repairs) {
        return repairs.problem();
    }
    run.request = repairs->request;
    run.findings = findingsOf(*repairs);
    // A header may be repaired for one program and then read for the next: the first text counts.
    std::for_each(repairs->cases.rbegin(), repairs->cases.rend(),
                  [&run](const RepairCase& each) { addRepairCase(each, run); });
    for (auto original = run.originals.cbegin(); original != run.originals.cend(); ++original) {
        run.digests[original.key()] = sha256(*original);
    }
    return Done{};
}

} // namespace

Outcome<RecordedRun> loadRecordedRun(const QString& path, JobContext& job) {
    RecordedRun run{.info = describeRun(path)};
    if (!run.info.problem.isEmpty()) {
        return failure(run.info.problem);
    }
    if (!QFileInfo(run.info.file()).isFile()) {
        return failure(path + " is a copy of a run. Name its folder, in the workspace's runs/.");
    }
    const QMap<QString, std::function<Outcome<>(RecordedRun&)>> readers{
        {inspectRunKind, [&job](RecordedRun& each) { return addInspection(each, job); }},
        {labRunKind, addExperiment},
        {differentialRunKind, addDifferential},
        {bisectRunKind, addBisection},
        {tuneRunKind, addTuning},
        {evaluationRunKind, addEvaluation},
        {repairRunKind, addRepairs}};
    Outcome<> read = readers.contains(run.info.kind)
                         ? addInputs(run)
                         : failure("This release does not know a run of " + run.info.kind + '.');
    read = read ? readers[run.info.kind](run) : read;
    return read ? Outcome(std::move(run)) : read.problem();
}

} // namespace gccai::pack
