#pragma once

// An experiment is the series of these events. Each is one line of its run.

#include "core/lab/lab_request.h"
#include "core/workspace/run.h"

#include <variant>

namespace gccai {

enum class Verdict {
    Undecided,
    Improves,
    Regresses,
    WithinNoise,
    Identical,
    BuildFailed,
    Crashed,
    Hung,
    WrongOutput
};
enum class Phase { WarmUp, Screen, Confirm };

struct LabPlan {
    LabRequest request;
    std::vector<Compiler> compilers;
};

struct FunctionChange {
    QString symbol;
    qint64 controlBytes = 0; ///< 0 if only one of the two has it, as after inlining.
    qint64 bytes = 0;
};

struct BuildRecord {
    QString variant;
    QString sha256;
    bool isProgram = false;
    qint64 textBytes = 0;
    qint64 loadedBytes = 0;
    double compileSeconds = 0;
    std::optional<qint64> compilePeakBytes;
    qint64 gatesClosed = 0;
    QString policy;
    bool sameAsControl = false;
    std::vector<FunctionChange> changes;  ///< Of a candidate: the functions whose code differs.
    QMap<QString, qint64> functionBytes;  ///< Of the control.
    QMap<QString, QString> sourceDigests; ///< Of the control.
};

/// Whether merely loading the plugin changed the program.
struct Neutrality {
    bool holds = false;
    QString pureSha256;
    QString controlSha256;
    QString explanation;
};

struct Sample {
    QString variant;
    Phase phase = Phase::Screen;
    int cycle = 0;
    int position = 0; ///< In its cycle's shuffled order.
    double value = 0; ///< Of the objective: seconds or instructions.
    double cpuSeconds = 0;
    double wallSeconds = 0;
    QMap<QString, qint64> counters;
    std::optional<double> joules;
};

struct Footprint {
    QString variant;
    qint64 peakBytes = 0;
};

/// It takes the variant out of the experiment.
struct Fault {
    QString variant;
    Verdict kind = Verdict::BuildFailed;
    QString detail;
};

struct PhaseEnd {
    Phase phase = Phase::Screen;
    bool exact = false; ///< The counts repeat, so there is no noise to judge them against.
};

struct LabNote {
    QString text;
    bool outputUnchecked = false; ///< It says that the workload's output cannot be compared.
};

/// A variant against the control. Deltas are in percent, and below zero is better.
struct Estimate {
    QString variant;
    Verdict verdict = Verdict::Undecided;
    Phase phase = Phase::Screen; ///< Whose samples it rests on.
    int pairs = 0;               ///< 0 if there is no number to show.
    double median = 0;
    double low = 0;
    double high = 0;
    QString detail;

    bool operator==(const Estimate&) const = default;
};

/// The smallest true effects, in percent, that would usually be found.
struct Sensitivity {
    double detectable = 0;
    int moreRuns = 0;
    double detectableWithMore = 0;

    bool operator==(const Sensitivity&) const = default;
};

struct Analysis {
    std::vector<Estimate> variants; ///< In the order of the candidates.
    std::optional<Estimate> controlCopy;
    std::optional<Sensitivity> sensitivity;
    double confidencePercent = 0; ///< Of each interval.
    bool isFinal = false;         ///< Only a final one is recorded.

    bool operator==(const Analysis&) const = default;
};

/// One gate on a winner's way to promotion.
struct PromotionCheck {
    QString variant;
    QString check; ///< "differential" or "reproducible".
    bool passed = false;
    QString detail;
    std::optional<Comparison> comparison;
};

struct Decision {
    bool promoted = false;
    QString winner;
    QString reason;
    QString policy;
    QString policyOut; ///< Where it was written, if anywhere.
};

using LabEvent = std::variant<LabPlan, BuildRecord, Neutrality, Sample, Footprint, Fault, PhaseEnd,
                              LabNote, Analysis, PromotionCheck, Decision>;

QByteArray runLine(const LabEvent& event);

struct Experiment;

/// Applies the events of a stored run to `experiment`.
Outcome<RunInfo> replayLabRun(const QString& run, Experiment& experiment);

/// As in JSON, such as "within-noise".
QString verdictName(Verdict verdict);

} // namespace gccai
