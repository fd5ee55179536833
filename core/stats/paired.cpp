#include "core/stats/paired.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <random>

namespace gccai {

// The standard fixes what its engines give, but not its distributions or its shuffle. So these
// functions take remainders of the engine's output themselves.

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

MedianBootstrap::MedianBootstrap(std::vector<double> values, int resamples, std::uint64_t seed) {
    std::ranges::sort(values);
    const std::size_t count = values.size();
    std::mt19937_64 engine(seed);
    std::vector<std::size_t> draws(count); // How often each value was drawn; no resample is sorted.
    const auto ranked = [&](std::size_t rank) {
        std::size_t index = 0;
        for (std::size_t seen = draws[0]; seen <= rank; seen += draws[index]) {
            ++index;
        }
        return values[index];
    };
    for (int resample = 0; resample < resamples; ++resample) {
        std::ranges::fill(draws, 0);
        for (std::size_t draw = 0; draw < count; ++draw) {
            ++draws[engine() % count];
        }
        medians_.push_back(std::midpoint(ranked((count - 1) / 2), ranked(count / 2)));
    }
    std::ranges::sort(medians_);
}

Interval MedianBootstrap::interval(double tail) const {
    const auto leftOut = static_cast<std::size_t>(tail * static_cast<double>(medians_.size()));
    return {medians_[leftOut], medians_[medians_.size() - 1 - leftOut]};
}

int MedianBootstrap::resamplesFor(double tail) {
    return static_cast<int>(std::clamp(20 / tail, 10'000.0, 200'000.0));
}

double mean(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

Interval intervalOfMean(const std::vector<double>& values) {
    constexpr auto fewQuantiles =
        std::to_array({12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228});
    const auto freedom = static_cast<double>(values.size() - 1);
    // Past the table, the first terms of its series are good to 0.002.
    const double quantile = values.size() - 1 <= fewQuantiles.size()
                                ? fewQuantiles.at(values.size() - 2)
                                : 1.96 + 2.372 / freedom + 3 / (freedom * freedom);
    const double middle = mean(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - middle) * (value - middle);
    }
    const double reach = quantile * std::sqrt(squares / freedom / (freedom + 1));
    return {middle - reach, middle + reach};
}

double signTest(int wins, int losses) {
    const int tosses = wins + losses;
    double chance = 0;
    double logOfTerm = -tosses * std::numbers::ln2; // For no loss at all.
    for (int lost = 0; lost <= losses; ++lost) {
        chance += std::exp(logOfTerm);
        logOfTerm += std::log(tosses - lost) - std::log(lost + 1);
    }
    return chance;
}

int pairsNeeded(double tail) {
    return static_cast<int>(std::ceil(-std::log2(tail)));
}

double normalQuantile(double tail) {
    double low = -40;
    double high = 40;
    while (high - low > 1e-9) {
        const double middle = std::midpoint(low, high);
        (std::erfc(middle / std::numbers::sqrt2) / 2 > tail ? low : high) = middle;
    }
    return low;
}

double standardErrorOfMedian(const std::vector<double>& values, int count) {
    const double centre = median(values);
    std::vector<double> distances = values;
    for (double& distance : distances) {
        distance = std::abs(distance - centre);
    }
    const double deviation = median(distances) / normalQuantile(0.25);
    return deviation * std::sqrt(std::numbers::pi / 2 / count);
}

std::vector<std::size_t> shuffledOrder(std::size_t count, std::uint64_t seed) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::mt19937_64 engine(seed);
    for (std::size_t left = count; left > 1; --left) {
        std::swap(order[left - 1], order[engine() % left]);
    }
    return order;
}

} // namespace gccai
