#include "core/bisect/bisect_job.h"
#include "core/files/json.h"
#include "core/files/wording.h"
#include "core/ir/function_lookup.h"
#include "core/report/report_wording.h"
#include "core/report/run_findings.h"

namespace gccai {
namespace {

void addBisectResult(Report& report, const BisectResult& result) {
    report.addFinding(result.report());
    report.addSection("Results");
    QList<QStringList> rows{{"Pass", "Function"}};
    for (const Culprit& culprit : result.culprits) {
        rows.append({culprit.pass, culprit.symbol.isEmpty() ? "the whole program"
                                                            : readableName(culprit.symbol)});
    }
    report.addTable("The passes that turn the test, in the order in which they were found.", rows);
    report.addFacts({{"Passes that could be switched off", groupedDigits(result.passCount)},
                     {"Builds", groupedDigits(result.builds)},
                     {"Cured by switching the culprits off", result.isCured ? "yes" : "no"}});
    report.addCode("The policy that switches them off", result.policy);
}

} // namespace

Outcome<> addBisectFindings(Report& report, const FindingsRequest& run) {
    const Json& request = *run.provenance.request;
    const Outcome<Program> program =
        decode<Program>(request.contains("program") ? request.at("program") : Json());
    if (!program) {
        return failure(run.path + " is damaged: " + program.problem().message + '.');
    }
    if (const Outcome<BisectResult> result = loadBisect(run.path)) {
        addBisectResult(report, *result);
    } else if (run.provenance.events.contains("bisect-result")) {
        return failure(run.path + " is damaged: " + result.problem().message + '.');
    } else {
        report.addFinding("The run ended before it had a result. " + run.provenance.run.summary);
    }
    const QString test = stringField(request, "test_command");
    report.addSection("Method");
    report.addText(QString("The test is that %1. It must pass at -O0, and fail with %2.")
                       .arg(test.isEmpty() ? "the program exits and prints as it does at -O0"
                                           : describeWorkload(test) + " succeeds",
                            describeFlags(*program)));
    report.addText("All allowed passes are switched off, and let in again in GCC's order. One "
                   "binary search finds the first pass with which the test fails, and another the "
                   "function. If it still fails with just that pass off, the search repeats. The "
                   "pass that turns a test is seldom at fault: most often it relies on the absence "
                   "of undefined behaviour.");
    return Done{};
}

} // namespace gccai
