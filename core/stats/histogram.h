#pragma once

#include <vector>

namespace gccai {

struct HistogramBin {
    int lowest = 0;
    int highest = 0; ///< Inside the bin.
    int count = 0;

    bool operator==(const HistogramBin&) const = default;
};

/// Bins for counts, from 0 to the largest value. While there is room, each value has its own.
/// Past that they are 0, 1, 2–3, 4–7 and so on, since IR features have long tails.
std::vector<HistogramBin> histogramOfCounts(const std::vector<int>& values);

} // namespace gccai
