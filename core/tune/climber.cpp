#include "core/tune/climber.h"

namespace gccai {
namespace {

bool haveSameCode(const FunctionSet& functions, const Reading& one, const Reading& other) {
    return std::ranges::all_of(functions, [&](FunctionId id) {
        return one.functions[id].fingerprint == other.functions[id].fingerprint;
    });
}

/// Joins sets that share a function.
std::vector<FunctionSet> connectedParts(const std::vector<FunctionSet>& sets) {
    std::vector<FunctionSet> parts;
    QHash<FunctionId, std::size_t> partOf;
    for (FunctionSet joined : sets) {
        for (const FunctionId function : FunctionSet(joined)) {
            if (partOf.contains(function)) {
                joined.merge(std::exchange(parts[partOf[function]], {}));
            }
        }
        for (const FunctionId function : joined) {
            partOf[function] = parts.size();
        }
        parts.push_back(std::move(joined));
    }
    std::erase(parts, FunctionSet());
    return parts;
}

} // namespace

Climber::Climber(const SearchSpace& space, const Standing& start)
    : space_(space), planner_(space, start), standing_(start) {}

std::vector<JudgedMove> Climber::judge(const std::vector<TuneMove>& moves, const Standing& before,
                                       const Reading& after) {
    const Standing tried{.reading = after};
    std::vector<JudgedMove> judged;
    for (const TuneMove& move : moves) {
        const qint64 gain = before.costOf(move.watched) - tried.costOf(move.watched);
        const bool isInert = haveSameCode(move.watched, before.reading, after);
        const bool pays = move.removes ? isInert || gain > -space_.leastGain
                                       : !isInert && gain >= space_.leastGain;
        // A build beside this one may have changed these functions since it was planned.
        const bool isOutdated =
            !haveSameCode(move.reach, before.reading, standing_.reading) ||
            before.choices.of(move.function()) != standing_.choices.of(move.function());
        if (!move.removes) {
            using Result = KnobPicker::Result;
            const Result withoutGain = isInert ? Result::SameCode : Result::NoGain;
            planner_.picker().learn(move.tweaks, pays ? Result::Gain : withoutGain,
                                    before.costOf({move.function()}), gain);
        }
        if (pays && isOutdated) {
            planner_.makeDue(move);
        } else if (pays) {
            keep(move, gain, after);
        } else {
            reject(move, gain);
        }
        if (!isInert) {
            judged.push_back({move, gain, pays && !isOutdated});
        }
    }
    return judged;
}

void Climber::keep(const TuneMove& move, qint64 gain, const Reading& after) {
    FunctionSet changed = move.reach;
    for (const FunctionId function : move.watched) {
        if (after.functions[function].bytes > 0) {
            changed.insert(function);
        }
    }
    if (!haveSameCode(changed, standing_.reading, after)) {
        planner_.noteChange(changed);
    }
    for (const FunctionId function : changed) {
        standing_.reading.functions[function] = after.functions[function];
    }
    touched_.push_back(changed);
    TuneMove kept = move;
    for (Tweak& tweak : kept.tweaks) {
        tweak.gainOfSet = gain;
    }
    kept.applyTo(standing_.choices);
    apportion(move.removes ? move.otherHalf : move.tweaks, move.gainOfGroup + gain);
}

void Climber::reject(const TuneMove& move, qint64 gain) {
    if (move.removes) {
        apportion(move.tweaks, -gain);
    }
    if (!move.otherHalf.isEmpty()) {
        planner_.makeDue({.tweaks = move.otherHalf, .removes = true});
    }
}

void Climber::apportion(const Tweaks& tweaks, qint64 gain) {
    if (tweaks.size() > 1) {
        const qsizetype half = tweaks.size() / 2;
        planner_.makeDue({.tweaks = tweaks.first(half),
                          .removes = true,
                          .otherHalf = tweaks.sliced(half),
                          .gainOfGroup = gain});
    } else if (tweaks.size() == 1 && standing_.choices.has(tweaks.first())) {
        Tweak tweak = tweaks.first();
        if (!std::exchange(tweak.gain, gain)) {
            planner_.picker().credit(tweak, gain);
        }
        standing_.choices.add(tweak);
    }
}

void Climber::settle(const Reading& rebuilt, const Standing& confirmed) {
    standing_.reading = rebuilt;
    for (const FunctionSet& part : connectedParts(std::exchange(touched_, {}))) {
        if (standing_.costOf(part) - confirmed.costOf(part) < space_.leastGain) {
            continue;
        }
        for (const FunctionId function : part) {
            standing_.choices.copyFunction(function, confirmed.choices);
            standing_.reading.functions[function] = confirmed.reading.functions[function];
        }
        touched_.push_back(part);
    }
}

void Climber::returnTo(const Standing& confirmed) {
    standing_ = confirmed;
    touched_.clear();
}

void Climber::drop(const Tweak& tweak) {
    standing_.choices.remove(tweak);
    touched_.push_back({tweak.function});
}

bool Climber::exclude(const Tweak& tweak) {
    const bool isGivenUp = planner_.exclude(tweak);
    for (const FunctionId function : standing_.choices.exclude(tweak, isGivenUp)) {
        touched_.push_back({function});
    }
    return isGivenUp;
}

} // namespace gccai
