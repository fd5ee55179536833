#include "core/lab/experiment.h"

namespace gccai {
namespace {

struct EventTaker {
    Experiment& into;

    void operator()(const LabPlan& plan) const { into.plan = plan; }
    void operator()(const BuildRecord& build) const { into.builds[build.variant] = build; }
    void operator()(const Neutrality& neutrality) const { into.neutrality = neutrality; }
    void operator()(const Sample& sample) const { into.samples[sample.variant].push_back(sample); }
    void operator()(const Footprint& footprint) const {
        into.peakBytes[footprint.variant] = footprint.peakBytes;
    }
    void operator()(const Fault& fault) const { into.faults[fault.variant] = fault; }
    void operator()(const PhaseEnd& end) const { into.endedPhases[end.phase] = end; }
    void operator()(const LabNote& note) const {
        into.notes.append(note.text);
        into.outputUnchecked = into.outputUnchecked || note.outputUnchecked;
    }
    void operator()(const Analysis& analysis) const { into.analysis = analysis; }
    void operator()(const PromotionCheck& check) const { into.checks.push_back(check); }
    void operator()(const Decision& decision) const { into.decision = decision; }
};

QMap<int, double> valuesByCycle(const Experiment& experiment, const QString& variant, Phase phase) {
    QMap<int, double> values;
    if (const auto found = experiment.samples.find(variant); found != experiment.samples.end()) {
        for (const Sample& sample : *found) {
            if (sample.phase == phase) {
                values.insert(sample.cycle, sample.value);
            }
        }
    }
    return values;
}

} // namespace

void Experiment::apply(const LabEvent& event) {
    std::visit(EventTaker{*this}, event);
}

std::vector<Pair> Experiment::pairs(const QString& variant, Phase phase) const {
    const QMap<int, double> control = valuesByCycle(*this, controlName, phase);
    const QMap<int, double> own = valuesByCycle(*this, variant, phase);
    std::vector<Pair> found;
    for (auto sample = own.begin(); sample != own.end(); ++sample) {
        if (control.value(sample.key()) > 0) {
            found.push_back({sample.key(), control.value(sample.key()), *sample});
        }
    }
    return found;
}

void LabJournal::add(const LabEvent& event) {
    const std::scoped_lock lock(mutex_);
    experiment_.apply(event);
    job_.publish(event);
    if (const auto* note = std::get_if<LabNote>(&event)) {
        job_.log(note->text);
    }
}

} // namespace gccai
