#pragma once

// A search is the series of these events. Each is one line of its run.

#include "core/lab/lab_events.h"
#include "core/tune/policy_text.h"
#include "core/tune/reading.h"
#include "core/tune/tune_request.h"
#include "core/workspace/run.h"

namespace gccai {

struct TunePlan {
    TuneRequest request; ///< With the level and the width that were chosen for it.
    std::vector<Compiler> compilers;
};

struct SurveyedFunction {
    QString symbol;
    QString signature;
    QString unit;
    QString file;
    int line = 0;
    qint64 cost = 0;
    bool isTuned = false;
};

/// The program before the search.
struct TuneBaseline {
    Totals totals;
    std::vector<SurveyedFunction> functions; ///< By `FunctionId`.
    std::vector<StaleRule> stale;
};

/// The whole program at one of GCC's levels.
struct TuneReference {
    QString level;
    Totals totals;
};

/// A move that changed code.
struct TuneAttempt {
    FunctionId function = 0;
    QStringList actions;
    bool removes = false;
    qint64 gain = 0;
    bool isKept = false;
};

/// One build of the budget.
struct TuneStep {
    enum class Purpose { Try, Confirm, Isolate, Time };

    int number = 0;
    Purpose purpose = Purpose::Try;
    std::optional<Totals> totals; ///< None if it failed, or was only timed.
    bool isFromCache = false;
    std::vector<TuneAttempt> attempts;
};

/// The best so far: a policy that was built whole, and passed the tests.
struct TuneCheckpoint {
    int builds = 0; ///< Spent until then.
    Totals totals;
    std::vector<qint64> costs; ///< By `FunctionId`.
    int rules = 0;
    QString policy;
};

struct TuneExclusion {
    QString function;
    QString action;
    QString fault;
    QString reproducer; ///< A folder.
    bool isEverywhere = false;
};

struct TuneNote {
    QString text;
};

struct TuneDecision {
    bool isAccepted = false;
    QString reason;
    QStringList checks; ///< What the result passed, and what it could not be put to.
    QString policy;
    QString policyOut; ///< Where it was written, if anywhere.
    std::optional<Estimate> judgement;
    QString labRun;
    double compileSeconds = 0; ///< CPU time of all its builds.
    double wallSeconds = 0;
};

using TuneEvent = std::variant<TunePlan, TuneBaseline, TuneReference, TuneStep, TuneCheckpoint,
                               TuneExclusion, TuneNote, TuneDecision>;

QByteArray runLine(const TuneEvent& event);

struct Tuning;

/// Applies the events of a stored run to `tuning`.
Outcome<RunInfo> replayTuneRun(const QString& run, Tuning& tuning);

} // namespace gccai
