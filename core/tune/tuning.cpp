#include "core/tune/tuning.h"

namespace gccai {
namespace {

struct TuneEventTaker {
    Tuning& into;

    void operator()(const TunePlan& plan) const { into.plan = plan; }
    void operator()(const TuneBaseline& baseline) const { into.baseline = baseline; }
    void operator()(const TuneReference& level) const { into.references.push_back(level); }
    void operator()(const TuneStep& step) const { into.steps.push_back(step); }
    void operator()(const TuneCheckpoint& best) const { into.checkpoints.push_back(best); }
    void operator()(const TuneExclusion& rule) const { into.exclusions.push_back(rule); }
    void operator()(const TuneNote& note) const { into.notes.append(note.text); }
    void operator()(const TuneDecision& decision) const { into.decision = decision; }
};

} // namespace

void Tuning::apply(const TuneEvent& event) {
    std::visit(TuneEventTaker{*this}, event);
}

const Totals& Tuning::bestTotals() const {
    return checkpoints.empty() ? baseline->totals : checkpoints.back().totals;
}

qint64 Tuning::bestCostOf(FunctionId function) const {
    const bool isKnown = !checkpoints.empty() && function < std::ssize(checkpoints.back().costs);
    return isKnown ? checkpoints.back().costs[function] : baseline->functions[function].cost;
}

QString Tuning::bestPolicy() const {
    return checkpoints.empty() ? QString() : checkpoints.back().policy;
}

void TuneJournal::add(const TuneEvent& event) {
    tuning_.apply(event);
    job_.publish(event);
}

void TuneJournal::note(const QString& text) {
    add(TuneNote{text});
    job_.log(text);
}

} // namespace gccai
