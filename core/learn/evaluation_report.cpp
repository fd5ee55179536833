#include "core/learn/evaluation_report.h"

#include "core/files/json.h"
#include "core/files/wording.h"
#include "core/tune/settings.h"

namespace gccai {
namespace {

QString signedPercent(std::optional<double> percent) {
    return percent ? QString::asprintf("%+.2f%%", *percent) : QString();
}

/// In points, project by project. Below zero, `way` is the better one.
OverProjects leadOf(const QString& way, const QString& otherWay, const Evaluation& evaluation) {
    std::vector<double> leads;
    for (const ProjectResult& project : evaluation.projects) {
        const WayResult* result = project.find(way);
        const WayResult* other = project.find(otherWay);
        if (result != nullptr && other != nullptr && result != other) {
            leads.push_back(result->change - other->change);
        }
    }
    return OverProjects::of(leads);
}

std::optional<WaySummary> summaryOfWay(const QString& way, const Evaluation& evaluation) {
    WaySummary summary{.way = way};
    std::vector<double> changes;
    std::vector<double> loadedChanges;
    for (const ProjectResult& project : evaluation.projects) {
        const WayResult* result = project.find(way);
        if (result == nullptr) {
            continue;
        }
        if (changes.empty() || result->change > summary.worstChange) {
            summary.worstProject = project.name;
            summary.worstChange = result->change;
        }
        changes.push_back(result->change);
        if (result->loadedChange) {
            loadedChanges.push_back(*result->loadedChange);
        }
    }
    summary.change = OverProjects::of(changes);
    summary.againstRival = leadOf(way, evaluation.request.rival(), evaluation);
    summary.loadedChange =
        loadedChanges.empty() ? std::nullopt : std::optional(mean(loadedChanges));
    return changes.empty() ? std::nullopt : std::optional(summary);
}

OverProjects compileCostOf(const Evaluation& evaluation) {
    std::vector<double> costs;
    for (const ProjectResult& project : evaluation.projects) {
        if (project.compileCostPercent) {
            costs.push_back(*project.compileCostPercent);
        }
    }
    return OverProjects::of(costs);
}

Json jsonOf(const OverProjects& figure) {
    Json json{{"projects", figure.projects}, {"mean", figure.mean}};
    json["low"] = figure.interval ? Json(figure.interval->low) : Json();
    json["high"] = figure.interval ? Json(figure.interval->high) : Json();
    return figure.projects > 0 ? json : Json();
}

} // namespace

OverProjects OverProjects::of(const std::vector<double>& values) {
    return {static_cast<int>(values.size()), values.empty() ? 0 : gccai::mean(values),
            values.size() > 1 ? std::optional(intervalOfMean(values)) : std::nullopt};
}

QString OverProjects::describe() const {
    const QString ends =
        interval ? QString::asprintf(" [%+.2f, %+.2f]", interval->low, interval->high) : QString();
    return projects > 0 ? QString::asprintf("%+.2f", mean) + ends : QString();
}

std::vector<WaySummary> summariseWays(const Evaluation& evaluation) {
    std::vector<WaySummary> summaries;
    for (const QString& way :
         evaluation.request.references() + QStringList{fixedListWay, guidedWay, policyWay}) {
        if (const std::optional<WaySummary> summary = summaryOfWay(way, evaluation)) {
            summaries.push_back(*summary);
        }
    }
    return summaries;
}

QString titleOfWay(const QString& way) {
    constexpr qsizetype longest = 24;
    if (way == constantSizeFlags) {
        return "constant flags";
    }
    return way.size() <= longest ? way : way.left(longest - 1) + "…";
}

QList<QStringList> projectTable(const Evaluation& evaluation) {
    const std::vector<WaySummary> summaries = summariseWays(evaluation);
    QList<QStringList> rows{{"Project", ".text"}};
    for (const WaySummary& summary : summaries) {
        rows.last().append(titleOfWay(summary.way));
    }
    rows.last().append({"Compile time", "Rebuild", "Differential"});
    for (const ProjectResult& project : evaluation.projects) {
        QStringList row{project.name,
                        project.problem.isEmpty() ? QString::number(project.textBytes) : "skipped"};
        for (const WaySummary& summary : summaries) {
            const WayResult* result = project.find(summary.way);
            row.append(result != nullptr ? signedPercent(result->change) : QString());
        }
        const char* rebuild = project.isDeterministic == true ? "same" : "DIFFERS";
        rows.append(row + QStringList{signedPercent(project.compileCostPercent),
                                      project.isDeterministic ? rebuild : "",
                                      project.differential});
    }
    return rows;
}

QList<QStringList> wayTable(const Evaluation& evaluation) {
    QList<QStringList> rows{{"Way", "Mean change, %",
                             "Against " + titleOfWay(evaluation.request.rival()), "Loaded bytes",
                             "Worst"}};
    for (const WaySummary& summary : summariseWays(evaluation)) {
        rows.append({titleOfWay(summary.way), summary.change.describe(),
                     summary.againstRival.describe(), signedPercent(summary.loadedChange),
                     signedPercent(summary.worstChange) + ' ' + summary.worstProject});
    }
    return rows;
}

QStringList remarksOn(const Evaluation& evaluation) {
    QStringList remarks;
    for (const ProjectResult& project : evaluation.projects) {
        if (!project.problem.isEmpty()) {
            remarks.append(project.name + " was skipped. " + project.problem.trimmed());
        }
        if (!project.fault.isEmpty()) {
            remarks.append("The policy breaks " + project.name + ". " + project.fault.trimmed());
        }
        if (project.isDeterministic == false) {
            remarks.append("Built again under the policy, " + project.name + " has other bytes.");
        }
        remarks += project.warnings;
    }
    remarks.removeDuplicates();
    if (const OverProjects lead = leadOf(guidedWay, fixedListWay, evaluation); lead.projects > 0) {
        remarks.append("The guided search is " + lead.describe() +
                       " points against the fixed list.");
    }
    if (const OverProjects cost = compileCostOf(evaluation); cost.projects > 0) {
        remarks.append("The policy changes the CPU time of compiling by " + cost.describe() +
                       " percent.");
    }
    return remarks;
}

QString describeEvaluation(const Evaluation& evaluation) {
    const std::vector<WaySummary> summaries = summariseWays(evaluation);
    const QString way = evaluation.request.policyFile.isEmpty() ? guidedWay : policyWay;
    const auto summary = std::ranges::find(summaries, way, &WaySummary::way);
    if (summary == summaries.end()) {
        return "The " + way + " has no result.";
    }
    return QString("On %1, the %2 changes %3 by %4 percent; that is %5 points against %6.")
        .arg(counted(summary->change.projects, "project"), way,
             evaluation.request.experimentOn({}).metric(), summary->change.describe(),
             summary->againstRival.describe(), evaluation.request.rival());
}

Json evaluationAsJson(const Evaluation& evaluation) {
    Json ways = Json::array();
    for (const WaySummary& summary : summariseWays(evaluation)) {
        ways.push_back({{"way", summary.way},
                        {"change_percent", jsonOf(summary.change)},
                        {"points_against_rival", jsonOf(summary.againstRival)},
                        {"loaded_change_percent", summary.loadedChange},
                        {"worst_project", summary.worstProject},
                        {"worst_change_percent", summary.worstChange}});
    }
    return {{"schema", evaluationSchema},
            {"run", evaluation.run.directory},
            {"rival", evaluation.request.rival()},
            {"projects", projectsAsJson(evaluation)},
            {"ways", ways},
            {"guided_against_fixed_list", jsonOf(leadOf(guidedWay, fixedListWay, evaluation))},
            {"compile_cost_percent", jsonOf(compileCostOf(evaluation))},
            {"sound", evaluation.isSound()}};
}

} // namespace gccai
