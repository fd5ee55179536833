#include "core/learn/evaluation_job.h"

#include "core/corpus/corpus.h"
#include "core/files/json.h"
#include "core/files/machine_trouble.h"
#include "core/files/shell_words.h"
#include "core/lab/lab_job.h"
#include "core/learn/evaluation_report.h"
#include "core/learn/training_notice.h"
#include "core/policy/model_file.h"
#include "core/project/run_inputs.h"
#include "core/tune/baseline.h"
#include "core/tune/opening.h"
#include "core/tune/tune_job.h"
#include "core/tune/tune_report.h"
#include "core/workspace/run_writer.h"

#include <QSysInfo>

namespace gccai {
namespace {

/// Of each: the second shows determinism, and the quicker one counts as the cost.
constexpr int timedBuilds = 2;

/// Qt says "arm64" where GCC says "aarch64".
bool runsHere(const Compiler& compiler) {
    const QString processor = QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64");
    return compiler.target.startsWith(processor);
}

/// One program, in every way. Only a cancel or the machine makes a step fail.
class ProjectTrial {
public:
    ProjectTrial(const EvaluationRequest& request, const Baseline& baseline, ProjectResult& result,
                 JobContext& job)
        : request_(request), baseline_(baseline), result_(result), job_(job) {}

    Outcome<> run(const QString& runDirectory) {
        Outcome<> done = request_.policyFile.isEmpty() ? Done{} : tryPolicy(runDirectory);
        if (request_.objective != Objective::Size) {
            return done && result_.fault.isEmpty() ? measureSpeed() : done;
        }
        if (!done) {
            return done;
        }
        for (const QString& flags : request_.references()) {
            tryFlags(flags);
        }
        for (const bool usesFixedList : {false, true}) {
            done = done && request_.builds > 0 ? search(usesFixedList) : done;
        }
        return done;
    }

private:
    void addSize(const QString& way, qint64 textBytes, qint64 loadedBytes) {
        const double change = changeOf(textBytes, baseline_.facts.textBytes);
        result_.ways.push_back(
            {way, change, change, change, changeOf(loadedBytes, baseline_.facts.loadedBytes)});
    }

    Outcome<> tryPolicy(const QString& runDirectory) {
        std::vector<ReadVariant> builds;
        std::vector<double> plainSeconds;
        std::vector<double> policySeconds;
        for (int turn = 0; turn < timedBuilds; ++turn) {
            const Outcome<ReadVariant> plain =
                baseline_.builder->buildAndRead({.loadsPlugin = false});
            if (!plain) {
                return plain.problem();
            }
            const Outcome<ReadVariant> built =
                baseline_.builder->buildAndRead({.policy = request_.policy,
                                                 .policyName = request_.policyFile,
                                                 .reportsGates = false});
            if (!built && !machineTroubleIn(built.problem().message).isEmpty()) {
                return built.problem();
            }
            if (!built) {
                result_.fault = built.problem().message;
                return Done{};
            }
            plainSeconds.push_back(plain->variant.compileSeconds);
            policySeconds.push_back(built->variant.compileSeconds);
            builds.push_back(*built);
        }
        const BinaryFacts& facts = builds.front().facts;
        if (request_.objective == Objective::Size) {
            addSize(policyWay, facts.textBytes, facts.loadedBytes);
        }
        result_.isDeterministic = facts.sha256 == builds.back().facts.sha256;
        result_.compileCostPercent =
            100 * (std::ranges::min(policySeconds) / std::ranges::min(plainSeconds) - 1);
        return compareBehaviour(builds.front().variant, runDirectory);
    }

    Outcome<> compareBehaviour(const BuiltVariant& variant, const QString& runDirectory) {
        if (!variant.isProgram || !runsHere(baseline_.builder->compilers().front())) {
            result_.differential = variant.isProgram ? "cannot run here" : "no program";
            return Done{};
        }
        if (request_.differentialTrials == 0) {
            result_.differential = "no trials";
            return Done{};
        }
        const Program& program = baseline_.request.recipe.program;
        const Outcome<Comparison> comparison = comparePrograms(
            baseline_.builder->stage(), baseline_.variant.directory, variant.directory,
            {.trials = request_.differentialTrials,
             .command = request_.benchmarkCommand,
             .directory = program.workingDirectory()},
            runDirectory + "/divergence-" + workloadId(program), job_);
        if (!comparison) {
            return comparison.problem();
        }
        result_.differential = QStringList{"agrees", "diverges", "inconclusive"}.at(
            static_cast<int>(comparison->verdict));
        if (comparison->verdict == Comparison::Verdict::Diverge) {
            result_.fault = comparison->summary();
        }
        for (const QString& warning : comparison->warnings()) {
            result_.warnings.append(result_.name + ": " + warning);
        }
        return Done{};
    }

    void tryFlags(const QString& flags) {
        const Outcome<ReadVariant> built =
            flags == levelIn(baseline_.request.recipe.program.flags)
                ? ReadVariant{baseline_.variant, baseline_.facts}
                : baseline_.builder->buildAndRead(
                      {.loadsPlugin = false, .flags = *splitWords(flags)});
        if (built) {
            addSize(flags, built->facts.textBytes, built->facts.loadedBytes);
        } else {
            warnOfFlags(flags, built.problem().message);
        }
    }

    void warnOfFlags(const QString& flags, const QString& fault) {
        result_.warnings.append(
            QString("%1 has no result with %2: %3").arg(result_.name, flags, fault.trimmed()));
    }

