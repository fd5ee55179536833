#include "core/lab/analysis.h"

#include "core/stats/paired.h"

#include <algorithm>

namespace gccai {
namespace {

constexpr double screenTail = 0.1;
constexpr double missTail = 0.1; // A detectable effect is found nine times in ten at each stage.
constexpr int glanceResamples = 500;
constexpr std::size_t pairsWorthShowing = 5;

std::vector<double> deltasOf(const Experiment& experiment, const QString& variant, Phase phase) {
    std::vector<double> deltas;
    for (const Pair& pair : experiment.pairs(variant, phase)) {
        deltas.push_back(pair.deltaPercent());
    }
    return deltas;
}

Verdict verdictOn(double middle, Interval interval, double margin) {
    if (middle < -margin && interval.high < 0) {
        return Verdict::Improves;
    }
    return middle > margin && interval.low > 0 ? Verdict::Regresses : Verdict::WithinNoise;
}

class Analyst {
public:
    Analyst(const Experiment& experiment, Effort effort)
        : experiment_(experiment), request_(experiment.request()),
          resamples_(effort == Effort::Full ? MedianBootstrap::resamplesFor(request_.tail())
                                            : glanceResamples) {}

    [[nodiscard]] Estimate estimate(const QString& variant) const {
        if (const auto fault = experiment_.faults.find(variant);
            fault != experiment_.faults.end()) {
            return {.variant = variant, .verdict = fault->kind, .detail = fault->detail};
        }
        const auto build = experiment_.builds.find(variant);
        if (build == experiment_.builds.end()) {
            return {.variant = variant, .detail = "not built"};
        }
        if (build->sameAsControl) {
            return {.variant = variant,
                    .verdict = Verdict::Identical,
                    .detail = "the same code as the control"};
        }
        if (request_.objective == Objective::Size) {
            return exactly(variant, {sizeDelta(*build)});
        }
        const std::vector<double> screen = deltasOf(experiment_, variant, Phase::Screen);
        if (screen.empty()) {
            return {.variant = variant, .detail = "no samples"};
        }
        return experiment_.endedPhases.value(Phase::Screen).exact ? exactly(variant, screen)
                                                                  : sampled(variant, screen);
    }

    /// The copy shows the noise, so it is judged like a candidate on each stage that it ran in.
    [[nodiscard]] std::optional<Estimate> controlCopy() const {
        const Phase phase =
            experiment_.endedPhases.contains(Phase::Confirm) ? Phase::Confirm : Phase::Screen;
        const std::vector<double> deltas = deltasOf(experiment_, controlCopyName, phase);
        if (deltas.empty()) {
            return std::nullopt;
        }
        Estimate copy = bootstrapped(controlCopyName, phase, deltas);
        if (!experiment_.endedPhases.contains(phase)) {
            copy.verdict = Verdict::Undecided;
        } else if (copy.pairs < pairsNeeded(request_.tail())) {
            copy.verdict = Verdict::WithinNoise;
        }
        return copy;
    }

    [[nodiscard]] std::optional<Sensitivity> sensitivity() const {
        std::vector<double> noise = deltasOf(experiment_, controlCopyName, Phase::Screen);
        std::ranges::copy(deltasOf(experiment_, controlCopyName, Phase::Confirm),
                          std::back_inserter(noise));
        if (noise.size() < pairsWorthShowing) {
            return std::nullopt;
        }
        const auto detectable = [&](int screenRuns, int confirmationRuns) {
            const auto atStage = [&](int runs, double tail) {
                const double error = standardErrorOfMedian(noise, runs);
                return std::max(request_.marginPercent, normalQuantile(tail) * error) +
                       normalQuantile(missTail) * error;
            };
            return std::max(atStage(screenRuns, screenTail),
                            atStage(confirmationRuns, request_.tail()));
        };
        const int more = 4 * std::max(request_.runs, request_.plannedConfirmationRuns());
        return Sensitivity{detectable(request_.runs, request_.plannedConfirmationRuns()), more,
                           detectable(more, more)};
    }

