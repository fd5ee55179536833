#include "core/passes/tour_job.h"

namespace gccai {
namespace {

Outcome<SharedTimeline> reuseOrCapture(const SharedTimeline& known, const PassesRequest& request,
                                       JobContext& job) {
    if (known) {
        return known;
    }
    Outcome<Timeline> timeline = runPasses(request, job);
    return timeline ? Outcome<SharedTimeline>(std::make_shared<Timeline>(std::move(*timeline)))
                    : timeline.problem();
}

} // namespace

Outcome<Tour> runTour(const TourRequest& wanted, const std::array<SharedTimeline, 2>& known,
                      JobContext& job) {
    std::array<Outcome<SharedTimeline>, 2> builds{cancellation(), SharedTimeline()};
    job.forEachInParallel(wanted.other ? 2 : 1, 0, [&](std::size_t build) {
        const Configuration configuration = build == 0 ? Configuration() : *wanted.other;
        builds[build] = reuseOrCapture(
            known[build],
            {wanted.program, wanted.function, configuration, wanted.other.has_value()}, job);
    });
    const auto& [own, other] = builds;
    if (!own || !other) {
        return own ? other.problem() : own.problem();
    }
    const Timeline& timeline = **own;
    const int usual =
        *other && timeline.chosen == 0 ? journeyWorthComparing(timeline, **other) : timeline.chosen;
    const int branch = timeline.findJourney(wanted.branch).value_or(usual);
    return job.stopRequested() ? cancellation() : planTour(*own, branch, *other, job);
}

} // namespace gccai
