#include "core/differential/comparison_json.h"
#include "core/differential/differential_job.h"
#include "core/files/wording.h"
#include "core/pack/shown_differential.h"
#include "core/report/report_wording.h"
#include "core/report/run_findings.h"

namespace gccai {
namespace {

void addComparisonResult(Report& report, const DifferentialResult& result) {
    const Comparison& comparison = result.comparison;
    report.addFinding(comparison.summary());
    report.addWarning(comparison.warnings().join(' '));
    report.addSection("Results");
    report.addTable(
        "The trials.",
        {{"What was counted", "Count"},
         {"Inputs on which they agree", groupedDigits(comparison.agreed)},
         {"Inputs on which the reference disagrees with itself",
          groupedDigits(comparison.unsteady)},
         {"Inputs on which the reference did not finish", groupedDigits(comparison.unfinished)},
         {"Different behaviours of the reference", groupedDigits(comparison.behaviours)}});
    if (const std::optional<Divergence>& divergence = comparison.divergence) {
        report.addSubsection("The input on which they differ");
        report.addFacts({{"Found on", divergence->origin},
                         {"Shrunk to", divergence->inputPreview},
                         {"Difference", divergence->difference},
                         {"Saved as", divergence->inputFile}});
        report.addCommand("To try that input again", result.replayCommand);
    }
}

} // namespace

Outcome<> addDifferentialFindings(Report& report, const FindingsRequest& run) {
    const Json& request = *run.provenance.request;
    const Outcome<TrialOptions> options =
        decode<TrialOptions>(request.contains("options") ? request.at("options") : Json());
    if (!options) {
        return failure(run.path + " is damaged: " + options.problem().message + '.');
    }
    if (const Outcome<DifferentialResult> result = pack::loadDifferentialToShow(run.path)) {
        addComparisonResult(report, *result);
    } else if (run.provenance.events.contains("differential-result")) {
        return failure(run.path + " is damaged: " + result.problem().message + '.');
    } else {
        report.addFinding("The run ended before it had a result. " + run.provenance.run.summary);
    }
    report.addSection("Method");
    report.addFacts({{"Reference", stringField(request, "reference")},
                     {"Candidate", stringField(request, "candidate")},
                     {"Given files", options->inputFiles.join('\n')}});
    report.addText(describeTrials(*options) +
                   " The trials stop at the first difference, and that input is then shrunk. "
                   "Agreement is evidence about these inputs, and not a proof.");
    return Done{};
}

} // namespace gccai
