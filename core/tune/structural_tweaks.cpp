#include "core/tune/structural_tweaks.h"

namespace gccai {
namespace {

constexpr auto inlineAlways = "inline=always";
constexpr auto inlineNever = "inline=never";

/// In statements: how much may be copied by inlining, and what is too large for a single site.
constexpr int mostCopiedForSize = 150;
constexpr int mostCopiedForSpeed = 1500;
constexpr int largestSmallCallee = 30;
constexpr int mostCallsToTryOneByOne = 4;

int callsTo(const MappedFunction& callee) {
    return std::accumulate(callee.callers.begin(), callee.callers.end(), 0);
}

Tweaks tweaksOfCallee(FunctionId id, const MappedFunction& callee, Objective objective) {
    Tweaks tweaks{{.function = id, .action = inlineNever}};
    const bool isTiny = callee.outline.statements <= largestSmallCallee / 3;
    if (isTiny || callee.outline.statements * (callsTo(callee) - 1) <=
                      (objective == Objective::Size ? mostCopiedForSize : mostCopiedForSpeed)) {
        tweaks.append({.function = id, .action = inlineAlways});
    }
    return tweaks;
}

Tweaks tweaksOfSites(FunctionId id, const MappedFunction& callee, bool oneByOne) {
    Tweaks tweaks;
    for (const auto [caller, calls] : callee.callers.asKeyValueRange()) {
        for (const char* action : {inlineAlways, inlineNever}) {
            if (!oneByOne && callee.callers.size() > 1) {
                tweaks.append({.function = id, .action = action, .caller = caller});
            }
            for (int call = 1;
                 oneByOne && calls > 1 && calls <= mostCallsToTryOneByOne && call <= calls;
                 ++call) {
                tweaks.append({.function = id, .action = action, .caller = caller, .call = call});
            }
        }
    }
    return tweaks;
}

Tweaks tweaksOfLoops(FunctionId id, const MappedFunction& function) {
    Tweaks tweaks;
    for (const char* action :
         {"unroll=4", "vectorize=always", "unroll=8", "unroll=2", "vectorize=never", "unroll=1"}) {
        for (const int loop : function.outline.loops) {
            tweaks.append({.function = id, .action = action, .loop = loop});
        }
    }
    return tweaks;
}

} // namespace

Tweaks structuralTweaks(const ProgramMap& map, Coupling& coupling, const FunctionSet& tuned,
                        Objective objective) {
    QList<FunctionId> functions(map.size());
    std::iota(functions.begin(), functions.end(), 0);
    // One with many callers needs them all free at once, so it gets the first choice.
    std::ranges::stable_sort(functions, std::greater(),
                             [&map](FunctionId id) { return map[id].callers.size(); });
    Tweaks callees;
    Tweaks callers;
    Tweaks calls;
    Tweaks loops;
    for (const FunctionId id : functions) {
        const MappedFunction& function = map[id];
        const int largest = largestSmallCallee * (objective == Objective::Size ? 1 : 10);
        if (function.outline.isInlinable && !function.callers.isEmpty()) {
            callees += tweaksOfCallee(id, function, objective);
        }
        if (function.outline.isInlinable && function.outline.statements <= largest) {
            callers += tweaksOfSites(id, function, false);
            calls += tweaksOfSites(id, function, true);
        }
        if (objective != Objective::Size) {
            loops += tweaksOfLoops(id, function);
        }
    }
    Tweaks tweaks = callees + loops + callers + calls;
    tweaks.removeIf([&](const Tweak& tweak) {
        const FunctionSet reach = coupling.reachOf(tweak);
        const auto isTuned = [&](FunctionId id) {
            // A call is worth deciding for the sake of its caller.
            return tuned.contains(id) && (!tweak.caller || id != tweak.function);
        };
        return !map[tweak.function].outline.isOptimised || std::ranges::none_of(reach, isTuned);
    });
    return tweaks;
}

bool wouldChangeInlining(const Tweak& tweak, const ProgramMap& map, const Coupling& coupling) {
    const bool forbids = tweak.action == inlineNever;
    if (tweak.caller) {
        // To call it in one place would cost a whole copy of it.
        return coupling.hasCode(tweak.function) &&
               coupling.mayBeInlined(tweak.function, *tweak.caller) == forbids;
    }
    return std::ranges::any_of(map[tweak.function].callers.keys(), [&](FunctionId caller) {
        return coupling.mayBeInlined(tweak.function, caller) == forbids;
    });
}

} // namespace gccai
