#pragma once

// An evaluation is the series of these events. Each is one line of its run.

#include "core/lab/lab_request.h"
#include "core/workspace/run.h"

#include <variant>

namespace gccai {

inline constexpr auto evaluationRunKind = "evaluate";

// The ways of building that are not flags.
inline constexpr auto policyWay = "policy";
inline constexpr auto guidedWay = "guided search";
inline constexpr auto fixedListWay = "fixed list";

struct EvaluationRequest {
    std::vector<Program> programs;
    QString policyFile;
    QString policy; ///< Its text, with its models anchored.
    Objective objective = Objective::Size;
    QStringList flagSets; ///< To compare with, beside the usual ones. Each is a shell line.

    int builds = 0; ///< If not 0, Tune searches each program too: guided, and by the fixed list.
    QString model;  ///< For that; empty for the one that is shipped.

    QString benchmarkCommand;
    int runs = 30;
    int differentialTrials = 50;

    /// All flags that the policy is shown beside.
    [[nodiscard]] QStringList references() const;

    /// The one of them to beat.
    [[nodiscard]] QString rival() const;

    /// The experiment that measures one program's speed.
    [[nodiscard]] LabRequest experimentOn(const Program& program) const;

    [[nodiscard]] Outcome<> check() const;
    [[nodiscard]] QString commandLine() const;
};

struct EvaluationPlan {
    EvaluationRequest request;
};

/// One way of building a program, against its own flags. In percent; below zero is better.
struct WayResult {
    QString way;
    double change = 0;
    double low = 0;
    double high = 0;
    std::optional<double> loadedChange;
};

struct ProjectResult {
    QString name;
    QString path;
    QString problem; ///< Why it was skipped: it fails without any policy.
    QString fault;   ///< What the policy did to it, if it broke it.
    QStringList warnings;

    QString compiler; ///< Its version and target.
    qint64 textBytes = 0;
    std::vector<WayResult> ways;
    std::optional<double> compileCostPercent; ///< More CPU time than GCC alone takes.
    std::optional<bool> isDeterministic;
    QString differential; ///< "agrees", "diverges", "inconclusive", or why it was not run.

    /// Null if there is no such result.
    [[nodiscard]] const WayResult* find(const QString& way) const;
};

using EvaluationEvent = std::variant<EvaluationPlan, ProjectResult>;

struct Evaluation {
    RunInfo run;
    EvaluationRequest request;
    std::vector<ProjectResult> projects;

    void apply(const EvaluationEvent& event);

    /// The policy broke no program, and each was the same when it was built again.
    [[nodiscard]] bool isSound() const;
};

QByteArray runLine(const EvaluationEvent& event);
Json projectsAsJson(const Evaluation& evaluation);
Json requestAsJson(const EvaluationRequest& request);

/// Opens a recorded run, whole or cut short.
Outcome<Evaluation> loadEvaluation(const QString& run);

} // namespace gccai