    [[nodiscard]] bool isSuspect(const std::vector<double>& screen) const {
        const MedianBootstrap bootstrap(screen, MedianBootstrap::resamplesFor(screenTail),
                                        request_.seed);
        return verdictOn(median(screen), bootstrap.interval(screenTail), request_.marginPercent) !=
               Verdict::WithinNoise;
    }

private:
    [[nodiscard]] double sizeDelta(const BuildRecord& build) const {
        const auto size =
            request_.usesLoadedBytes ? &BuildRecord::loadedBytes : &BuildRecord::textBytes;
        const qint64 control = std::max<qint64>(1, experiment_.builds.value(controlName).*size);
        return Pair{.control = static_cast<double>(control),
                    .value = static_cast<double>(build.*size)}
            .deltaPercent();
    }

    [[nodiscard]] Estimate exactly(const QString& variant,
                                   const std::vector<double>& deltas) const {
        const auto [lowest, highest] = std::ranges::minmax(deltas);
        return {.variant = variant,
                .verdict = verdictOn(median(deltas), {lowest, highest}, request_.marginPercent),
                .pairs = static_cast<int>(deltas.size()),
                .median = median(deltas),
                .low = lowest,
                .high = highest,
                .detail = "exact"};
    }

    [[nodiscard]] Estimate bootstrapped(const QString& variant, Phase phase,
                                        const std::vector<double>& deltas) const {
        const Interval interval =
            MedianBootstrap(deltas, resamples_, request_.seed).interval(request_.tail());
        return {.variant = variant,
                .verdict = verdictOn(median(deltas), interval, request_.marginPercent),
                .phase = phase,
                .pairs = static_cast<int>(deltas.size()),
                .median = median(deltas),
                .low = interval.low,
                .high = interval.high};
    }

    [[nodiscard]] Estimate sampled(const QString& variant,
                                   const std::vector<double>& screen) const {
        const std::vector<double> fresh = deltasOf(experiment_, variant, Phase::Confirm);
        const bool isConfirmed = !fresh.empty() && experiment_.endedPhases.contains(Phase::Confirm);
        Estimate result = isConfirmed || fresh.size() >= pairsWorthShowing
                              ? bootstrapped(variant, Phase::Confirm, fresh)
                              : bootstrapped(variant, Phase::Screen, screen);
        if (isConfirmed) {
            result.detail = result.verdict == Verdict::WithinNoise
                                ? "not confirmed on fresh samples"
                                : "confirmed on fresh samples";
        } else if (!experiment_.endedPhases.contains(Phase::Screen)) {
            result.verdict = Verdict::Undecided;
            result.detail = "in the screen";
        } else if (!fresh.empty() || isSuspect(screen)) {
            result.verdict = Verdict::Undecided;
            result.detail = "awaits confirmation";
        } else {
            result.verdict = Verdict::WithinNoise;
        }
        return result;
    }

    const Experiment& experiment_;
    const LabRequest& request_;
    int resamples_;
};

} // namespace

Analysis analyse(const Experiment& experiment, Effort effort) {
    const Analyst analyst(experiment, effort);
    Analysis analysis{.controlCopy = analyst.controlCopy(),
                      .sensitivity = analyst.sensitivity(),
                      .confidencePercent = 100 * (1 - 2 * experiment.request().tail()),
                      .isFinal = effort == Effort::Full};
    for (const Candidate& candidate : experiment.request().candidates) {
        analysis.variants.push_back(analyst.estimate(candidate.name));
    }
    return analysis;
}

QStringList suspectsOf(const Experiment& experiment) {
    const Analyst analyst(experiment, Effort::Glance);
    QStringList suspects;
    for (const Candidate& candidate : experiment.request().candidates) {
        const std::vector<double> screen = deltasOf(experiment, candidate.name, Phase::Screen);
        if (!experiment.faults.contains(candidate.name) && !screen.empty() &&
            analyst.isSuspect(screen)) {
            suspects.append(candidate.name);
        }
    }
    return suspects;
}

} // namespace gccai
