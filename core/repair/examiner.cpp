#include "core/repair/examiner.h"

#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "core/repair/edit_guard.h"
#include "core/repair/speed_check.h"
#include "core/staging/entry_point.h"

#include <QRegularExpression>

namespace gccai {
namespace {

using CheckResult = RepairCheck::Result;

/// A failing test points nowhere. In a larger program, the user has to name the file.
constexpr std::size_t mostSuspectUnits = 20;

/// One version on its way through the checks.
class Examination {
public:
    /// Without an `original`, this is the original.
    Examination(const Examiner& examiner, Texts changed, const Diagnosis* original,
                TrialSetting setting)
        : request_(examiner.request()), builder_(examiner.builder()), subject_(builder_.subject()),
          changed_(std::move(changed)), original_(original), setting_(std::move(setting)) {}

    Outcome<> run() {
        for (const auto step :
             {&Examination::compile, &Examination::compileNeighbours, &Examination::link,
              &Examination::test, &Examination::analyse, &Examination::weighWarnings}) {
            // What the analyser says of a crashing original helps to repair it.
            const bool goesOn = original_ == nullptr && (diagnosis.trouble == Trouble::Crash ||
                                                         diagnosis.trouble == Trouble::FailingTest);
            if (diagnosis.trouble != Trouble::None && !goesOn) {
                break;
            }
            if (Outcome<> done = (this->*step)(); !done) {
                return done;
            }
        }
        return Done{};
    }

    RepairChecks checks;
    Diagnosis diagnosis;

private:
    Done record(const char* name, CheckResult result, const QString& detail) {
        checks.push_back({name, result, detail});
        return {};
    }

    Done fail(const char* name, Trouble trouble, const QString& detail) {
        if (diagnosis.trouble == Trouble::None) {
            diagnosis.trouble = trouble;
            diagnosis.detail = detail;
        }
        return record(name, CheckResult::Failed, detail);
    }

    [[nodiscard]] QString summarise(const Diagnostics& diagnostics, const QString& noun) const {
        const Diagnostic& first = diagnostics.front();
        const QString place =
            first.file.isEmpty()
                ? ""
                : QString(" at %1:%2").arg(displayPath(first.file, subject_.root)).arg(first.line);
        return QString("%1%2%3: %4")
            .arg(counted(std::ssize(diagnostics), noun),
                 diagnostics.size() > 1 ? ", the first" : "", place, first.message);
    }

    static Diagnostics errorsIn(Diagnostics diagnostics) {
        std::erase_if(diagnostics, std::not_fn(&Diagnostic::isError));
        return diagnostics;
    }

    Outcome<> compile() {
        const Outcome<Objects> objects = builder_.compile(subject_.units, changed_, {});
        if (!objects) {
            return objects.problem();
        }
        objects_ = objects->files;
        diagnosis.diagnostics = objects->diagnostics;
        const Diagnostics errors = errorsIn(objects->diagnostics);
        return errors.empty() ? record("compile", CheckResult::Passed, "GCC accepts it.")
                              : fail("compile", Trouble::CompileErrors, summarise(errors, "error"));
    }

    /// A header's repair must not break the other files that include it.
    Outcome<> compileNeighbours() {
        const bool changesHeader = std::ranges::any_of(changed_.keys(), std::not_fn(isSourceFile));
        for (const Unit& unit : changesHeader ? subject_.neighbours : std::vector<Unit>()) {
            const Outcome<Texts> staged = builder_.filesToStage(unit, changed_);
            if (staged && staged->isEmpty()) {
                continue;
            }
            const Outcome<Objects> after = builder_.compile({unit}, changed_, {});
            const Outcome<Objects> before = after && !errorsIn(after->diagnostics).empty()
                                                ? builder_.compile({unit}, {}, {})
                                                : after;
            if (!before) {
                return before.problem();
            }
            if (errorsIn(before->diagnostics).empty() && !errorsIn(after->diagnostics).empty()) {
                checks.pop_back();
                diagnosis.diagnostics = after->diagnostics;
                return fail("compile", Trouble::CompileErrors,
                            "It breaks " + unit.label + ". " +
                                summarise(errorsIn(after->diagnostics), "error"));
            }
        }
        return Done{};
    }

