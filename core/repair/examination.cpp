#include "core/repair/examination.h"

#include "core/files/file_io.h"
#include "core/files/wording.h"

#include <QRegularExpression>

namespace gccai {
namespace {

using CheckResult = RepairCheck::Result;

/// One version on its way through the checks.
class Examination {
public:
    Examination(const RepairRequest& request, SubjectBuilder& builder, Texts changed,
                const Diagnosis* original, TrialSetting setting)
        : request_(request), builder_(builder), subject_(builder_.subject()),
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
                : QString(" at %1:%2")
                      .arg(displayPath(first.file, subject_.root), QString::number(first.line));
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

} // namespace

Outcome<ExaminedVersion> examineVersion(const RepairRequest& request, SubjectBuilder& builder,
                                        const Texts& changed, const Diagnosis* original,
                                        const TrialSetting& setting) {
    Examination examination(request, builder, changed, original, setting);
    if (const Outcome<> done = examination.run(); !done) {
        return done.problem();
    }
    return ExaminedVersion{examination.checks, examination.diagnosis};
}

} // namespace gccai
