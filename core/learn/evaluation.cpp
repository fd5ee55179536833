#include "core/learn/evaluation.h"

#include "core/files/shell_words.h"
#include "core/lab/lab_json.h"
#include "core/policy/policy_check.h"
#include "core/project/compiler_flags.h"
#include "core/tune/settings.h"
#include "core/workspace/run_events.h"
#include "core/workspace/run_reader.h"

namespace gccai {

auto jsonFields(EvaluationRequest& request) {
    return std::tuple(field("programs", request.programs), field("policy_file", request.policyFile),
                      field("policy", request.policy), field("objective", request.objective),
                      field("flag_sets", request.flagSets), field("builds", request.builds),
                      field("model", request.model),
                      field("benchmark_cmd", request.benchmarkCommand), field("runs", request.runs),
                      field("differential_trials", request.differentialTrials));
}

auto jsonFields(EvaluationPlan& plan) {
    return std::make_tuple(field("request", plan.request));
}

auto jsonFields(WayResult& result) {
    return std::tuple(field("way", result.way), field("change_percent", result.change),
                      field("low_percent", result.low), field("high_percent", result.high),
                      field("loaded_change_percent", result.loadedChange));
}

auto jsonFields(ProjectResult& project) {
    return std::tuple(field("name", project.name), field("path", project.path),
                      field("problem", project.problem), field("fault", project.fault),
                      field("warnings", project.warnings), field("compiler", project.compiler),
                      field("text_bytes", project.textBytes), field("ways", project.ways),
                      field("compile_cost_percent", project.compileCostPercent),
                      field("deterministic", project.isDeterministic),
                      field("differential", project.differential));
}

namespace {

/// In the order of `EvaluationEvent`.
constexpr std::array evaluationEventNames{"plan", "project"};

} // namespace

QStringList EvaluationRequest::references() const {
    QStringList all = objective == Objective::Size ? QStringList{"-Os", "-Oz", constantSizeFlags}
                                                   : QStringList{"-O2", "-O3"};
    all += flagSets;
    all.removeDuplicates();
    return all;
}

QString EvaluationRequest::rival() const {
    return objective == Objective::Size ? constantSizeFlags : "-O3";
}

LabRequest EvaluationRequest::experimentOn(const Program& program) const {
    LabRequest experiment{.recipe = {.program = program},
                          .objective = objective,
                          .benchmarkCommand = benchmarkCommand,
                          .runs = runs,
                          .differentialTrials = 0};
    if (!policyFile.isEmpty()) {
        experiment.candidates.push_back({Candidate::Kind::Policy, policyFile, policy});
    }
    for (const QString& flags : references()) {
        experiment.candidates.push_back({.kind = Candidate::Kind::Flags, .name = flags});
    }
    return experiment;
}

Outcome<> EvaluationRequest::check() const {
    if (programs.empty()) {
        return failure("Name each program with --source FILE or --project PATH.");
    }
    if (policyFile.isEmpty() && builds == 0) {
        return failure("Name a policy with --policy, or a search's budget with --builds.");
    }
    if (builds != 0 && (objective != Objective::Size || builds < 2)) {
        return failure("A guided search is for size, and takes at least 2 builds.");
    }
    for (const QString& line : flagSets) {
        if (const Outcome<QStringList> flags = splitWords(line);
            !flags || flags->isEmpty() || sortFlags(*flags).kept != *flags) {
            return failure(line + ": only flags that choose how to compile can be compared.");
        }
    }
    for (const Outcome<>& part :
         {checkPolicy(policy, {}, true).verdict(policyFile), experimentOn({}).check(),
          checkTrialOptions({.trials = differentialTrials})}) {
        if (!part) {
            return part;
        }
    }
    return Done{};
}

QString EvaluationRequest::commandLine() const {
    const EvaluationRequest usual;
    QStringList words;
    addOption(words, "--policy", policyFile, QString());
    addOption(words, "--objective", objectiveName(objective), "size");
    for (const QString& flags : flagSets) {
        words << "--flags=" + flags;
    }
    addOption(words, "--builds", builds, usual.builds);
    addOption(words, "--model", model, QString());
    addOption(words, "--benchmark-cmd", benchmarkCommand, QString());
    addOption(words, "--runs", runs, usual.runs);
    addOption(words, "--differential-trials", differentialTrials, usual.differentialTrials);
    return commandLineForEach(programs, evaluationRunKind, words);
}

const WayResult* ProjectResult::find(const QString& way) const {
    const auto found = std::ranges::find(ways, way, &WayResult::way);
    return found == ways.end() ? nullptr : &*found;
}

void Evaluation::apply(const EvaluationEvent& event) {
    if (const auto* plan = std::get_if<EvaluationPlan>(&event)) {
        request = plan->request;
    } else {
        projects.push_back(std::get<ProjectResult>(event));
    }
}

bool Evaluation::isSound() const {
    return std::ranges::all_of(projects, [](const ProjectResult& project) {
        return project.fault.isEmpty() && project.isDeterministic.value_or(true);
    });
}

QByteArray runLine(const EvaluationEvent& event) {
    return eventLine(event, evaluationEventNames, evaluationSchema);
}

Json projectsAsJson(const Evaluation& evaluation) {
    return evaluation.projects;
}

Json requestAsJson(const EvaluationRequest& request) {
    return request;
}

Outcome<Evaluation> loadEvaluation(const QString& run) {
    Evaluation evaluation;
    const Outcome<RunInfo> info =
        replayEvents<EvaluationEvent>(run, evaluationRunKind, evaluationEventNames, evaluation);
    if (!info) {
        return info.problem();
    }
    evaluation.run = *info;
    return evaluation;
}

} // namespace gccai
