#include "core/report/run_report.h"

#include "core/bisect/bisect_job.h"
#include "core/differential/differential_job.h"
#include "core/files/wording.h"
#include "core/inspect/inspect_job.h"
#include "core/learn/evaluation.h"
#include "core/repair/repair_request.h"
#include "core/report/report_wording.h"
#include "core/report/run_findings.h"
#include "core/tune/tune_request.h"

#include <QFileInfo>

namespace gccai {
namespace {

struct ReportedKind {
    QString kind;
    QString title;
    QString planEvent; ///< The record that all its others rest on, if it has one.
    Outcome<> (*addFindings)(Report&, const FindingsRequest&);
};

const std::vector<ReportedKind>& reportedKinds() {
    static const std::vector<ReportedKind> kinds{
        {inspectRunKind, "Inspection of ", "inspect-plan", addInspectFindings},
        {labRunKind, "Experiment on ", "plan", addLabFindings},
        {differentialRunKind, "Differential test against ", {}, addDifferentialFindings},
        {bisectRunKind, "Bisection of ", {}, addBisectFindings},
        {tuneRunKind, "Tuning of ", "plan", addTuneFindings},
        {evaluationRunKind, "Evaluation on ", "plan", addEvaluationFindings},
        {repairRunKind, "Repair of ", {}, addRepairFindings}};
    return kinds;
}

QString warningOnStatus(const RunInfo& run) {
    if (run.status == "finished") {
        return {};
    }
    return run.status == "cancelled"
               ? "This run was cancelled. The report shows what it had recorded by then."
               : "This run is unfinished: it was killed, or is still going. The report shows what "
                 "it has recorded.";
}

Outcome<> addFindingsOf(const ReportedKind& kind, Report& report, const FindingsRequest& request) {
    const RunProvenance& provenance = request.provenance;
    if (kind.planEvent.isEmpty() || provenance.events.contains(kind.planEvent)) {
        return kind.addFindings(report, request);
    }
    if (provenance.events != QSet<QString>{"run-started"}) {
        return failure(request.path + " is damaged: its plan is missing.");
    }
    report.addFinding("The run ended before it had a result.");
    return Done{};
}

} // namespace

Outcome<Report> reportOnRun(const QString& run, TextCell cell, JobContext& job) {
    const Outcome<RunProvenance> provenance = readProvenance(run);
    if (!provenance) {
        return provenance.problem();
    }
    const RunInfo& info = provenance->run;
    const auto kind = std::ranges::find(reportedKinds(), info.kind, &ReportedKind::kind);
    if (kind == reportedKinds().end()) {
        return failure(QString("%1 is a run of \"%2\", which this release cannot report on.")
                           .arg(run, printable(info.kind)));
    }
    Report report = Report::titled(kind->title + QFileInfo(info.project).fileName(),
                                   "Run of " + describeMoment(info.started));
    report.addWarning(warningOnStatus(info));
    if (const Outcome<> added = addFindingsOf(*kind, report, {run, *provenance, cell, job});
        !added) {
        return added.problem();
    }
    addProvenance(report, *provenance);
    return report;
}

} // namespace gccai
