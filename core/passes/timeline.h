#pragma once

#include "core/snapshot/code_diff.h"
#include "core/toolchain/compiler.h"

namespace gccai {

using PassPhase = capture::Phase;

/// For example "Late GIMPLE".
QString phaseTitle(PassPhase phase);

/// What GCC says that it optimised, or missed and why.
struct Remark {
    bool missed = false;
    int line = 0; ///< In the function's own file; 0 if it has none there.
    QString text;

    /// "line 12, missed: couldn't vectorize loop"
    [[nodiscard]] QString describe() const;

    bool operator==(const Remark&) const = default;
};

/// One pass that ran on a function.
struct Step {
    QString pass; ///< Its dump name, such as "tree-ccp2".
    PassPhase phase = PassPhase::Lowering;
    bool allowed = false;     ///< A policy may disable it.
    bool perFunction = false; ///< A rule with a condition can.
    std::shared_ptr<const CodeDiff> diff;
    std::vector<Remark> remarks;

    [[nodiscard]] bool changed() const { return diff->changed(); }
    [[nodiscard]] bool isEventful() const { return changed() || !remarks.empty(); }
    [[nodiscard]] const Snapshot& code() const { return diff->after(); }
};

struct Inlining {
    QString symbol; ///< Of the caller.
    QString pass;

    bool operator==(const Inlining&) const = default;
};

/// The place of `pass` among dump names; "ccp2" finds "tree-ccp2". The failure suggests others.
Outcome<int> findPassName(const QStringList& names, const QString& pass);

/// The passes of one function, or of one clone of it.
struct Journey {
    QString symbol;
    QString signature;
    QString file;
    int line = 0;
    int endLine = 0;
    int parent = -1;         ///< The journey that it branches from.
    std::vector<Step> steps; ///< A clone shares the first ones with its parent.
    int firstOwnStep = 0;    ///< For a clone, the pass that made it.

    QString endedBy; ///< The pass that took it away before it became assembly.
    std::vector<Inlining> inlinings;

    [[nodiscard]] const QString& madeBy() const { return steps[firstOwnStep].pass; }

    /// Null if it never became assembly.
    [[nodiscard]] const Snapshot* assembly() const;

    [[nodiscard]] Outcome<int> findStep(const QString& pass) const;
};

/// GCC stopped before it was done with the file.
struct Interruption {
    QString pass;
    QString symbol; ///< Of the function that it was working on; empty for the whole file.
    QString message;
    bool isCrash = false;
};

inline constexpr auto ltoNote = "-flto is left out: these are the passes of this file on its own.";

/// A function from source to assembly, with its clones.
struct Timeline {
    QString unit; ///< Its label.
    Compiler compiler;
    QStringList notes;
    std::vector<Journey> journeys; ///< The function first. Each clone follows its parent.
    int chosen = 0;                ///< The one that was asked for.
    std::optional<Interruption> interruption;
    bool leavesOutLto = false; ///< Its flags asked for it.

    // Only if the request asked for them.
    std::optional<qint64> functionBytes; ///< Its machine code, clones included.
    std::optional<qint64> unitBytes;     ///< That of the whole file.

    /// Names the function in a request for it again.
    [[nodiscard]] QString functionName() const {
        return unit + ':' + journeys.front().symbol.section(".default", 0, 0);
    }

    [[nodiscard]] std::optional<int> findJourney(const QString& symbol) const;

    /// The first journey that ends as assembly, or else the function's own.
    [[nodiscard]] int survivor() const;

    /// Where the journey's code went, and why it ends early if it does. Empty if it simply became
    /// assembly.
    [[nodiscard]] QString describeFate(const Journey& journey) const;
};

} // namespace gccai
