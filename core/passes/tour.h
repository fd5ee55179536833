#pragma once

#include "core/files/text_buffer.h"
#include "core/passes/aligned_journeys.h"
#include "core/snapshot/block_grid.h"

namespace gccai {

using SharedTimeline = std::shared_ptr<const Timeline>;

/// One place that a reader can step to.
struct TourStop {
    AlignedPass pass; ///< Without a comparison, both its sides are the same.

    /// Across the pass; in a comparison, between the two builds after it.
    std::shared_ptr<const CodeDiff> diff;
    BlockGrid grid;
    std::vector<int> branches; ///< The journeys that start here.
    bool isEventful = false;
    bool onlyShufflesEmptyBlocks = false;
};

/// A journey, alone or beside that of another build, with all worked out that a step will show.
struct Tour {
    SharedTimeline own;
    SharedTimeline other; ///< Null unless this is a comparison.
    int branch = 0;
    std::vector<TourStop> stops;
    std::optional<int> firstDivergence;
    QString comparison; ///< How the builds differ, in words.
    TextBuffer source;

    [[nodiscard]] const Journey& journey() const { return own->journeys[branch]; }
    [[nodiscard]] std::optional<int> stopOf(const QString& pass) const;

    /// The nearest eventful stop after `from` or, for a `direction` of -1, before it.
    [[nodiscard]] std::optional<int> nextEventful(int from, int direction) const;
};

Outcome<Tour> planTour(SharedTimeline own, int branch, SharedTimeline other, JobContext& job);

} // namespace gccai
