#pragma once

// What a model may know of a function. First come the late features: the usual ones, taken again
// after inlining, and a few more. Then come the effects of some passes, which are known only once
// the function has been compiled, and so serve to rank but not to decide.

#include "plugin/schema/features.h"

#include <string>
#include <vector>

namespace gccai {

/// It changes when an input's meaning does. Adding an input does not change it.
inline constexpr std::string_view inputSchema = "gcc-ai.inputs.v1";

inline constexpr auto lateOnlyFeatures = std::to_array<std::string_view>({
    "parameters",
    "call_arguments",
    "noreturn_calls",
    "calls_before_return",
    "calls_in_loops",
    "statements_in_loops",
    "accesses_in_loops",
    "invariants_in_loops",
    "induction_variables",
    "phi_arguments",
    "constant_phi_arguments",
    "branches_on_phis",
    "branches_on_constants",
    "switch_cases",
    "short_arms",
    "joins",
    "exception_edges",
    "constant_stores",
    "aggregate_copies",
    "global_accesses",
    "narrow_values",
    "conversions",
    "sums",
    "products",
    "bit_operations",
    "far_uses",
});

/// By family: the instances of a pass count together.
inline constexpr auto watchedPasses = std::to_array<std::string_view>({
    "tree-forwprop",
    "tree-threadfull",
    "tree-thread",
    "tree-vrp",
    "tree-dom",
    "tree-phiopt",
    "tree-reassoc",
    "tree-dse",
    "tree-fre",
    "tree-ch",
    "tree-lim",
    "tree-pre",
    "tree-sink",
    "tree-sccp",
    "tree-ldist",
    "tree-cunroll",
    "tree-ivopts",
    "tree-tailc",
    "tree-uncprop",
    "rtl-expand",
    "rtl-fwprop1",
    "rtl-cprop",
    "rtl-hoist",
    "rtl-ce1",
    "rtl-combine",
    "rtl-ce2",
    "rtl-ira",
    "rtl-reload",
    "rtl-jump2",
    "rtl-bbro",
    "rtl-loop2_invariant",
    "rtl-pro_and_epilogue",
});

inline constexpr std::size_t lateFeatureCount = featureCount + lateOnlyFeatures.size();

/// Each watched pass has two: the statements that it `added`, and those that it `removed`.
inline constexpr std::size_t inputCount = lateFeatureCount + 2 * watchedPasses.size();

using ModelInputs = std::array<int, inputCount>;

/// A misspelt key does not compile.
consteval std::size_t lateFeature(std::string_view key) {
    std::size_t index = 0;
    while (lateOnlyFeatures.at(index) != key) {
        ++index;
    }
    return featureCount + index;
}

/// Such as "calls" or "tree-pre.added".
inline std::string inputName(std::size_t input) {
    if (input < featureCount) {
        return std::string(featureTable[input].key);
    }
    if (input < lateFeatureCount) {
        return std::string(lateOnlyFeatures[input - featureCount]);
    }
    const std::size_t effect = input - lateFeatureCount;
    return std::string(watchedPasses[effect / 2]) + (effect % 2 == 0 ? ".added" : ".removed");
}

inline std::optional<std::size_t> findInput(std::string_view name) {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (std::size_t input = 0; input < inputCount; ++input) {
            all.push_back(inputName(input));
        }
        return all;
    }();
    for (std::size_t input = 0; input < inputCount; ++input) {
        if (names[input] == name) {
            return input;
        }
    }
    return std::nullopt;
}

} // namespace gccai