    /// By the text, since GCC skips some code after an error.
    [[nodiscard]] bool wasCalledInBrokenOriginal(const QString& function) const {
        const QRegularExpression call(R"(\b)" + function + R"(\s*\()");
        return original_ != nullptr && original_->trouble == Trouble::CompileErrors &&
               std::ranges::any_of(original_->sources, [&call](const QByteArray& source) {
                   return QString::fromUtf8(source).contains(call);
               });
    }

    /// Before GCC 14, a misspelt function is only a warning, until the linker misses it.
    Outcome<> link() {
        if (builder_.programUnits() != subject_.units) {
            return record("link", CheckResult::NotRun, "These files are not one whole program.");
        }
        const Outcome<Linked> linked = builder_.link(objects_, {});
        if (!linked) {
            return linked.problem();
        }
        if (!linked->program.isEmpty()) {
            return record("link", CheckResult::Passed, "It links.");
        }
        bool isMisspelt = false;
        for (Diagnostic& diagnostic : diagnosis.diagnostics) {
            const QString function = implicitlyDeclared(diagnostic);
            if (linked->undefined.contains(function) && !wasCalledInBrokenOriginal(function)) {
                diagnostic.severity = Diagnostic::Severity::Error;
                isMisspelt = true;
            }
        }
        for (const Unit& unit : subject_.units) {
            for (const Diagnostic& slip : builder_.misspeltMain(unit, changed_)) {
                diagnosis.diagnostics.push_back(slip);
                isMisspelt = true;
            }
        }
        const QString detail = "It does not link: " + linked->complaint + '.';
        return isMisspelt ? fail("link", Trouble::LinkErrors, detail)
                          : record("link", CheckResult::Caution,
                                   detail + " A file or a library may be missing.");
    }

    Outcome<> test() {
        if (request_.tests.isEmpty()) {
            return record(
                "tests", CheckResult::NotRun,
                "No test or expected output was given, so nothing shows that it is correct.");
        }
        const Outcome<TrialResult> trial = tryProgram(builder_, changed_, request_.tests, setting_);
        if (!trial) {
            return trial.problem();
        }
        diagnosis.crash = trial->crash;
        return trial->passed ? record("tests", CheckResult::Passed, trial->detail)
                             : fail("tests", trial->crash ? Trouble::Crash : Trouble::FailingTest,
                                    trial->detail);
    }

    Outcome<> analyse() {
        std::vector<Unit> units = subject_.units;
        std::erase_if(units, std::mem_fn(&Unit::isCxx));
        if (!request_.usesAnalyzer || units.empty()) {
            return record("analyzer", CheckResult::NotRun,
                          request_.usesAnalyzer ? "GCC's analyser is for C only."
                                                : "It was switched off.");
        }
        const Outcome<Objects> analysed =
            builder_.compile(units, changed_, {"-fanalyzer", "-Wno-error"});
        if (!analysed) {
            return analysed.problem();
        }
        if (const Diagnostics errors = errorsIn(analysed->diagnostics); !errors.empty()) {
            return record("analyzer", CheckResult::NotRun, "It failed: " + errors.front().message);
        }
        std::ranges::copy_if(analysed->diagnostics, std::back_inserter(diagnosis.diagnostics),
                             isAnalyzerFinding);
        return weigh("analyzer", Trouble::Analyzer, "finding", true);
    }

    Outcome<> weighWarnings() {
        return weigh("warnings", Trouble::Warnings, "warning", request_.repairsWarnings);
    }

    [[nodiscard]] Diagnostics warningsOf(Diagnostics diagnostics, Trouble kind) const {
        std::erase_if(diagnostics, [&](const Diagnostic& each) {
            return each.severity != Diagnostic::Severity::Warning || !subject_.mayEdit(each.file) ||
                   isAnalyzerFinding(each) != (kind == Trouble::Analyzer);
        });
        return diagnostics;
    }

