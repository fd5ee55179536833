#pragma once

#include "core/tune/choices.h"
#include "core/tune/knobs.h"

#include <random>

namespace gccai {

/// Chooses what to try next in each function. Most knobs leave a small function as it is, so it
/// gets many at once; a large one gets one. What has paid in this program is preferred.
class KnobPicker {
public:
    enum class Result { SameCode, NoGain, Gain };

    KnobPicker(std::vector<Knob> knobs, int functions, qint64 programCost, quint32 seed);

    /// At most `room` of them, but at least one. `bytes` is the size of the function's code.
    Tweaks pick(FunctionId function, qint64 bytes, qsizetype room,
                const std::function<bool(const Tweak&)>& mayTry);

    /// `cost` is the function's, before the try.
    void learn(const Tweaks& tweaks, Result result, qint64 cost, qint64 gain);
    void credit(const Tweak& tweak, qint64 gain);

    /// What failed in the old code may pay in the new.
    void noteChange(FunctionId function) { ++versions_[function]; }

    [[nodiscard]] bool hasTriedMost(FunctionId function) const;

private:
    struct Memory {
        enum class Last { Untried, Inert, LostInGroup, Lost };
        Last last = Last::Untried;
        int version = 0;     ///< Of the function, then.
        double nearness = 0; ///< Of its best try to paying: 1 for no loss, and less for more.
    };

    struct Record {
        double gain = 0;
        double costTried = 0;
    };

    [[nodiscard]] double promiseOf(std::size_t knob, FunctionId function) const;
    [[nodiscard]] double chanceOfEffect(std::size_t knob, FunctionId function, qint64 bytes) const;
    [[nodiscard]] QList<std::size_t> knobsOf(const Tweaks& tweaks) const;

    std::vector<Knob> knobs_;
    std::vector<Record> records_;
    std::vector<std::vector<Memory>> memories_; ///< By function, then knob.
    std::vector<int> versions_;
    double programCost_;
    std::mt19937 random_;
};

} // namespace gccai
