#pragma once

#include "core/jobs/job_context.h"
#include "core/measure/stage.h"

namespace gccai {

struct TrialOptions {
    int trials = 200; ///< Generated inputs; the edge cases and `inputFiles` come first.
    quint32 seed = 1;
    QStringList inputFiles;    ///< Absolute.
    std::optional<int> replay; ///< Try only this generated input.

    QString command;   ///< With `{binary}` and perhaps `{input}`; empty to run the program itself.
    QString directory; ///< Where `command` runs, unless files are compared.
    bool compareErrors = false;
    bool compareFiles = false; ///< Those that it writes in its working folder, which starts empty.
    double timeLimitSeconds = 5;
};

struct Divergence {
    QString origin;
    std::optional<int> trial;
    QString difference; ///< On the shrunk input.
    QString inputFile;  ///< Shrunk. The original is beside it.
    QString inputPreview;
};

struct Comparison {
    enum class Verdict { Agree, Diverge, Inconclusive };

    Verdict verdict = Verdict::Agree;
    quint32 seed = 0;
    int agreed = 0;
    int unsteady = 0;   ///< Inputs on which the reference disagreed with itself.
    int unfinished = 0; ///< Inputs on which the reference did not end.
    int behaviours = 0; ///< How many different things the reference did.
    QString complaint;  ///< What the reference said, if it refused every input alike.
    std::optional<Divergence> divergence;

    [[nodiscard]] QString summary() const;

    /// Why the evidence is weaker than it looks, a sentence each.
    [[nodiscard]] QStringList warnings() const;
};

/// Gives both programs the same inputs, on standard input, until they differ. That input is shrunk,
/// and saved in `failureFolder`.
Outcome<Comparison> comparePrograms(const Stage& stage, const QString& reference,
                                    const QString& candidate, const TrialOptions& options,
                                    const QString& failureFolder, JobContext& job);

/// Fails if the options cannot be used. It runs nothing.
Outcome<> checkTrialOptions(const TrialOptions& options);

} // namespace gccai
