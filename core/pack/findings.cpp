#include "core/pack/findings.h"

#include "core/bisect/bisect_job.h"
#include "core/differential/differential_job.h"
#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "core/inspect/inspection.h"
#include "core/lab/experiment.h"
#include "core/learn/evaluation.h"
#include "core/repair/repair_report.h"
#include "core/tune/tuning.h"

namespace gccai::pack {

Findings findingsOf(const Inspection& inspection) {
    Findings findings;
    for (const InspectedUnit& unit : inspection.units) {
        findings[unit.label] =
            unit.compiled() ? counted(std::ssize(*unit.functions), "function") : "does not compile";
        for (const FunctionRecord& function : *unit.functions) {
            QString& features = findings[function.symbol + " in " + unit.label] = "features";
            for (const int value : function.features) {
                features += ' ' + QString::number(value);
            }
        }
    }
    return findings;
}

Findings findingsOf(const Experiment& experiment) {
    Findings findings;
    if (experiment.request().objective == Objective::Size) {
        for (const BuildRecord& build : experiment.builds) {
            findings["The code of " + build.variant] = counted(build.textBytes, "byte");
        }
    }
    if (experiment.decision) {
        for (const Estimate& estimate : experiment.analysis.variants) {
            findings["The verdict on " + estimate.variant] = verdictName(estimate.verdict);
        }
        findings["Promoted"] =
            experiment.decision->promoted ? experiment.decision->winner : "nothing";
    }
    return findings;
}

Findings findingsOf(const DifferentialResult& result) {
    const Comparison& comparison = result.comparison;
    if (comparison.divergence) {
        return {{"The programs", "diverge on " + comparison.divergence->origin}};
    }
    return {{"The programs",
             comparison.verdict == Comparison::Verdict::Agree ? "agree" : "inconclusive"}};
}

Findings findingsOf(const BisectResult& result) {
    QStringList culprits;
    for (const Culprit& culprit : result.culprits) {
        culprits << (culprit.symbol.isEmpty() ? culprit.pass
                                              : culprit.pass + " in " + culprit.symbol);
    }
    return {{"The culprits", culprits.isEmpty() ? "none" : culprits.join(", ")},
            {"Cured", result.isCured ? "yes" : "no"}};
}

Findings findingsOf(const Tuning& tuning) {
    Findings findings;
    const bool isExact = tuning.baseline && tuning.request().isForSize();
    if (isExact) {
        findings["The baseline's code"] = counted(tuning.baseline->totals.textBytes, "byte");
    }
    if (isExact && tuning.decision) {
        findings["The tuned code"] = counted(tuning.bestTotals().textBytes, "byte");
    }
    if (tuning.decision) {
        findings["The policy"] = tuning.decision->isAccepted ? "accepted" : "not accepted";
    }
    return findings;
}

Findings findingsOf(const Evaluation& evaluation) {
    Findings findings;
    int place = 0;
    for (const ProjectResult& project : evaluation.projects) {
        const QString name = QString("%1 (program %2)").arg(project.name, QString::number(++place));
        if (!project.problem.isEmpty()) {
            findings[name] = "skipped";
            continue;
        }
        findings[name] = project.fault.isEmpty() ? "sound" : "broken by the policy";
        for (const WayResult& way : project.ways) {
            QString& finding = findings[name + " with " + way.way];
            if (evaluation.request.objective == Objective::Size) {
                finding = QString::asprintf("%+.2f%%", way.change);
            } else {
                finding = way.high < 0 ? "better" : way.low > 0 ? "worse" : "within noise";
            }
        }
    }
    return findings;
}

Findings findingsOf(const RepairRun& run) {
    Findings findings;
    for (const RepairCase& each : run.cases) {
        if (!each.diagnosis) {
            continue;
        }
        findings[each.name] = describeTrouble(each.diagnosis->trouble);
        QByteArray texts;
        for (const QByteArray& text : each.best() != nullptr ? each.best()->texts() : Texts()) {
            texts += text;
        }
        findings["The repair of " + each.name] =
            each.best() != nullptr ? "the text " + sha256(texts).left(12) : "none";
    }
    return findings;
}

QStringList differencesBetween(const Findings& recorded, const Findings& repeated) {
    QStringList differences;
    for (auto finding = recorded.begin(); finding != recorded.end(); ++finding) {
        if (const QString now = repeated.value(finding.key(), "no result"); now != *finding) {
            differences << QString("%1: recorded %2; now %3.").arg(finding.key(), *finding, now);
        }
    }
    return differences;
}

} // namespace gccai::pack