    /// Warnings fail a candidate if it was to remove some and did not, or if it made them. Code
    /// that did not compile before may have had them all along.
    Done weigh(const char* name, Trouble kind, const QString& noun, bool matters) {
        const Diagnostics found = warningsOf(diagnosis.diagnostics, kind);
        if (found.empty()) {
            return record(name, CheckResult::Passed, "There is no " + noun + '.');
        }
        if (original_ == nullptr) {
            return matters ? fail(name, kind, summarise(found, noun)) : Done{};
        }
        const Diagnostics before = warningsOf(original_->diagnostics, kind);
        Diagnostics added = found;
        for (const Diagnostic& old : before) {
            // A message may quote code that the edit changed.
            auto same = std::ranges::find(added, old.message, &Diagnostic::message);
            same = same == added.end() && kind == Trouble::Analyzer
                       ? std::ranges::find(added, old.option, &Diagnostic::option)
                       : same;
            added.erase(same, same == added.end() ? same : same + 1);
        }
        const bool wasExamined = original_->trouble != Trouble::CompileErrors &&
                                 original_->trouble != Trouble::LinkErrors;
        if (!added.empty()) {
            const QString detail = summarise(added, wasExamined ? "new " + noun : noun);
            return matters && wasExamined ? fail(name, kind, detail)
                                          : record(name, CheckResult::Caution, detail);
        }
        const QString detail = "Still " + summarise(found, noun);
        if (original_->trouble == kind && found.size() == before.size()) {
            return fail(name, kind, detail);
        }
        return matters ? record(name, CheckResult::Caution, detail)
                       : record(name, CheckResult::Passed, "It adds no " + noun + '.');
    }

    const RepairRequest& request_;
    SubjectBuilder& builder_;
    const Subject& subject_;
    Texts changed_;
    const Diagnosis* original_;
    TrialSetting setting_;
    QStringList objects_;
};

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
    if (candidate.changes.empty()) {
        return {"edit", CheckResult::Failed, "It changes nothing."};
    }
    for (const FileChange& change : candidate.changes) {
        if (!examiner.builder().subject().mayEdit(change.path)) {
            return {"edit", CheckResult::Failed, change.path + " is outside the project."};
        }
        const bool isGuarded =
            candidate.comesFrom(Origin::Model) || candidate.comesFrom(Origin::Person);
        if (const QString objection =
                isGuarded ? objectionTo(change, original, examiner.request()) : QString();
            !objection.isEmpty()) {
            return {"edit",
                    candidate.comesFrom(Origin::Person) ? CheckResult::Caution
                                                        : CheckResult::Failed,
                    objection};
        }
    }
    return {"edit", CheckResult::Passed, "It is no mere deletion, and leaves the tests alone."};
}

} // namespace

QString implicitlyDeclared(const Diagnostic& diagnostic) {
    static const QRegularExpression message("^implicit declaration of function [‘'](\\w+)");
    return message.match(diagnostic.message).captured(1);
}

Outcome<Diagnosis> Examiner::diagnose() {
    Examination examination(*this, {}, nullptr, {.directory = request_.program.workingDirectory()});
    if (const Outcome<> done = examination.run(); !done) {
        return done.problem();
    }
    Diagnosis& diagnosis = examination.diagnosis;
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
    Examination examination(
        *this, candidate.texts(), &original,
        {request_.program.workingDirectory(), candidate.comesFrom(Origin::Model)});
    if (const Outcome<> done = examination.run(); !done) {
        return done.problem();
    }
    std::ranges::copy(examination.checks, std::back_inserter(candidate.checks));
    candidate.remaining = examination.diagnosis;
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
    Examination examination(
        Examiner(request_, fresh), {}, &original,
        {request_.program.workingDirectory(), candidate.comesFrom(Origin::Model), true});
    if (const Outcome<> done = examination.run(); !done) {
        return done.problem();
    }
    candidate.checks = examination.checks;
    candidate.remaining = examination.diagnosis;
    return candidate;
}

} // namespace gccai
