#pragma once

// Features summed over all functions of a translation unit, as in `total_gimple_statements`.

#include "plugin/schema/features.h"

namespace gccai {

inline constexpr std::string_view totalPrefix = "total_";

/// A sum of maxima would mean nothing.
constexpr bool hasTotal(std::size_t index) {
    return index != feature("max_loop_depth") && index != feature("dominator_height") &&
           index != feature("max_out_degree") && index != feature("peak_live_ssa_names");
}

/// The feature that `key` is the total of.
constexpr std::optional<std::size_t> findTotal(std::string_view key) {
    const std::optional<std::size_t> index =
        key.starts_with(totalPrefix) ? findFeature(key.substr(totalPrefix.size())) : std::nullopt;
    return index && hasTotal(*index) ? index : std::nullopt;
}

constexpr void addToTotals(FeatureValues& totals, const FeatureValues& function) {
    for (std::size_t index = 0; index < featureCount; ++index) {
        totals[index] += hasTotal(index) ? function[index] : 0;
    }
}

} // namespace gccai
