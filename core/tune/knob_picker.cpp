#include "core/tune/knob_picker.h"

#include <cmath>

namespace gccai {
namespace {

/// A group is full when about this many of its knobs are expected to change the code.
constexpr double effectsInGroup = 0.7;
constexpr qsizetype largestGroup = 16;

/// A knob that lost about this share of a function may well pay beside others.
constexpr double slightLoss = 0.003;

/// Chance multiplies a knob's promise by up to e to this power.
constexpr double shuffling = 1.5;

} // namespace

KnobPicker::KnobPicker(std::vector<Knob> knobs, int functions, qint64 programCost, quint32 seed)
    : knobs_(std::move(knobs)), records_(knobs_.size()),
      memories_(functions, std::vector<Memory>(knobs_.size())), versions_(functions),
      programCost_(static_cast<double>(programCost)), random_(seed) {}

Tweaks KnobPicker::pick(FunctionId function, qint64 bytes, qsizetype room,
                        const std::function<bool(const Tweak&)>& mayTry) {
    std::vector<std::pair<double, std::size_t>> ranking;
    for (std::size_t knob = 0; knob < knobs_.size(); ++knob) {
        const double luck = static_cast<double>(random_()) / std::mt19937::max();
        ranking.emplace_back(promiseOf(knob, function) * std::exp(shuffling * luck), knob);
    }
    std::ranges::sort(ranking, std::greater());
    Choices group;
    double effects = 0;
    for (const auto& [promise, knob] : ranking) {
        const Tweak tweak{.function = function, .action = knobs_[knob].action};
        const double chance = chanceOfEffect(knob, function, bytes);
        if (!mayTry(tweak)) {
            continue;
        }
        if (effects + chance > 2 * effectsInGroup) {
            break;
        }
        group.add(tweak);
        if (const Tweak companion{.function = function, .action = knobs_[knob].companion};
            !companion.action.isEmpty() && mayTry(companion) && group.of(function).size() < room) {
            group.add(companion);
        }
        effects += chance;
        if (effects >= effectsInGroup ||
            group.of(function).size() >= std::min(room, largestGroup)) {
            break;
        }
    }
    return group.of(function);
}

void KnobPicker::learn(const Tweaks& tweaks, Result result, qint64 cost, qint64 gain) {
    const FunctionId function = tweaks.first().function;
    const double slight = std::max(1.0, static_cast<double>(cost) * slightLoss);
    const double nearness = slight / (slight + static_cast<double>(std::max<qint64>(0, -gain)));
    for (const std::size_t knob : knobsOf(tweaks)) {
        Memory& memory = memories_[function][knob];
        if (memory.last == Memory::Last::Untried) {
            records_[knob].costTried += static_cast<double>(cost);
        }
        const bool mayHaveBeenHidden =
            tweaks.size() > 1 && result == Result::NoGain && memory.last == Memory::Last::Untried;
        if (result == Result::SameCode) {
            memory.last = Memory::Last::Inert;
        } else if (mayHaveBeenHidden) {
            memory.last = Memory::Last::LostInGroup;
        } else if (tweaks.size() == 1 || memory.last != Memory::Last::Inert) {
            memory.last = Memory::Last::Lost;
        }
        if (result != Result::SameCode) {
            memory.nearness = tweaks.size() == 1 ? nearness : std::max(memory.nearness, nearness);
        }
        memory.version = versions_[function];
    }
}

void KnobPicker::credit(const Tweak& tweak, qint64 gain) {
    for (const std::size_t knob : knobsOf({tweak})) {
        records_[knob].gain += static_cast<double>(gain);
    }
}

bool KnobPicker::hasTriedMost(FunctionId function) const {
    const auto untried =
        std::ranges::count(memories_[function], Memory::Last::Untried, &Memory::last);
    return 10 * untried < std::ssize(knobs_);
}

double KnobPicker::promiseOf(std::size_t knob, FunctionId function) const {
    // The table counts for as much as a try in half of this program.
    const double trust = programCost_ / 2;
    const Record& record = records_[knob];
    const double share =
        (knobs_[knob].savingPerMille / 1000 * trust + record.gain) / (trust + record.costTried);

    const Memory& memory = memories_[function][knob];
    const int changesSince = std::min(versions_[function] - memory.version, 4);
    switch (memory.last) {
    case Memory::Last::Untried:
        return share;
    case Memory::Last::LostInGroup:
        return share * 0.3;
    case Memory::Last::Lost:
        return std::sqrt(share / 1000) * (0.01 + 0.04 * changesSince) * 4 * memory.nearness;
    default:
        return std::sqrt(share / 1000) * (0.004 + 0.01 * changesSince);
    }
}

double KnobPicker::chanceOfEffect(std::size_t knob, FunctionId function, qint64 bytes) const {
    const double usual =
        1 - std::exp(-knobs_[knob].effectsPerKilobyte * static_cast<double>(bytes) / 1000);
    const Memory& memory = memories_[function][knob];
    switch (memory.last) {
    case Memory::Last::Inert:
        return 0.2 * usual;
    case Memory::Last::Lost: // Alone, and in the same code, it would only lose again.
        return memory.version == versions_[function] ? 0.3 : std::max(usual, 0.5);
    case Memory::Last::LostInGroup:
        return std::min(1.0, 2 * usual);
    default:
        return usual;
    }
}

QList<std::size_t> KnobPicker::knobsOf(const Tweaks& tweaks) const {
    QList<std::size_t> found;
    for (const Tweak& tweak : tweaks) {
        const auto knob = std::ranges::find(knobs_, tweak.action, &Knob::action);
        if (knob != knobs_.end()) {
            found.append(knob - knobs_.begin());
        }
    }
    return found;
}

} // namespace gccai
