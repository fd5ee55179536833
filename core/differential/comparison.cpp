#include "core/differential/comparison.h"

#include "core/differential/behaviour.h"
#include "core/differential/trial_inputs.h"
#include "core/files/file_io.h"
#include "core/files/wording.h"

#include <QSet>

namespace gccai {
namespace {

constexpr int mostTrials = 1'000'000;
constexpr int mostUnfinished = 8;
constexpr int steadinessChecks = 8;

/// A candidate that is merely slower, or meets a busy machine, is not one that hangs.
constexpr double candidatePatience = 3;

Outcome<QByteArrayList> readInputFiles(const QStringList& paths) {
    QByteArrayList contents;
    for (const QString& path : paths) {
        const Outcome<QByteArray> bytes = readFile(path, 64 * mebibyte);
        if (!bytes) {
            return bytes.problem();
        }
        contents.append(*bytes);
    }
    return contents;
}

class Comparer {
public:
    Comparer(BehaviourProbe& probe, QString reference, QString candidate)
        : probe_(probe), reference_(std::move(reference)), candidate_(std::move(candidate)) {}

    enum class Finding { Same, Different, Unsteady, Unfinished };

    /// After a difference, the reference runs again: it may be the one that varies.
    Outcome<Finding> judge(const QByteArray& input, int rechecks) {
        const Outcome<Behaviour> expected = probe_.observe(reference_, input);
        if (!expected || !expected->finished) {
            return expected ? Outcome(Finding::Unfinished) : expected.problem();
        }
        const Outcome<Behaviour> actual = probe_.observe(candidate_, input, candidatePatience);
        if (!actual) {
            return actual.problem();
        }
        if (*actual == *expected) {
            behaviours_.insert(expected->digest());
            complaint_ = expected->complaint;
            return Finding::Same;
        }
        for (int check = 0; check < rechecks; ++check) {
            const Outcome<Behaviour> again = probe_.observe(reference_, input);
            if (!again || *again != *expected) {
                return again ? Outcome(Finding::Unsteady) : again.problem();
            }
        }
        difference_ = expected->differenceFrom(*actual);
        candidateHung_ = !actual->finished;
        return Finding::Different;
    }

    Outcome<Divergence> explain(const TrialInput& input, const QString& folder) {
        const int attempts = candidateHung_ ? 6 : 400;
        const QByteArray shrunk =
            shrinkInput(input.bytes, attempts, [this](const QByteArray& smaller) {
                const Outcome<Finding> finding = judge(smaller, 2);
                return finding && *finding == Finding::Different;
            });
        const QString file = folder + "/failure.input";
        Outcome<> saved = writeCacheFile(folder + "/failure.original", input.bytes);
        saved = saved ? writeFile(file, shrunk) : saved;
        if (!saved) {
            return saved.problem();
        }
        return Divergence{input.origin, input.trial, difference_, file, quotedBytes(shrunk, 200)};
    }

    [[nodiscard]] int behaviours() const { return static_cast<int>(behaviours_.size()); }
    [[nodiscard]] QString constantComplaint() const {
        return behaviours() == 1 ? complaint_ : QString();
    }

private:
    BehaviourProbe& probe_;
    QString reference_;
    QString candidate_;
    QSet<QString> behaviours_;
    QString complaint_;
    QString difference_;
    bool candidateHung_ = false;
};

std::vector<TrialInput> fixedInputs(const TrialOptions& options, const QByteArrayList& samples) {
    if (options.replay) {
        return {generatedInput(options.seed, *options.replay, samples)};
    }
    std::vector<TrialInput> inputs;
    for (qsizetype index = 0; index < samples.size(); ++index) {
        inputs.push_back({options.inputFiles[index], samples[index]});
    }
    std::ranges::copy(edgeCaseInputs(), std::back_inserter(inputs));
    return inputs;
}

} // namespace

QString Comparison::summary() const {
    if (divergence) {
        return QString("They differ on %1, shrunk to %2: %3.")
            .arg(divergence->origin, divergence->inputPreview, divergence->difference);
    }
    return verdict == Verdict::Agree ? QString("They agree on %1.").arg(counted(agreed, "input"))
                                     : "Nothing can be concluded.";
}

QStringList Comparison::warnings() const {
    QStringList sentences;
    if (unsteady > 0) {
        sentences.append(
            QString("The reference disagrees with itself on %1.").arg(counted(unsteady, "input")));
    }
    if (unfinished > 0) {
        sentences.append(
            QString("The reference did not finish on %1%2.")
                .arg(counted(unfinished, "input"),
                     unfinished >= mostUnfinished ? ", so the trials stopped early" : ""));
    }
    if (!complaint.isEmpty()) {
        sentences.append(QString("The reference refused every input, saying \"%1\". It runs under "
                                 "another path and, without a command, in an empty folder.")
                             .arg(complaint));
    }
    if (!divergence && agreed > 1 && behaviours == 1) {
        sentences.append("No input changed the output, so this is weak evidence.");
    }
    return sentences;
}

Outcome<> checkTrialOptions(const TrialOptions& options) {
    if (options.trials < 0 || options.trials > mostTrials || !(options.timeLimitSeconds > 0)) {
        return failure(
            "Differential trials number from 0 to 1,000,000, and need a time limit above 0.");
    }
    const Outcome<QByteArrayList> samples = readInputFiles(options.inputFiles);
    return samples ? checkCommand(options.command, "The command for differential trials")
                   : samples.problem();
}

Outcome<Comparison> comparePrograms(const Stage& stage, const QString& reference,
                                    const QString& candidate, const TrialOptions& options,
                                    const QString& failureFolder, JobContext& job) {
    const Outcome<QByteArrayList> samples = readInputFiles(options.inputFiles);
    if (!samples) {
        return samples.problem();
    }
    const std::vector<TrialInput> fixed = fixedInputs(options, *samples);
    const int fixedCount = static_cast<int>(fixed.size());
    const int total = fixedCount + (options.replay ? 0 : options.trials);

    BehaviourProbe probe(stage, options, job);
    Comparer comparer(probe, reference, candidate);
    Comparison result{.seed = options.seed};
    for (int turn = 0; turn < total && !result.divergence && result.unfinished < mostUnfinished;
         ++turn) {
        job.report({turn, total, "Differential trials"});
        const TrialInput input = turn < fixedCount
                                     ? fixed[turn]
                                     : generatedInput(options.seed, turn - fixedCount, *samples);
        const Outcome<Comparer::Finding> finding = comparer.judge(input.bytes, steadinessChecks);
        if (!finding) {
            return finding.problem();
        }
        result.agreed += *finding == Comparer::Finding::Same ? 1 : 0;
        result.unsteady += *finding == Comparer::Finding::Unsteady ? 1 : 0;
        result.unfinished += *finding == Comparer::Finding::Unfinished ? 1 : 0;
        if (*finding == Comparer::Finding::Different) {
            job.report({turn, total, "Shrinking the failing input"});
            const Outcome<Divergence> divergence = comparer.explain(input, failureFolder);
            if (!divergence) {
                return divergence.problem();
            }
            result.divergence = *divergence;
        }
    }
    result.behaviours = comparer.behaviours();
    result.complaint = result.divergence ? QString() : comparer.constantComplaint();
    // A reference that tosses a coin still agrees on half of the inputs.
    if (result.divergence) {
        result.verdict = Comparison::Verdict::Diverge;
    } else if (result.agreed <= std::max(3 * result.unsteady, result.unfinished) ||
               !result.complaint.isEmpty()) {
        result.verdict = Comparison::Verdict::Inconclusive;
    }
    return result;
}

} // namespace gccai
