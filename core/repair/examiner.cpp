#include "core/repair/examiner.h"

#include "core/repair/edit_guard.h"
#include "core/repair/examination.h"
#include "core/repair/speed_check.h"
#include "core/staging/entry_point.h"

namespace gccai {
namespace {

/// A failing test points nowhere. In a larger program, the user has to name the file.
constexpr std::size_t mostSuspectUnits = 20;

QStringList filesNamedIn(const Diagnosis& diagnosis) {
    QStringList files;
    for (const Diagnostic& diagnostic : diagnosis.diagnostics) {
        files << diagnostic.file;
        for (const PathStep& step : diagnostic.path) {
            files << step.file;
        }
    }
    for (const StackFrame& frame : diagnosis.crash.value_or(CrashReport()).frames) {
        files << frame.file;
    }
    return files;
}

/// The search never removes a statement, and a person may have reason to.
RepairCheck checkEdit(const RepairCandidate& candidate, const Diagnosis& original,
                      const Examiner& examiner) {
    using Result = RepairCheck::Result;
    if (candidate.changes.empty()) {
        return {"edit", Result::Failed, "It changes nothing."};
    }
    for (const FileChange& change : candidate.changes) {
        if (!examiner.builder().subject().mayEdit(change.path)) {
            return {"edit", Result::Failed, change.path + " is outside the project."};
        }
        const bool isGuarded =
            candidate.comesFrom(Origin::Model) || candidate.comesFrom(Origin::Person);
        if (const QString objection =
                isGuarded ? objectionTo(change, original, examiner.request()) : QString();
            !objection.isEmpty()) {
            return {"edit", candidate.comesFrom(Origin::Person) ? Result::Caution : Result::Failed,
                    objection};
        }
    }
    return {"edit", Result::Passed, "It is no mere deletion, and leaves the tests alone."};
}

} // namespace

Outcome<Diagnosis> Examiner::diagnose() {
    const Outcome<ExaminedVersion> examined = examineVersion(
        request_, builder_, {}, nullptr, {.directory = request_.program.workingDirectory()});
    if (!examined) {
        return examined.problem();
    }
    Diagnosis diagnosis = examined->diagnosis;
    if (request_.optimizes &&
        (diagnosis.trouble == Trouble::None || diagnosis.trouble == Trouble::Analyzer)) {
        diagnosis.trouble = Trouble::Slow;
        diagnosis.detail = "It is to be made faster.";
    }
    QStringList files = filesNamedIn(diagnosis);
    for (const Unit& unit : builder_.subject().units) {
        if (builder_.subject().units.size() <= mostSuspectUnits || definesMain(unit)) {
            files << unit.source;
        }
    }
    for (const QString& file : files) {
        if (const std::optional<QByteArray> bytes = builder_.original(file)) {
            if (bytes->startsWith("\xff\xfe") || bytes->startsWith("\xfe\xff")) {
                return failure(file +
                               " is saved as UTF-16, which GCC cannot read. Save it as UTF-8.");
            }
            diagnosis.sources[file] = *bytes;
        }
    }
    return diagnosis;
}

Outcome<RepairCandidate> Examiner::validate(RepairCandidate candidate, const Diagnosis& original) {
    candidate.checks = {checkEdit(candidate, original, *this)};
    candidate.remaining = {};
    if (!candidate.isAcceptable()) {
        return candidate;
    }
    const Outcome<ExaminedVersion> examined =
        examineVersion(request_, builder_, candidate.texts(), &original,
                       {request_.program.workingDirectory(), candidate.comesFrom(Origin::Model)});
    if (!examined) {
        return examined.problem();
    }
    std::ranges::copy(examined->checks, std::back_inserter(candidate.checks));
    candidate.remaining = examined->diagnosis;
    if (original.trouble == Trouble::Slow && candidate.isAcceptable()) {
        const Outcome<RepairCheck> speed = checkSpeed(candidate.texts(), request_, builder_);
        if (!speed) {
            return speed.problem();
        }
        candidate.checks.push_back(*speed);
    }
    return candidate;
}

Outcome<RepairCandidate> Examiner::validateInPlace(RepairCandidate candidate,
                                                   const Diagnosis& original) {
    // This builder's objects are of the files as they were.
    SubjectBuilder fresh(builder_.subject(), builder_.job());
    const Outcome<ExaminedVersion> examined = examineVersion(
        request_, fresh, {}, &original,
        {request_.program.workingDirectory(), candidate.comesFrom(Origin::Model), true});
    if (!examined) {
        return examined.problem();
    }
    candidate.checks = examined->checks;
    candidate.remaining = examined->diagnosis;
    return candidate;
}

} // namespace gccai
