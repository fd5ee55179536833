#pragma once

#include "core/tune/coupling.h"

namespace gccai {

/// Something to try in a build. Moves whose reaches do not meet share a build, and each is judged
/// by the functions in its own.
struct TuneMove {
    Tweaks tweaks; ///< All of one function.
    bool removes = false;

    /// When a group that paid is being halved: its other half, and what the whole gained.
    Tweaks otherHalf;
    qint64 gainOfGroup = 0;

    // Filled in when it gets its place in a build.
    FunctionSet reach;
    FunctionSet watched; ///< The reach, and callees that would count if they got code of their own.

    [[nodiscard]] FunctionId function() const { return tweaks.first().function; }

    void applyTo(Choices& choices) const {
        for (const Tweak& tweak : tweaks) {
            if (removes) {
                choices.remove(tweak);
            } else {
                choices.add(tweak);
            }
        }
    }
};

/// Choices, with what each function costs under them.
struct Standing {
    Choices choices;
    Reading reading;

    [[nodiscard]] qint64 costOf(const FunctionSet& functions) const {
        qint64 cost = 0;
        for (const FunctionId function : functions) {
            cost += reading.functions[function].cost;
        }
        return cost;
    }
};

} // namespace gccai
