#include "core/repair/repair_job.h"

#include "core/files/file_io.h"
#include "core/project/run_inputs.h"
#include "core/repair/model_repair.h"
#include "core/repair/offline_repair.h"
#include "core/repair/repair_json.h"
#include "core/repair/repair_promotion.h"
#include "core/repair/repair_report.h"
#include "core/workspace/run_writer.h"

#include <QFileInfo>

namespace gccai {
namespace {

using CaseWork = std::function<Outcome<>(Examiner&, CaseJournal&)>;

Outcome<std::unique_ptr<RunWriter>> beginRepairRun(const RepairRequest& request, JobContext& job) {
    const RunInfo info{.schema = repairSchema,
                       .kind = repairRunKind,
                       .project = request.program.anchor(),
                       .command = request.commandLine(),
                       .git = readGitState(request.program.home())};
    return RunWriter::begin(request.program.workspace(), info, request, job, request.journal);
}

/// A journal is appended to, which would damage anything else.
Outcome<> checkJournal(const QString& path) {
    QFile file(path);
    const bool isOther = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
                         file.size() > 0 && !file.read(200).contains("\"gcc-ai.repair.");
    return isOther ? failure(path + " exists, and is not a repair journal.") : Outcome<>(Done{});
}

Outcome<> findAndApply(Examiner& examiner, CaseJournal& journal, bool& mayAskModel) {
    const RepairRequest& request = examiner.request();
    for (const Unit& unit : examiner.builder().subject().units) {
        if (const Outcome<QByteArray> source =
                readFile(unit.source, SubjectBuilder::sourceSizeLimit);
            !source) {
            return source.problem();
        }
    }
    const Outcome<Diagnosis> diagnosis = examiner.diagnose();
    if (!diagnosis) {
        return diagnosis.problem();
    }
    journal.add(*diagnosis);
    if (journal.current().isSound()) {
        return Done{};
    }
    for (const Diagnostic& cause : diagnosis->causes()) {
        if (cause.isError() && !cause.file.isEmpty() && !diagnosis->sources.contains(cause.file)) {
            journal.add(RepairNote{cause.file + " is outside the project, so it is not edited."});
            break;
        }
    }
    if (Outcome<> searched = repairOffline(examiner, journal); !searched) {
        return searched;
    }
    if (mayAskModel &&
        (request.modelUse == ModelUse::Always || journal.current().best() == nullptr)) {
        if (Outcome<> asked = repairWithModel(examiner, journal); !asked) {
            mayAskModel = false;
            return asked;
        }
    }
    if (request.applies && journal.current().best() != nullptr) {
        journal.add(promoteCandidate(*journal.current().best(), *diagnosis, examiner));
    }
    return Done{};
}

/// Before any repair is written.
RunInputs inputsOf(const std::vector<Subject>& subjects) {
    RunInputs inputs;
    for (const Subject& subject : subjects) {
        QStringList sources;
        for (const Unit& unit : subject.units) {
            sources << resolvePath(unit.source);
        }
        inputs.add({subject.compilers.begin(), subject.compilers.end()}, digestsOf(sources));
    }
    return inputs;
}

Outcome<Subject> subjectOf(const RepairCase& repairCase, const RepairRequest& request,
                           JobContext& job) {
    const Outcome<> valid = request.check();
    const Outcome<std::vector<Subject>> subjects =
        valid ? findSubjects(request.program, request.focus, job) : valid.problem();
    if (!subjects) {
        return subjects.problem();
    }
    const auto found = std::ranges::find(*subjects, repairCase.name, &Subject::name);
    return found == subjects->end() ? failure(repairCase.name + " is no longer in the project.")
                                    : Outcome(*found);
}

/// A run of its own, which starts with the case's diagnosis so that it can be read alone.
Outcome<RepairCase> continueCase(RepairCase repairCase, const RepairRequest& request,
                                 JobContext& job, const CaseWork& work) {
    const Outcome<Subject> subject = subjectOf(repairCase, request, job);
    const Outcome<std::unique_ptr<RunWriter>> run =
        subject ? beginRepairRun(request, job) : subject.problem();
    if (!run) {
        return run.problem();
    }
    const RunInputs inputs = inputsOf({*subject});
    SubjectBuilder builder(*subject, job);
    Examiner examiner(request, builder);
    CaseJournal journal(repairCase, request.program.workspace(), job);
    journal.add(*repairCase.diagnosis);
    const Outcome<> done = work(examiner, journal);
    if (!done) {
        journal.add(RepairNote{done.problem().message, !done.cancelled()});
    }
    const Outcome<RunInfo> finished = (*run)->finish(summariseRepairs({repairCase}), inputs);
    return finished ? Outcome(repairCase) : finished.problem();
}

} // namespace

Outcome<RepairRun> runRepair(const RepairRequest& request, JobContext& job) {
    Outcome<> valid = request.check();
    valid = valid ? checkJournal(request.journal) : valid;
    const Outcome<std::vector<Subject>> subjects =
        valid ? findSubjects(request.program, request.focus, job) : valid.problem();
    const Outcome<std::unique_ptr<RunWriter>> writer =
        subjects ? beginRepairRun(request, job) : subjects.problem();
    if (!writer) {
        return writer.problem();
    }
    const RunInputs inputs = inputsOf(*subjects);
    RepairRun run{.request = request};
    bool mayAskModel = request.modelUse != ModelUse::Never;
    for (const Subject& subject : *subjects) {
        if (job.stopRequested()) {
            break;
        }
        job.report({static_cast<int>(run.cases.size()), static_cast<int>(subjects->size()),
                    "Repairing " + subject.name});
        SubjectBuilder builder(subject, job);
        Examiner examiner(request, builder);
        CaseJournal journal(run.cases.emplace_back(RepairCase{.name = subject.name}),
                            request.program.workspace(), job);
        if (run.cases.size() == 1 && !request.caution().isEmpty()) {
            journal.add(RepairNote{request.caution()});
        }
        if (const Outcome<> done = findAndApply(examiner, journal, mayAskModel);
            !done && !done.cancelled()) {
            journal.add(RepairNote{done.problem().message, true});
        }
    }
    const Outcome<RunInfo> finished = (*writer)->finish(summariseRepairs(run.cases), inputs);
    if (!finished || job.stopRequested()) {
        return finished ? cancellation() : finished.problem();
    }
    run.info = *finished;
    return run;
}

Outcome<RepairCase> askModelAbout(RepairCase repairCase, const RepairRequest& request,
                                  JobContext& job) {
    return continueCase(
        std::move(repairCase), request, job,
        [](Examiner& examiner, CaseJournal& journal) -> Outcome<> {
            const Texts& sources = journal.current().diagnosis->sources;
            for (auto source = sources.begin(); source != sources.end(); ++source) {
                if (examiner.builder().original(source.key()) != *source) {
                    return failure(source.key() +
                                   " has changed since it was analysed. Look for repairs again.");
                }
            }
            return repairWithModel(examiner, journal);
        });
}

Outcome<RepairCandidate> validateEdited(const RepairCandidate& edited, const RepairCase& repairCase,
                                        const RepairRequest& request, JobContext& job) {
    const Outcome<Subject> subject = subjectOf(repairCase, request, job);
    if (!subject) {
        return subject.problem();
    }
    SubjectBuilder builder(*subject, job);
    return Examiner(request, builder).validate(edited, *repairCase.diagnosis);
}

Outcome<RepairCase> acceptCandidate(const RepairCandidate& candidate, RepairCase repairCase,
                                    const RepairRequest& request, JobContext& job) {
    const std::vector<RepairCandidate> known = repairCase.candidates;
    Outcome<RepairCase> result = continueCase(
        std::move(repairCase), request, job,
        [&candidate](Examiner& examiner, CaseJournal& journal) {
            journal.add(candidate);
            journal.add(promoteCandidate(candidate, *journal.current().diagnosis, examiner));
            return Done{};
        });
    if (result) {
        result->candidates = known;
    }
    return result;
}

RepairCandidate withEditedFile(RepairCandidate candidate, const QString& path,
                               const QByteArray& after, bool wasTyped) {
    const auto change = std::ranges::find(candidate.changes, path, &FileChange::path);
    const std::vector<Hunk> edits = diffItems(splitLines(change->after), splitLines(after));
    if (!edits.empty()) {
        candidate.steps.push_back(
            {.origin = wasTyped ? Origin::Person : candidate.steps.front().origin,
             .model = wasTyped ? QString() : candidate.steps.front().model,
             .file = path,
             .line = edits.front().newFirst + 1,
             .description = wasTyped ? "edited by hand" : "the person rejected a part"});
    }
    change->after = after;
    std::erase_if(candidate.changes,
                  [](const FileChange& each) { return each.before == each.after; });
    candidate.checks.clear();
    return candidate;
}

} // namespace gccai
