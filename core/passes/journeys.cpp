#include "core/passes/journeys.h"

#include "core/ir/function_lookup.h"

namespace gccai {
namespace {

using Passes = std::vector<Capture::Pass>;

struct Route {
    Journey journey;
    Passes passes;
    bool isClone = false;
};

/// GCC's unnamed helper passes are shown only if they change the code. It does not number them, and
/// runs some twice.
Passes withoutIdleHelpers(const Passes& recorded) {
    Passes shown;
    QHash<QString, int> runs;
    for (Capture::Pass pass : recorded) {
        const bool isHelper = pass.step.pass.startsWith('*');
        if (!isHelper || shown.empty() || shown.back().code->digest != pass.code->digest) {
            const int run = isHelper ? ++runs[pass.step.pass] : 1;
            pass.step.pass += run > 1 ? QString::number(run) : QString();
            shown.push_back(std::move(pass));
        }
    }
    return shown;
}

/// A whole-program pass runs twice: it plans, and later applies the plan to each function. It is
/// shown once, where the code changes, with the remarks that it made while planning.
Passes withPlansApplied(const Passes& recorded) {
    Passes shown;
    for (Capture::Pass pass : recorded) {
        const auto plan = std::ranges::find(shown, pass.step.pass,
                                            [](const auto& earlier) { return earlier.step.pass; });
        const bool followsPlan = pass.appliesPlan && plan != shown.end();
        // The pass that made a clone stays its first, even if others have run since.
        const bool planStays = followsPlan && plan == shown.begin() && shown.size() > 1;
        if (followsPlan && !planStays) {
            pass.step.remarks = plan->step.remarks;
            shown.erase(plan);
        }
        if (!planStays || pass.code->digest != shown.back().code->digest) {
            shown.push_back(std::move(pass));
        }
    }
    return shown;
}

/// The parent's steps before the pass that made the clone.
std::vector<Step> stepsInherited(const Journey& parent, const Passes& own) {
    std::vector<Step> steps;
    for (const Step& step : parent.steps) {
        if (step.pass == own.front().step.pass || step.phase > own.front().step.phase) {
            break;
        }
        const bool runsAgain =
            std::ranges::count(own, step.pass, [](const auto& pass) { return pass.step.pass; }) > 0;
        if (step.changed() || !runsAgain) {
            steps.push_back(step);
        }
    }
    return steps;
}

/// GCC keeps cold blocks in their function until it writes the assembly.
std::optional<Route> coldRoute(const Route& whole, int parent) {
    Route cold{.journey = {.symbol = whole.journey.symbol + ".cold",
                           .signature = readableName(whole.journey.symbol + ".cold"),
                           .file = whole.journey.file,
                           .line = whole.journey.line,
                           .endLine = whole.journey.endLine,
                           .parent = parent}};
    const auto hasColdPart = [](const Capture::Pass& pass) {
        return std::ranges::any_of(pass.code->blocks, &SnapshotBlock::isCold);
    };
    if (!hasColdPart(whole.passes.back())) {
        return std::nullopt;
    }
    for (auto pass = std::ranges::find_if(whole.passes, hasColdPart); pass != whole.passes.end();
         ++pass) {
        const bool isNew = cold.passes.empty() || pass->code != std::prev(pass)->code;
        cold.passes.push_back({pass->step, isNew
                                               ? std::make_shared<Snapshot>(pass->code->coldPart())
                                               : cold.passes.back().code});
    }
    return cold;
}

class RouteFinder {
public:
    explicit RouteFinder(const Capture& capture) : bodies_(capture.bodies) {}

    /// `parent` is a place in `routes`.
    void add(int number, int parent) {
        const Capture::Body& body = bodies_[number];
        if (body.passes.empty()) { // Only planned: it was inlined, or cloned again, at once.
            std::ranges::copy(body.journey.inlinings,
                              std::back_inserter(routes[parent].journey.inlinings));
        } else {
            Route route{body.journey, withPlansApplied(withoutIdleHelpers(body.passes)),
                        parent >= 0};
            route.journey.parent = std::exchange(parent, static_cast<int>(routes.size()));
            route.journey.signature =
                route.isClone ? readableName(body.journey.symbol) : body.journey.signature;
            routes.push_back(route);
            if (std::optional<Route> cold = coldRoute(route, parent)) {
                routes.push_back(std::move(*cold));
            }
        }
        for (int other = number + 1; other < std::ssize(bodies_); ++other) {
            if (bodies_[other].journey.parent == number) {
                add(other, parent);
            }
        }
    }

    std::vector<Route> routes;

private:
    const std::vector<Capture::Body>& bodies_;
};

} // namespace

Outcome<std::vector<Journey>> traceJourneys(const Capture& capture, int origin, JobContext& job) {
    RouteFinder finder(capture);
    finder.add(origin, -1);
    std::vector<Journey> journeys;
    for (const Route& route : finder.routes) {
        Journey journey = route.journey;
        if (route.isClone) {
            journey.steps = stepsInherited(journeys[journey.parent], route.passes);
        }
        const SharedSnapshot start =
            journey.steps.empty() ? Snapshot::empty() : journey.steps.back().diff->sharedAfter();
        journey.firstOwnStep = static_cast<int>(journey.steps.size());
        journey.steps.resize(journey.steps.size() + route.passes.size());
        job.forEachInParallel(route.passes.size(), 0, [&](std::size_t index) {
            Step& step = journey.steps[journey.firstOwnStep + index];
            step = route.passes[index].step;
            // Cloning gives every SSA name a new number.
            step.diff = std::make_shared<CodeDiff>(
                index > 0 ? route.passes[index - 1].code : start, route.passes[index].code,
                index > 0 ? Numbering::Shared : Numbering::Independent);
        });
        if (job.stopRequested()) {
            return cancellation();
        }
        journeys.push_back(std::move(journey));
    }
    return journeys;
}

} // namespace gccai