    Outcome<> search(bool usesFixedList) {
        TuneRequest search = baseline_.request;
        search.width = 0;
        search.model = search.model.isEmpty() ? shippedRankingModel : search.model;
        search.usesFixedList = usesFixedList;
        search.differentialTrials =
            runsHere(baseline_.builder->compilers().front()) ? request_.differentialTrials : 0;
        JobContext tune = job_.nested();
        const Outcome<Tuning> tuning = runTune(search, tune);
        if (!tuning) {
            return tuning.problem();
        }
        const Totals& totals =
            tuning->decision->isAccepted ? tuning->bestTotals() : tuning->baseline->totals;
        addSize(usesFixedList ? fixedListWay : guidedWay, totals.textBytes, totals.loadedBytes);
        return Done{};
    }

    Outcome<> measureSpeed() {
        JobContext lab = job_.nested();
        const Outcome<Experiment> experiment =
            runLab(request_.experimentOn(baseline_.request.recipe.program), lab);
        if (!experiment) {
            return experiment.problem();
        }
        for (const Estimate& estimate : experiment->analysis.variants) {
            const bool isPolicy = estimate.variant == request_.policyFile;
            if (!experiment->faults.contains(estimate.variant)) {
                result_.ways.push_back({isPolicy ? policyWay : estimate.variant, estimate.median,
                                        estimate.low, estimate.high});
            } else if (isPolicy) {
                result_.fault = estimate.detail;
            } else {
                warnOfFlags(estimate.variant, estimate.detail);
            }
        }
        return Done{};
    }

    const EvaluationRequest& request_;
    const Baseline& baseline_;
    ProjectResult& result_;
    JobContext& job_;
};

/// All that was learned from a corpus: the policy, its models, and the search's.
struct Learned {
    QString text;
    QStringList gccVersions;

    static Outcome<Learned> of(const EvaluationRequest& request) {
        Outcome<std::vector<ModelFile>> models = modelsOfPolicy(request.policy);
        if (models && request.builds > 0) {
            const Outcome<ModelFile> ranking = readRankingModel(request.model);
            if (!ranking) {
                return ranking.problem();
            }
            models->push_back(*ranking);
        }
        if (!models) {
            return models.problem();
        }
        Learned learned{.text = request.policy};
        for (const ModelFile& file : *models) {
            learned.text += '\n' + QString::fromUtf8(file.text);
            learned.gccVersions.append(QString::fromStdString(file.model.gccVersion));
        }
        return learned;
    }

    [[nodiscard]] QStringList warningsOn(const QString& name, const Baseline& baseline) const {
        QStringList warnings{warningOfOverlap(text, name, baseline.variant.sourceDigests.values())};
        const QString version = baseline.builder->compilers().front().version;
        if (gccVersions.count(version) < gccVersions.size()) {
            warnings << name + " is built by GCC " + version +
                            ", on which a model decides nothing.";
        }
        warnings.removeAll(QString());
        return warnings;
    }
};

ProjectResult evaluateProject(const Program& program, const EvaluationRequest& request,
                              const Learned& learned, const QString& runDirectory,
                              RunInputs& inputs, JobContext& job) {
    ProjectResult result{.name = workloadName(program), .path = program.anchor()};
    const Outcome<Baseline> baseline = buildBaseline({.recipe = {.program = program},
                                                      .objective = request.objective,
                                                      .builds = request.builds,
                                                      .model = request.model},
                                                     job);
    if (baseline) {
        const Compiler compiler = baseline->builder->compilers().front();
        result.compiler = "GCC " + compiler.version + " for " + compiler.target;
        inputs.add(baseline->builder->compilers(), baseline->variant.sourceDigests);
        result.textBytes = baseline->facts.textBytes;
        result.warnings = learned.warningsOn(result.name, *baseline) + baseline->notes;
    }
    const Outcome<> tried = baseline
                                ? ProjectTrial(request, *baseline, result, job).run(runDirectory)
                                : baseline.problem();
    if (!tried) {
        result.ways.clear();
        result.problem = tried.problem().message;
    }
    return result;
}

} // namespace

Outcome<Evaluation> runEvaluation(const EvaluationRequest& request, JobContext& job) {
    const Outcome<> valid = request.check();
    const Outcome<Learned> learned = valid ? Learned::of(request) : valid.problem();
    if (!learned) {
        return learned.problem();
    }
    const Program& first = request.programs.front();
    const RunInfo info{.schema = evaluationSchema,
                       .kind = evaluationRunKind,
                       .project = first.anchor(),
                       .command = request.commandLine(),
                       .git = readGitState(first.home())};
    const Outcome<std::unique_ptr<RunWriter>> run =
        RunWriter::begin(first.workspace(), info, requestAsJson(request), job);
    if (!run) {
        return run.problem();
    }
    Evaluation evaluation;
    RunInputs inputs;
    const auto add = [&](const EvaluationEvent& event) {
        evaluation.apply(event);
        job.publish(event);
    };
    add(EvaluationPlan{request});
    for (const Program& program : request.programs) {
        job.log("Evaluating " + workloadName(program));
        const ProjectResult result =
            evaluateProject(program, request, *learned, (*run)->directory(), inputs, job);
        if (job.stopRequested()) {
            break;
        }
        add(result);
    }
    const Outcome<RunInfo> finished = (*run)->finish(describeEvaluation(evaluation), inputs);
    if (!finished || job.stopRequested()) {
        return finished ? cancellation() : finished.problem();
    }
    evaluation.run = *finished;
    return evaluation;
}

} // namespace gccai
