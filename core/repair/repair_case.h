#pragma once

// What is known of one program under repair. The job, the window and a reopened run all build it
// up from the same events, each of which is a line of the journal.

#include "core/debug/crash_report.h"
#include "core/files/texts.h"
#include "core/git/text_diff.h"
#include "core/toolchain/diagnostic.h"

#include <optional>
#include <variant>

namespace gccai {

enum class Trouble {
    None,
    CompileErrors,
    LinkErrors,
    Crash,
    FailingTest,
    Analyzer,
    Warnings,
    Slow
};

/// The first thing that is wrong with one version of a program.
struct Diagnosis {
    Trouble trouble = Trouble::None;
    QString detail;
    Diagnostics diagnostics; ///< All of GCC's and its analyser's, whatever the trouble is.
    std::optional<CrashReport> crash;
    Texts sources; ///< The editable files that these point into, as they were then.

    /// Those that are the trouble, each with its notes.
    [[nodiscard]] Diagnostics causes() const;
};

bool isAnalyzerFinding(const Diagnostic& diagnostic);

/// The function that GCC says is called without a declaration; empty for any other message.
QString implicitlyDeclared(const Diagnostic& diagnostic);

struct RepairCheck {
    enum class Result { Passed, Caution, Failed, NotRun };

    QString name; ///< edit, compile, link, tests, analyzer, warnings or speed.
    Result result = Result::Passed;
    QString detail;
};

using RepairChecks = std::vector<RepairCheck>;

enum class Origin { Gcc, Search, Model, Person };

struct RepairStep {
    Origin origin = Origin::Search;
    QString model; ///< Its name, if a model made the edit.
    QString file;
    int line = 0;
    QString description;
    QString answers; ///< The message that called for it.
};

struct RepairCandidate {
    std::vector<FileChange> changes;
    std::vector<RepairStep> steps;
    QString strategy; ///< fix-it, search, localized-function, whole-unit or edited.
    RepairChecks checks;
    Diagnosis remaining; ///< Without sources.

    [[nodiscard]] bool comesFrom(Origin origin) const;
    [[nodiscard]] Texts texts() const;
    [[nodiscard]] RepairCheck::Result resultOf(const QString& check) const;
    [[nodiscard]] const RepairCheck* firstFailure() const;
    [[nodiscard]] bool isAcceptable() const { return !checks.empty() && firstFailure() == nullptr; }
};

struct RepairNote {
    QString text;
    bool isFailure = false; ///< Something that was asked for could not be done.
};

/// What became of a candidate that was to be written.
struct Promotion {
    enum class Result { Applied, RolledBack, Refused };

    Result result = Result::Refused;
    QString detail;
    RepairChecks checks; ///< From the real path.
    QString undoRecord;
    QString commit;
    std::vector<FileChange> written; ///< If it is applied. Older runs do not say.
};

struct RepairEvent {
    QString program;
    std::variant<Diagnosis, RepairCandidate, RepairNote, Promotion> what;
};

struct RepairCase {
    QString name;
    std::optional<Diagnosis> diagnosis;
    std::vector<RepairCandidate> candidates; ///< The acceptable ones first, the best of them first.
    std::vector<RepairNote> notes;
    std::optional<Promotion> promotion;

    /// Null if none is acceptable.
    [[nodiscard]] const RepairCandidate* best() const;
    [[nodiscard]] bool isSound() const { return diagnosis && diagnosis->trouble == Trouble::None; }
    [[nodiscard]] bool isRepaired() const;

    /// What was written, which the person may have chosen or edited; or else the best candidate's.
    [[nodiscard]] std::vector<FileChange> changes() const;

    void apply(const RepairEvent& event);
};

/// Applies the event to the case that it names, which is added if need be.
void applyRepairEvent(const RepairEvent& event, std::vector<RepairCase>& cases);

} // namespace gccai
