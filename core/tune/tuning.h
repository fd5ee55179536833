#pragma once

#include "core/tune/tune_events.h"
#include "core/workspace/run.h"

namespace gccai {

/// All that is known of a search. The job, the window and a reopened run each build it up from the
/// same events.
struct Tuning {
    RunInfo run;
    TunePlan plan;
    std::optional<TuneBaseline> baseline;
    std::vector<TuneReference> references;
    std::vector<TuneStep> steps;
    std::vector<TuneCheckpoint> checkpoints; ///< The last is the best.
    std::vector<TuneExclusion> exclusions;
    QStringList notes;
    std::optional<TuneDecision> decision;

    void apply(const TuneEvent& event);

    [[nodiscard]] const TuneRequest& request() const { return plan.request; }

    // Of the best so far; at first, of the baseline. There must be a baseline.
    [[nodiscard]] const Totals& bestTotals() const;
    [[nodiscard]] qint64 bestCostOf(FunctionId function) const;
    [[nodiscard]] QString bestPolicy() const;
};

/// Adds events to a tuning and publishes them.
class TuneJournal {
public:
    explicit TuneJournal(JobContext& job) : job_(job) {}

    void add(const TuneEvent& event);
    void note(const QString& text);

    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const TuneRequest& request() const { return tuning_.request(); }
    [[nodiscard]] JobContext& job() const { return job_; }

private:
    JobContext& job_;
    Tuning tuning_;
};

} // namespace gccai
