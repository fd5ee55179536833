#include "views/learn/project_forest.h"

#include "core/learn/evaluation_report.h"
#include "views/common/forest_parts.h"
#include "views/common/theme.h"

namespace gccai {
namespace {

/// What was learned is filled, and GCC's flags are outlines.
QCPScatterStyle markOf(const QString& way, std::size_t place) {
    using Style = QCPScatterStyle;
    if (way == policyWay || way == guidedWay) {
        const QColor color = way == policyWay ? colors().accent : colors().good;
        return {way == policyWay ? Style::ssDiamond : Style::ssCircle, color, color, 10};
    }
    constexpr std::array outlines{Style::ssPlus,
                                  Style::ssCross,
                                  Style::ssSquare,
                                  Style::ssTriangle,
                                  Style::ssTriangleInverted,
                                  Style::ssStar};
    return {outlines.at(place % outlines.size()), QPen(colors().faintInk, 1.5), Qt::NoBrush, 9};
}

void addMark(Chart& chart, const QCPScatterStyle& style, double row, double change, Interval ends) {
    addPoints(chart, style)->addData(change, row);
    if (ends.low < ends.high) {
        addIntervalBar(chart, row, ends.low, ends.high, QPen(style.pen().color(), 2), 7);
    }
}

} // namespace

void drawProjectForest(Chart& chart, const Evaluation& evaluation) {
    const std::vector<WaySummary> summaries = summariseWays(evaluation);
    if (summaries.empty()) {
        return chart.showOnly("Each program is drawn here, beside GCC's own flags.");
    }
    const ForestLabels labels;
    QCPRange reach(-0.5, 0.5);
    double row = 0;
    for (const ProjectResult& project : evaluation.projects) {
        labels.names->addTick(row, project.name.left(24));
        for (std::size_t place = 0; place < summaries.size(); ++place) {
            if (const WayResult* result = project.find(summaries[place].way)) {
                addMark(chart, markOf(result->way, place), row, result->change,
                        {result->low, result->high});
                reach.expand({result->low, result->high});
            }
        }
        if (!project.problem.isEmpty() || !project.fault.isEmpty()) {
            labels.results->addTick(row,
                                    project.fault.isEmpty() ? "skipped" : "broken by the policy");
        }
        ++row;
    }
    row += 0.6;
    for (std::size_t place = 0; place < summaries.size(); ++place) {
        const OverProjects& change = summaries[place].change;
        const Interval ends = change.interval.value_or(Interval{change.mean, change.mean});
        labels.names->addTick(row, "mean, " + titleOfWay(summaries[place].way));
        labels.results->addTick(row, change.describe());
        addMark(chart, markOf(summaries[place].way, place), row++, change.mean, ends);
        reach.expand({ends.low, ends.high});
    }
    setUpForestAxes(chart, evaluation.request.experimentOn({}).metric(), reach, labels, row);
}

} // namespace gccai
