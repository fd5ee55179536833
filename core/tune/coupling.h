#pragma once

#include "core/tune/choices.h"
#include "core/tune/reading.h"

#include <map>
#include <set>

namespace gccai {

using FunctionSet = std::set<FunctionId>;

/// Whose code a tweak can change. Inlining puts one function's statements into others, so it ties
/// parts of the call graph together. This errs towards larger parts.
class Coupling {
public:
    /// `reading` is of a build with these choices. All three must outlast this object.
    Coupling(const ProgramMap& map, const Choices& choices, const Reading& reading)
        : map_(map), choices_(choices), reading_(reading) {}

    /// The function, and all that may hold a copy of its statements.
    const FunctionSet& homesOf(FunctionId function);

    /// The callees, direct or not, that have no code of their own.
    [[nodiscard]] FunctionSet absorbedBy(FunctionId function) const;

    FunctionSet reachOf(const Tweak& tweak);

    [[nodiscard]] bool hasCode(FunctionId function) const {
        return reading_.functions[function].bytes > 0;
    }
    [[nodiscard]] bool mayBeInlined(FunctionId callee, FunctionId caller) const;

private:
    [[nodiscard]] bool wasStillCalled(FunctionId callee, FunctionId caller) const;

    const ProgramMap& map_;
    const Choices& choices_;
    const Reading& reading_;
    std::map<FunctionId, FunctionSet> homes_;
};

} // namespace gccai
