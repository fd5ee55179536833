#include "core/tune/coupling.h"

namespace gccai {
namespace {

/// `start`, and all that `next` leads to from it.
template <typename Next>
FunctionSet closureOf(FunctionId start, Next next) {
    FunctionSet reached{start};
    for (QList<FunctionId> waiting{start}; !waiting.isEmpty();) {
        for (const FunctionId neighbour : next(waiting.takeLast())) {
            if (reached.insert(neighbour).second) {
                waiting.append(neighbour);
            }
        }
    }
    return reached;
}

} // namespace

const FunctionSet& Coupling::homesOf(FunctionId function) {
    FunctionSet& homes = homes_[function];
    if (homes.empty()) {
        homes = closureOf(function, [this](FunctionId callee) {
            QList<FunctionId> callers = map_[callee].callers.keys();
            callers.removeIf([&](FunctionId caller) { return !mayBeInlined(callee, caller); });
            return callers;
        });
    }
    return homes;
}

FunctionSet Coupling::absorbedBy(FunctionId function) const {
    FunctionSet absorbed = closureOf(function, [this](FunctionId caller) {
        QList<FunctionId> callees = map_[caller].callees;
        callees.removeIf([this](FunctionId callee) { return hasCode(callee); });
        return callees;
    });
    absorbed.erase(function);
    return absorbed;
}

FunctionSet Coupling::reachOf(const Tweak& tweak) {
    if (tweak.action.startsWith("option=")) { // It takes effect after inlining.
        return {tweak.function};
    }
    if (!tweak.isAboutInlining()) {
        return homesOf(tweak.function);
    }
    FunctionSet reach{tweak.function};
    for (const FunctionId caller :
         tweak.caller ? QList{*tweak.caller} : map_[tweak.function].callers.keys()) {
        reach.insert(homesOf(caller).begin(), homesOf(caller).end());
    }
    return reach;
}

bool Coupling::mayBeInlined(FunctionId callee, FunctionId caller) const {
    for (const Tweak& tweak : choices_.of(callee)) {
        const bool forbids = tweak.action == "inline=never";
        if (tweak.isAboutInlining() && tweak.caller.value_or(caller) == caller &&
            (!forbids || tweak.call == 0)) {
            return !forbids;
        }
    }
    return !hasCode(callee) || !wasStillCalled(callee, caller);
}

bool Coupling::wasStillCalled(FunctionId callee, FunctionId caller) const {
    const FunctionSet holders = closureOf(caller, [this](FunctionId inner) {
        return map_[inner].hasOwnCode ? QList<FunctionId>() : map_[inner].callers.keys();
    });
    return std::ranges::any_of(
        holders, [&](FunctionId holder) { return map_[holder].stillCalled.contains(callee); });
}

} // namespace gccai
