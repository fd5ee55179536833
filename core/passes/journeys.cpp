#include "core/passes/journeys.h"

namespace gccai {
namespace {

using Passes = std::vector<Capture::Pass>;

struct Route {
    Journey journey;
    Passes passes;
    SharedSnapshot start = std::make_shared<Snapshot>(Snapshot{.blocks = {{}}});
};

/// A whole-program pass runs twice: it plans, and later applies the plan to each function. It is
/// shown once, where the code changes. GCC's unnamed helper passes are shown only if they change it.
Passes passesToShow(const Passes& recorded) {
    Passes shown;
    for (Capture::Pass pass : recorded) {
        const bool changes = shown.empty() || shown.back().code->digest != pass.code->digest;
        if (pass.step.pass.startsWith('*') && !changes) {
            continue;
        }
        const auto plan = std::ranges::find(shown, pass.step.pass,
                                            [](const auto& earlier) { return earlier.step.pass; });
        if (pass.appliesPlan && plan != shown.end()) {
            pass.step.remarks = plan->step.remarks;
            if (plan == shown.begin()) { // The pass made this clone.
                plan->code = shown.size() == 1 ? pass.code : plan->code;
                if (shown.size() == 1 || !changes) {
                    continue;
                }
            } else {
                shown.erase(plan);
            }
        }
        shown.push_back(std::move(pass));
    }
    return shown;
}

/// What the clone was copied from: its parent's code before the pass that made it.
SharedSnapshot codeBefore(const Passes& parent, const QString& pass) {
    SharedSnapshot code = parent.front().code;
    for (auto next = parent.begin(); next != parent.end() && next->step.pass != pass; ++next) {
        code = next->code->form == Form::Gimple ? next->code : code;
    }
    return code;
}

/// GCC keeps cold blocks in their function until it writes the assembly.
std::optional<Route> coldRoute(const Route& whole, int parent) {
    Route cold{.journey = {.symbol = whole.journey.symbol + ".cold",
                           .signature = whole.journey.signature + ".cold",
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
        cold.passes.push_back({pass->step, isNew ? std::make_shared<Snapshot>(pass->code->coldPart())
                                                 : cold.passes.back().code});
    }
    return cold;
}

class RouteFinder {
public:
    explicit RouteFinder(const Capture& capture) : bodies_(capture.bodies) {}

    /// `parent` is a place in `routes`, and `model` the nearest ancestor that had code.
    void add(int number, int parent, const Capture::Body* model) {
        const Capture::Body& body = bodies_[number];
        if (body.passes.empty()) { // Only planned: it was inlined, or cloned again, at once.
            std::ranges::copy(body.journey.inlinings,
                              std::back_inserter(routes[parent].journey.inlinings));
        } else {
            Route route{body.journey, passesToShow(body.passes)};
            route.journey.parent = std::exchange(parent, static_cast<int>(routes.size()));
            if (model != nullptr) {
                route.start = codeBefore(model->passes, body.passes.front().step.pass);
            }
            model = &body;
            routes.push_back(route);
            if (std::optional<Route> cold = coldRoute(route, parent)) {
                routes.push_back(std::move(*cold));
            }
        }
        for (int other = number + 1; other < std::ssize(bodies_); ++other) {
            if (bodies_[other].journey.parent == number) {
                add(other, parent, model);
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
    finder.add(origin, -1, nullptr);
    std::vector<Journey> journeys;
    for (const Route& route : finder.routes) {
        Journey& journey = journeys.emplace_back(route.journey);
        journey.steps.resize(route.passes.size());
        job.forEachInParallel(route.passes.size(), 0, [&](std::size_t index) {
            // Cloning gives every SSA name a new number.
            journey.steps[index] = route.passes[index].step;
            journey.steps[index].diff = std::make_shared<CodeDiff>(
                index > 0 ? route.passes[index - 1].code : route.start, route.passes[index].code,
                index > 0 ? Numbering::Shared : Numbering::Independent);
        });
    }
    return job.stopRequested() ? cancellation() : Outcome(std::move(journeys));
}

} // namespace gccai
