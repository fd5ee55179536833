#include "plugin/policy/option_list.h"

#include "plugin/policy/spelling.h"

#include <algorithm>
#include <array>

namespace gccai::policy {
namespace {

constexpr auto optimisationLevels =
    std::to_array<std::string_view>({"-O1", "-O2", "-O3", "-Os", "-Oz"});

// Not -ftree-loop-distribute-patterns, which would have a memcpy of the program's own call itself,
// and not -fjump-tables, which hardened code goes without.
// clang-format off
constexpr auto optimisationFlags = std::to_array<std::string_view>({
    "-fbit-tests", "-fbranch-count-reg", "-fcaller-saves", "-fcode-hoisting",
    "-fcombine-stack-adjustments", "-fcompare-elim", "-fcprop-registers", "-fcrossjumping",
    "-fcse-follow-jumps", "-fdce", "-fdefer-pop", "-fdse", "-fexpensive-optimizations",
    "-fforward-propagate", "-fgcse", "-fgcse-after-reload", "-fgcse-las", "-fgcse-lm", "-fgcse-sm",
    "-fhoist-adjacent-loads", "-fif-conversion", "-fif-conversion2", "-finline-functions",
    "-finline-functions-called-once", "-finline-small-functions", "-fira-algorithm=",
    "-fira-hoist-pressure", "-fira-loop-pressure", "-fira-region=", "-fira-share-save-slots",
    "-fira-share-spill-slots", "-fivopts", "-flive-range-shrinkage", "-floop-interchange",
    "-floop-unroll-and-jam", "-flra-remat", "-fmove-loop-invariants", "-fmove-loop-stores",
    "-foptimize-sibling-calls", "-foptimize-strlen", "-fpeel-loops", "-fpeephole2",
    "-fpredictive-commoning", "-free", "-frename-registers", "-freorder-blocks-algorithm=",
    "-frerun-cse-after-loop", "-fsched-interblock", "-fsched-pressure", "-fschedule-insns",
    "-fschedule-insns2", "-fshrink-wrap",
    "-fsplit-loops", "-fsplit-paths", "-fsplit-wide-types", "-fssa-phiopt", "-fstore-merging",
    "-fthread-jumps", "-ftracer", "-ftree-ch", "-ftree-coalesce-vars", "-ftree-cselim",
    "-ftree-dominator-opts", "-ftree-loop-distribution", "-ftree-loop-im", "-ftree-loop-ivcanon",
    "-ftree-loop-vectorize", "-ftree-partial-pre", "-ftree-pre", "-ftree-reassoc",
    "-ftree-scev-cprop", "-ftree-sink", "-ftree-slp-vectorize", "-ftree-slsr", "-ftree-tail-merge",
    "-ftree-ter", "-ftree-vrp", "-funroll-loops", "-funswitch-loops", "-fvect-cost-model=",
    "-fversion-loops-for-strides", "-fweb",
});

/// What these take away, a user may have gone without on purpose, so a policy cannot bring it back.
constexpr auto oneWayFlags = std::to_array<std::string_view>({
    "-fno-omit-frame-pointer", "-fno-tree-dse", "-fno-tree-forwprop", "-fno-tree-loop-optimize",
    "-fno-tree-pta",
});

/// How the names of parameters start. Others also set the checks of sanitisers, stack guards and the
/// sizes that C++ classes are laid out by.
constexpr auto parameterFamilies = std::to_array<std::string_view>({
    "case-values-threshold", "early-inlining-insns", "fsm-", "gcse-", "inline-", "ira-", "iv-",
    "jump-table-", "large-function-", "large-stack-frame", "lim-", "loop-", "lra-", "max-",
    "min-crossjump-insns", "min-vect-loop-bound", "sched-", "sink-", "store-merging-", "tracer-",
    "vect-",
});
// clang-format on

constexpr std::string_view parameterPrefix = "--param=";

std::string objectionToParameter(std::string_view setting) {
    if (setting.find('=') == std::string_view::npos) {
        return "expected a name and a value, as in option=--param=max-unroll-times=4";
    }
    const bool isAllowed =
        std::ranges::any_of(parameterFamilies, [setting](std::string_view start) {
            return setting.starts_with(start);
        });
    return isAllowed ? std::string()
                     : "a policy cannot set this parameter; it can set the limits and costs of "
                       "optimisations, such as max-unroll-times";
}

} // namespace

std::span<const std::string_view> allowedLevels() {
    return optimisationLevels;
}

std::span<const std::string_view> allowedFlags() {
    return optimisationFlags;
}

std::span<const std::string_view> allowedOneWayFlags() {
    return oneWayFlags;
}

std::string objectionToOption(std::string_view option) {
    if (option.starts_with(parameterPrefix)) {
        return objectionToParameter(option.substr(parameterPrefix.size()));
    }
    const std::size_t equals = option.find('=');
    std::string name(option.substr(0, equals == std::string_view::npos ? equals : equals + 1));
    const bool isNegated = name.starts_with("-fno-") && equals == std::string_view::npos;
    name = isNegated ? "-f" + name.substr(std::string_view("-fno-").size()) : name;
    if (std::ranges::count(optimisationLevels, name) > 0 ||
        std::ranges::count(optimisationFlags, name) > 0 ||
        std::ranges::count(oneWayFlags, option) > 0) {
        return {};
    }
    std::vector<std::string> known(optimisationLevels.begin(), optimisationLevels.end());
    known.insert(known.end(), oneWayFlags.begin(), oneWayFlags.end());
    for (const std::string_view flag : optimisationFlags) {
        known.push_back(isNegated ? "-fno-" + std::string(flag.substr(2)) : std::string(flag));
    }
    return '"' + std::string(option.substr(0, 80)) +
           "\" is not among the tested options that keep a program's meaning; " +
           suggestion(option, {known.begin(), known.end()},
                      "the manual on policies leads to their list");
}

bool steersInlining(std::string_view option) {
    return option.find("inlin") != std::string_view::npos || option.starts_with("--param=large-");
}

} // namespace gccai::policy
