#pragma once

#include "core/lab/lab_events.h"
#include "core/workspace/run.h"

namespace gccai {

/// A variant's sample and the control's from the same cycle.
struct Pair {
    int cycle = 0;
    double control = 0;
    double value = 0;

    [[nodiscard]] double deltaPercent() const { return 100 * (value - control) / control; }
};

/// All that is known of an experiment. The job, the window and a reopened run each build it up from
/// the same events.
struct Experiment {
    RunInfo run;
    LabPlan plan;
    QMap<QString, BuildRecord> builds;
    std::optional<Neutrality> neutrality;
    QMap<QString, std::vector<Sample>> samples;
    QMap<QString, qint64> peakBytes;
    QMap<QString, Fault> faults;
    QMap<Phase, PhaseEnd> endedPhases;
    QStringList notes;
    bool outputUnchecked = false;
    Analysis analysis;
    std::vector<PromotionCheck> checks;
    std::optional<Decision> decision;

    void apply(const LabEvent& event);

    [[nodiscard]] const LabRequest& request() const { return plan.request; }
    [[nodiscard]] std::vector<Pair> pairs(const QString& variant, Phase phase) const;
};

/// Adds events to an experiment and publishes them, from any thread.
class LabJournal {
public:
    explicit LabJournal(JobContext& job) : job_(job) {}

    void add(const LabEvent& event);
    void note(const QString& text) { add(LabNote{text}); }

    /// Not while other threads add.
    [[nodiscard]] const Experiment& experiment() const { return experiment_; }
    [[nodiscard]] const LabRequest& request() const { return experiment_.request(); }
    [[nodiscard]] JobContext& job() const { return job_; }

private:
    JobContext& job_;
    std::mutex mutex_;
    Experiment experiment_;
};

} // namespace gccai
