#include "core/files/wording.h"
#include "core/learn/evaluation_report.h"
#include "core/report/figure_data.h"
#include "core/report/report_wording.h"
#include "core/report/run_findings.h"

namespace gccai {
namespace {

constexpr qsizetype mostProjectsDrawn = 80;
constexpr qsizetype mostProjectsListed = 200;

void addProjectsFigure(Report& report, const Evaluation& evaluation) {
    if (std::ssize(evaluation.projects) > mostProjectsDrawn) {
        return report.addAside("The forest plot is left out: a page has room for " +
                               counted(mostProjectsDrawn, "project") + '.');
    }
    QStringList means;
    for (const WaySummary& summary : summariseWays(evaluation)) {
        means.append(titleOfWay(summary.way) + ' ' + summary.change.describe());
    }
    if (!means.isEmpty()) {
        report.addFigure("Each project under each way of building it, and then each way's mean. "
                         "The rows of means are the key to the marks.",
                         "A forest plot. Mean changes in percent: " + means.join("; ") + '.',
                         ProjectsFigure{evaluation});
    }
}

void addEvaluationMethod(Report& report, const EvaluationRequest& request) {
    report.addSection("Method");
    report.addText(
        QString("Each of %1 is built with %2 as its baseline, and then in each other way. The "
                "measure is %3. Each project counts once, whatever its size, and the intervals of "
                "means are Student's, at 95%.")
            .arg(counted(std::ssize(request.programs), "program"),
                 describeFlags(request.programs.empty() ? Program() : request.programs.front()),
                 request.experimentOn({}).metric()));
    if (request.objective != Objective::Size) {
        report.addText(
            QString("The Lab measures %1 in %2, paired with the baseline.")
                .arg(describeWorkload(request.benchmarkCommand), counted(request.runs, "cycle")));
    }
    if (request.builds > 0) {
        report.addText(QString("Each program is also searched twice, in %1: guided by %2, and by "
                               "that model's fixed list.")
                           .arg(counted(request.builds, "build"),
                                request.model.isEmpty() ? "the shipped model" : request.model));
    }
    if (!request.policyFile.isEmpty()) {
        report.addText("Under the policy, each program is built again to see that it gives the "
                       "same bytes. " +
                       (request.differentialTrials > 0
                            ? "One that can be run is tested against its baseline, with " +
                                  counted(request.differentialTrials, "generated input") + '.'
                            : "Differential testing was switched off."));
    }
    QList<QStringList> rows{{"Way", "Flags"}};
    for (const QString& flags : request.references()) {
        rows.append({titleOfWay(flags), flags});
    }
    report.addTable("The flags that are compared.", rows);
    report.addCode(request.policyFile + ", as it was then", request.policy);
}

} // namespace

Outcome<> addEvaluationFindings(Report& report, const FindingsRequest& run) {
    const Outcome<Evaluation> evaluation = loadEvaluation(run.path);
    if (!evaluation) {
        return evaluation.problem();
    }
    if (const qsizetype others = std::ssize(evaluation->request.programs) - 1; others > 0) {
        report.title += " and " + counted(others, "other program");
    }
    report.addFinding(describeEvaluation(*evaluation));
    if (!evaluation->isSound()) {
        report.addWarning("The policy broke a program, or a rebuild gave other bytes. The remarks "
                          "under the tables say which.");
    }
    if (!evaluation->projects.empty()) {
        report.addSection("Results");
        addProjectsFigure(report, *evaluation);
        report.addTable("Each way, over the projects. Below zero is better.",
                        wayTable(*evaluation));
        report.addTable("Each project: its bytes of code, and how each way changes the measure.",
                        projectTable(*evaluation), mostProjectsListed);
        report.addList(remarksOn(*evaluation));
    }
    addEvaluationMethod(report, evaluation->request);
    return Done{};
}

} // namespace gccai
