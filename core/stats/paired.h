#pragma once

#include <cstdint>
#include <vector>

namespace gccai {

struct Interval {
    double low = 0;
    double high = 0;
};

/// `values` must not be empty, here or below.
double median(std::vector<double> values);

/// The percentile bootstrap of a median. The same values and seed give the same intervals on every
/// machine.
class MedianBootstrap {
public:
    MedianBootstrap(std::vector<double> values, int resamples, std::uint64_t seed);

    /// It leaves `tail` of the resampled medians out on each side.
    [[nodiscard]] Interval interval(double tail) const;

    /// Enough for the ends of such an interval to be steady.
    static int resamplesFor(double tail);

private:
    std::vector<double> medians_; ///< Ascending.
};

double mean(const std::vector<double>& values);

/// Student's 95% interval of the mean. It needs two values.
Interval intervalOfMean(const std::vector<double>& values);

/// The chance that a fair coin wins at least that often.
double signTest(int wins, int losses);

/// With fewer pairs, all of them fall on one side of zero by chance more often than `tail`, and no
/// interval can be as sure as it claims.
int pairsNeeded(double tail);

/// The z that a standard normal variable exceeds with probability `tail`.
double normalQuantile(double tail);

/// The standard deviation of the median of `count` values like these, from their spread around
/// their median, so that a few outliers do not inflate it.
double standardErrorOfMedian(const std::vector<double>& values, int count);

/// 0 to `count - 1` in an order that depends only on `seed`.
std::vector<std::size_t> shuffledOrder(std::size_t count, std::uint64_t seed);

} // namespace gccai
