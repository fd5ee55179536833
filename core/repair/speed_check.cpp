#include "core/repair/speed_check.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/lab/lab_job.h"
#include "core/lab/lab_report.h"
#include "core/staging/confinement.h"

#include <QDir>

namespace gccai {
namespace {

constexpr auto rewriteFlag = "-DGCC_AI_REWRITE";

/// The Lab compares flags. So each changed source gives way to one that holds both versions, and
/// chooses by a macro. They stay in the workspace, so that the Lab's run can be repeated.
Outcome<Program> programWithBothVersions(const Texts& changed, const RepairRequest& request,
                                         SubjectBuilder& builder) {
    const Unit& first = builder.subject().units.front();
    const Workspace workspace = request.program.workspace();
    Program program{.compiler = first.compiler,
                    .flags = first.projectFlags + builder.subject().linkFlags,
                    .directory = request.program.workingDirectory(),
                    .chosenWorkspace = workspace.directory()};
    for (const Unit& unit : builder.programUnits()) {
        if (!changed.contains(unit.source)) {
            program.sources << unit.source;
            continue;
        }
        const QFileInfo source(unit.source);
        const QString both = QString("%1/rewrites/%2/%3")
                                 .arg(workspace.repairsDirectory(),
                                      sha256(changed[unit.source]).left(12), source.fileName());
        const QByteArray chooser = "#ifdef GCC_AI_REWRITE\n#include "
                                   "\"rewrite.inc\"\n#else\n#include \"original.inc\"\n#endif\n";
        const QDir folder = QFileInfo(both).dir();
        for (const Outcome<>& written :
             {writeCacheFile(both, chooser),
              writeCacheFile(folder.filePath("rewrite.inc"), changed[unit.source]),
              writeCacheFile(folder.filePath("original.inc"),
                             builder.original(unit.source).value_or(QByteArray()))}) {
            if (!written) {
                return written.problem();
            }
        }
        program.sources << both;
        program.flags << "-iquote" << source.path();
    }
    return program;
}

QString confinedRun(const RepairRequest& request) {
    const QString standIn = "/gcc-ai-program";
    const Confinement confinement{.readable = {request.program.workingDirectory()},
                                  .isMeasured = true};
    ProcessSpec spec = confinement.wrap({.program = standIn,
                                         .arguments = request.tests.arguments,
                                         .directory = request.program.workingDirectory()});
    return spec.program + " --ro-bind {binary} " + joinWords(QStringList{standIn} + spec.arguments);
}

} // namespace

Outcome<RepairCheck> checkSpeed(const Texts& changed, const RepairRequest& request,
                                SubjectBuilder& builder) {
    if (builder.programUnits().empty()) {
        return failure("Only a whole program, with one main function, can be measured.");
    }
    const Outcome<> confinable = checkConfinement(builder.job());
    const Outcome<Program> program =
        confinable ? programWithBothVersions(changed, request, builder) : confinable.problem();
    if (!program) {
        return program.problem();
    }
    const QString& input = request.tests.inputFile;
    LabRequest lab{.recipe = {.program = *program},
                   .candidates = {{Candidate::Kind::Flags, rewriteFlag}}};
    lab.differentialCommand = confinedRun(request);
    lab.benchmarkCommand =
        lab.differentialCommand + (input.isEmpty() ? "" : " <" + joinWords({input}));
    lab.differentialInputs = input.isEmpty() ? QStringList() : QStringList{input};
    JobContext job = builder.job().nested();
    const Outcome<Experiment> experiment = runLab(lab, job);
    if (!experiment) {
        return experiment.problem();
    }
    const Estimate& estimate = experiment->analysis.variants.front();
    const bool isPromoted = experiment->decision->promoted;
    QString reason = experiment->decision->reason;
    if (!isPromoted && estimate.verdict != Verdict::Improves) {
        reason = QString("The Lab's verdict is: %1 %2 %3")
                     .arg(describeVerdict(*experiment, estimate), describeDelta(estimate),
                          estimate.detail)
                     .simplified();
    }
    return RepairCheck{
        "speed", isPromoted ? RepairCheck::Result::Passed : RepairCheck::Result::Failed,
        reason.replace(rewriteFlag, "The rewrite") +
            QString(" (the Lab's run %1)").arg(QDir(experiment->run.directory).dirName())};
}

} // namespace gccai
