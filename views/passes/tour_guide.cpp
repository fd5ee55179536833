#include "views/passes/tour_guide.h"

#include "core/ir/function_lookup.h"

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

Outcome<Tour> makeTour(const TourRequest& wanted, const std::array<SharedTimeline, 2>& known,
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

} // namespace

void TourGuide::request(const TourRequest& wanted) {
    const bool hasOwn =
        lastTour_ && wanted.program == last_.program && wanted.function == last_.function;
    const SharedTimeline own =
        hasOwn && (!wanted.other || lastTour_->own->unitBytes) ? lastTour_->own : nullptr;
    const SharedTimeline other = hasOwn && wanted.other == last_.other ? lastTour_->other : nullptr;
    JobInfo info;
    if (!own || (wanted.other && !other)) {
        info = {.title = "Passes of " + readableName(wanted.function.section(':', -1)),
                .command = wanted.commandLine()};
    }
    lane_.start(
        info,
        [=](JobContext& job) {
            return makeTour(wanted, {own, other}, job);
        },
        [this, wanted](Outcome<Tour> tour) {
            if (!tour) {
                emit failed(tour.problem());
                return;
            }
            last_ = wanted;
            lastTour_ = std::make_shared<Tour>(std::move(*tour));
            emit arrived(lastTour_);
        });
}

void TourGuide::forget() {
    lane_.abandon();
    lastTour_.reset();
}

} // namespace gccai
