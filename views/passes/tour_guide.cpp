#include "views/passes/tour_guide.h"

#include "core/ir/function_lookup.h"

namespace gccai {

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
            return runTour(wanted, {own, other}, job);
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
