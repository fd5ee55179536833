#pragma once

#include "core/differential/comparison.h"
#include "core/project/configuration.h"
#include "core/variants/variant_builder.h"

namespace gccai {

inline constexpr auto labRunKind = "lab";

// The variants that every experiment has, beside its candidates.
inline constexpr auto pureName = "pure";
inline constexpr auto controlName = "control";
inline constexpr auto controlCopyName = "control-copy";

enum class Objective { Time, Instructions, Size };

/// In the order of `Objective`.
QStringList objectiveNames();
QString objectiveName(Objective objective);
Outcome<Objective> objectiveNamed(const QString& name);

struct Candidate {
    enum class Kind { Pass, Policy, Flags };

    Kind kind = Kind::Pass;
    QString name;       ///< The pass, the policy's file, or the flags as a shell line.
    QString policyText; ///< Of a policy; kept in the run, so that it can be repeated.

    static Outcome<Candidate> fromPolicyFile(const QString& path);

    /// Of its policy, which is saved in the workspace so that a command can name it; or of its
    /// flags.
    static Outcome<Candidate> of(const Configuration& configuration, const Workspace& workspace);

    [[nodiscard]] Configuration configuration(bool allowUnsafePasses) const;
};

struct LabRequest {
    BuildRecipe recipe;
    std::vector<Candidate> candidates;

    Objective objective = Objective::Time;
    bool usesWallTime = false;
    bool usesLoadedBytes = false;
    QString benchmarkCommand; ///< With `{binary}`; empty to run the program itself.
    double timeLimitSeconds = 600;

    int runs = 30;
    int confirmationRuns = 0; ///< 0: as many as `runs`, and at least 30.
    int warmUpRuns = 2;
    double marginPercent = 1;
    double falseWinPercent = 0.5; ///< The chance of any false win among all candidates.
    quint32 seed = 1;

    int differentialTrials = 50; ///< 0 skips that gate.
    QString differentialCommand;
    QStringList differentialInputs;
    bool checkReproducible = false;
    QString policyOut;

    /// The chance of a false win that each candidate is allowed.
    [[nodiscard]] double tail() const;
    [[nodiscard]] int plannedConfirmationRuns() const;
    [[nodiscard]] TrialOptions trialOptions() const;

    /// What is measured, such as "CPU time".
    [[nodiscard]] QString metric() const;

    /// Fails if no verdict could come of these candidates and numbers.
    [[nodiscard]] Outcome<> checkDesign() const;

    /// That, and its commands and files, before anything is built or run.
    [[nodiscard]] Outcome<> check() const;

    /// What to know before starting; empty if nothing.
    [[nodiscard]] QString caution() const;

    [[nodiscard]] QString commandLine() const;
};

/// Fails unless `path` is empty or could be written, so that no experiment is spent in vain.
Outcome<> checkOutputFile(const QString& path);

} // namespace gccai
