#pragma once

// An evaluation in words and tables, the same for the window and the command line.

#include "core/learn/evaluation.h"
#include "core/stats/paired.h"

namespace gccai {

/// Each project counts once, whatever its size.
struct OverProjects {
    int projects = 0;
    double mean = 0;
    std::optional<Interval> interval; ///< 95%; none for one project.

    static OverProjects of(const std::vector<double>& values);

    /// For example "-3.10 [-3.52, -2.68]".
    [[nodiscard]] QString describe() const;
};

struct WaySummary {
    QString way;
    OverProjects change;
    OverProjects againstRival; ///< In points, project by project.
    std::optional<double> loadedChange;
    QString worstProject;
    double worstChange = 0;
};

/// The flags first, then the policy and the searches. Only those with a result.
std::vector<WaySummary> summariseWays(const Evaluation& evaluation);

/// Long flags by a short name.
QString titleOfWay(const QString& way);

/// Each has a heading, then a row for each project, or each way.
QList<QStringList> projectTable(const Evaluation& evaluation);
QList<QStringList> wayTable(const Evaluation& evaluation);

/// Faults, skipped programs, warnings and the compile-time cost, a paragraph each.
QStringList remarksOn(const Evaluation& evaluation);

/// The policy's result, or without one the guided search's, as a sentence.
QString describeEvaluation(const Evaluation& evaluation);

Json evaluationAsJson(const Evaluation& evaluation);

} // namespace gccai
