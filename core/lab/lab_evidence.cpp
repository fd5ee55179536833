#include "core/lab/lab_evidence.h"

#include "core/ir/function_lookup.h"
#include "core/lab/lab_report.h"

namespace gccai {

QString describeForestPlot(const Experiment& experiment) {
    const Analysis& analysis = experiment.analysis;
    QStringList sentences;
    if (!analysis.variants.empty()) {
        sentences
            << QString("The grey band is the %1% margin.").arg(experiment.request().marginPercent);
    }
    if (analysis.sensitivity) {
        sentences << QString("Intervals are %1%.").arg(analysis.confidencePercent, 0, 'g', 5)
                  << describeSensitivity(experiment);
    }
    return sentences.join(' ');
}

QStringList remarksOn(const Experiment& experiment) {
    QStringList remarks;
    if (experiment.neutrality) {
        remarks.append(experiment.neutrality->holds
                           ? "Pure GCC and the control are identical: the plugin is neutral."
                           : experiment.neutrality->explanation);
    }
    remarks += experiment.notes;
    for (const Fault& fault : experiment.faults) {
        remarks.append(fault.variant + ": " + fault.detail);
    }
    for (const PromotionCheck& check : experiment.checks) {
        remarks.append(QString("%1, %2 check: %3").arg(check.variant, check.check, check.detail));
    }
    return remarks;
}

QStringList changedFunctionHeadings() {
    return {"Function", "Control, bytes", "Variant, bytes", "Change"};
}

QStringList changedFunctionRow(const FunctionChange& change) {
    return {readableName(change.symbol), QString::number(change.controlBytes),
            QString::number(change.bytes),
            QString::asprintf("%+lld", change.bytes - change.controlBytes)};
}

} // namespace gccai
