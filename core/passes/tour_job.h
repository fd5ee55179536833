#pragma once

#include "core/passes/passes_job.h"
#include "core/passes/tour.h"

#include <array>

namespace gccai {

/// One branch of a function, alone or beside another build.
struct TourRequest {
    Program program;
    QString function;
    QString branch; ///< The symbol of a clone; empty for the one that `function` names.
    std::optional<Configuration> other;

    [[nodiscard]] QString commandLine(const QStringList& options = {}) const {
        return PassesRequest{program, function}.commandLine(options, other);
    }

    bool operator==(const TourRequest&) const = default;
};

/// `known` has the timelines of the program's own build and of the other. Those that are null are
/// compiled, at the same time.
Outcome<Tour> runTour(const TourRequest& wanted, const std::array<SharedTimeline, 2>& known,
                      JobContext& job);

} // namespace gccai
