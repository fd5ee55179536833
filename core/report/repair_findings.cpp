#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/repair/repair_report.h"
#include "core/report/report_wording.h"
#include "core/report/run_findings.h"

namespace gccai {
namespace {

constexpr qsizetype mostProgramsListed = 200;
constexpr qsizetype mostCasesShown = 40;
constexpr qsizetype mostCandidatesShown = 3;
constexpr qsizetype mostDiffsOfACandidate = 5;

void addRepairChecks(Report& report, const QString& caption, const RepairChecks& checks) {
    QList<QStringList> rows{{"Check", "Result", "Detail"}};
    for (const RepairCheck& check : checks) {
        rows.append({check.name, describeResult(check.result), check.detail});
    }
    report.addTable(caption, rows);
}

void addRepairCandidate(Report& report, const RepairCandidate& candidate, const QString& root) {
    report.addSubsection("From " + describeOrigin(candidate) + ": " + describeEvidence(candidate));
    report.addList(describeSteps(candidate, root));
    qsizetype diffs = 0;
    for (const FileChange& change : candidate.changes) {
        if (++diffs <= mostDiffsOfACandidate) {
            const QString name = displayPath(change.path, root);
            report.addDiff(name, unifiedPatch(change, name));
        }
    }
    report.addOmission(mostDiffsOfACandidate, diffs, "changed files");
    addRepairChecks(report, "This candidate's checks.", candidate.checks);
}

void addRepairCase(Report& report, const RepairCase& repairCase, const QString& root) {
    report.addSection(repairCase.name + ": " + describeStatus(repairCase));
    report.addText(describeState(repairCase));
    if (repairCase.diagnosis) {
        QStringList lines = describeDiagnosis(*repairCase.diagnosis);
        lines.removeAll({});
        const QString text = lines.join('\n');
        report.addCode("What was wrong", root == "/" ? text : QString(text).remove(root + '/'));
    }
    QStringList notes;
    for (const RepairNote& note : repairCase.notes) {
        notes.append(note.text);
    }
    report.addList(notes);
    qsizetype candidates = 0;
    for (const RepairCandidate& candidate : repairCase.candidates) {
        if (++candidates <= mostCandidatesShown) {
            addRepairCandidate(report, candidate, root);
        }
    }
    report.addOmission(mostCandidatesShown, candidates, "candidates");
    if (repairCase.promotion) {
        addRepairChecks(report, "The checks once it was written.", repairCase.promotion->checks);
    }
}

QString describeRepairTest(const TestPlan& plan) {
    if (plan.isEmpty()) {
        return "No test was given, so a candidate is not known to behave.";
    }
    if (!plan.command.isEmpty()) {
        return "The test is " + describeWorkload(plan.command) + '.';
    }
    return "The test runs the program" +
           (plan.arguments.isEmpty() ? "" : " with the arguments " + joinWords(plan.arguments)) +
           (plan.inputFile.isEmpty() ? "" : " on the input " + plan.inputFile) +
           (plan.huntsCrashes ? ", under GDB and the sanitizers" : "") +
           ". It must not crash or hang" +
           (plan.expectedOutputFile.isEmpty() ? ""
                                              : ", and must print " + plan.expectedOutputFile) +
           '.';
}

QString describeProposers(const RepairRequest& request) {
    const QString offline = request.fixItsOnly ? "Repairs are proposed by GCC's fix-its."
                                               : "Repairs are proposed by GCC's fix-its and an "
                                                 "offline search.";
    if (request.modelUse == ModelUse::Never) {
        return offline + " No model is asked.";
    }
    return offline + QString(" %1 model (%2) may be asked too, up to %3 for each program.")
                         .arg(request.modelUse == ModelUse::Always ? "A" : "If they find none, a",
                              request.model.displayName(), counted(request.maxAttempts, "time"));
}

void addRepairMethod(Report& report, const RepairRequest& request) {
    report.addSection("Method");
    report.addText("Each program is compiled with " + describeFlags(request.program) +
                   (request.usesAnalyzer ? ", and with GCC's analyser. " : ". ") +
                   (request.repairsWarnings ? "Warnings are repaired too. " : "") +
                   describeProposers(request));
    report.addText("A candidate is built and checked in a temporary folder, and one failed check "
                   "rejects it. " +
                   describeRepairTest(request.tests) +
                   (request.optimizes ? " The Lab must also find it faster." : "") +
                   " The diffs are made from the copies that the run kept of each file.");
}

} // namespace

Outcome<> addRepairFindings(Report& report, const FindingsRequest& run) {
    const Outcome<RepairRun> repairs = loadRepairRun(run.path);
    if (!repairs) {
        return repairs.problem();
    }
    const std::vector<RepairCase>& cases = repairs->cases;
    const RepairCandidate* only = cases.size() == 1 ? cases.front().best() : nullptr;
    report.addFinding(
        cases.empty() ? "The run ended before it had a result."
                      : summariseRepairs(cases) + '.' +
                            (only != nullptr ? " Evidence: " + describeEvidence(*only) + '.' : ""));
    report.addTable("Each program.", repairTable(cases), mostProgramsListed);
    qsizetype troubled = 0;
    for (const RepairCase& repairCase : cases) {
        if (!repairCase.isSound() && ++troubled <= mostCasesShown) {
            addRepairCase(report, repairCase, repairs->request.program.home());
        }
    }
    report.addOmission(mostCasesShown, troubled, "programs with trouble");
    addRepairMethod(report, repairs->request);
    return Done{};
}

} // namespace gccai
