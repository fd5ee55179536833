#pragma once

#include "plugin/policy/policy.h"

namespace gccai::policy {

/// What conditions are tested against.
struct FunctionFacts {
    FeatureValues features{};
    std::vector<std::string> names;
    std::optional<std::uint32_t> body; ///< Where it is unknown, conditions on it hold.
    FeatureValues totals{};            ///< Of its translation unit.
};

/// Every name that a function answers to: GCC's `name` for it, its symbol and, in C++, its
/// signature and that without parameters, templates' arguments or any leading scopes.
std::vector<std::string> namesOf(std::string_view name, std::string_view symbol);

/// The function that a clone such as `parse.part.0` was made from.
std::string_view originOf(std::string_view symbol);

/// Empty if `symbol` is not a C++ one.
std::string demangled(std::string_view symbol);

/// One call, or one loop.
struct SiteFacts {
    const FunctionFacts* caller = nullptr;
    int number = 0; ///< Of a call, among its caller's calls of that function; of a loop, GCC's id.
    int line = 0;
};

/// Without a `site`, conditions on one hold.
bool matches(const Rule& rule, const FunctionFacts& function, const SiteFacts* site = nullptr);

} // namespace gccai::policy
