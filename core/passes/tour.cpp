#include "core/passes/tour.h"

#include "core/snapshot/empty_blocks.h"

namespace gccai {
namespace {

void addBranches(Tour& tour) {
    const std::vector<Journey>& journeys = tour.own->journeys;
    for (int branch = 0; branch < std::ssize(journeys); ++branch) {
        if (journeys[branch].parent == tour.branch) {
            const std::optional<int> start = tour.stopOf(journeys[branch].madeBy());
            TourStop& stop = start ? tour.stops[*start] : tour.stops.back();
            stop.branches.push_back(branch);
            stop.isEventful = true;
        }
    }
}

/// Each stop's blocks start from where this build's own journey has put them.
void compareBuilds(Tour& tour, JobContext& job) {
    const auto repeats = [&tour](std::size_t index) {
        const AlignedPass& pass = tour.stops[index].pass;
        return index > 0 && pass.leftCode == tour.stops[index - 1].pass.leftCode &&
               pass.rightCode == tour.stops[index - 1].pass.rightCode;
    };
    job.forEachInParallel(tour.stops.size(), 0, [&](std::size_t index) {
        if (TourStop& stop = tour.stops[index]; !repeats(index)) {
            stop.diff = std::make_shared<CodeDiff>(stop.pass.diff());
            stop.grid = placeBlocks(*stop.diff, stop.grid);
        }
    });
    for (std::size_t index = 0; index < tour.stops.size(); ++index) {
        if (repeats(index)) {
            tour.stops[index].diff = tour.stops[index - 1].diff;
            tour.stops[index].grid = tour.stops[index - 1].grid;
        }
    }
}

} // namespace

std::optional<int> Tour::stopOf(const QString& pass) const {
    const auto found =
        std::ranges::find(stops, pass, [](const TourStop& stop) { return stop.pass.step().pass; });
    return found != stops.end() ? std::optional(static_cast<int>(found - stops.begin()))
                                : std::nullopt;
}

std::optional<int> Tour::nextEventful(int from, int direction) const {
    for (int stop = from + direction; stop >= 0 && stop < std::ssize(stops); stop += direction) {
        if (stops[stop].isEventful) {
            return stop;
        }
    }
    return std::nullopt;
}

Outcome<Tour> planTour(SharedTimeline own, int branch, SharedTimeline other, JobContext& job) {
    Tour tour{.own = std::move(own), .other = std::move(other), .branch = branch};

    const Journey& journey = tour.journey();
    const AlignedJourneys aligned =
        alignJourneys(journey, tour.other ? counterpartOf(journey, *tour.other) : journey);
    BlockGrid grid;
    for (const AlignedPass& pass : aligned.passes) {
        grid = pass.left != nullptr ? placeBlocks(*pass.left->diff, grid) : grid;
        tour.stops.push_back(
            {.pass = pass,
             .diff = pass.step().diff,
             .grid = grid,
             .isEventful = pass.isEventful(),
             .onlyShufflesEmptyBlocks = onlyShufflesEmptyBlocks(*pass.step().diff)});
    }
    addBranches(tour);
    if (tour.other) {
        compareBuilds(tour, job);
        tour.firstDivergence = aligned.firstDivergence;
        tour.comparison = describeComparison(*tour.own, *tour.other, aligned);
    }
    const Outcome<TextBuffer> source = loadTextBuffer(journey.file);
    tour.source = source ? *source : TextBuffer{source.problem().message.toUtf8()};
    return job.stopRequested() ? cancellation() : Outcome(std::move(tour));
}

} // namespace gccai
