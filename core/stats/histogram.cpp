#include "core/stats/histogram.h"

#include <algorithm>
#include <bit>

namespace gccai {
namespace {

constexpr int mostSingleValueBins = 16;

} // namespace

std::vector<HistogramBin> histogramOfCounts(const std::vector<int>& values) {
    if (values.empty()) {
        return {};
    }
    const int largest = std::max(0, *std::max_element(values.begin(), values.end()));
    const bool doubles = largest >= mostSingleValueBins;
    const auto binOf = [doubles](int value) {
        const auto count = static_cast<unsigned>(std::max(0, value));
        return doubles ? std::bit_width(count) : count;
    };
    std::vector<HistogramBin> bins(binOf(largest) + 1);
    for (unsigned index = 1; index < bins.size(); ++index) {
        bins[index].lowest = bins[index - 1].highest + 1;
        bins[index].highest = static_cast<int>(doubles ? (1U << index) - 1 : index);
    }
    for (const int value : values) {
        ++bins[binOf(value)].count;
    }
    return bins;
}

} // namespace gccai
