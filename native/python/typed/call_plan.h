#pragma once

#include "native/python/library/library.h"

namespace gccai::python {

/// For each parameter, the indexes of the call's parts that go to it.
struct CallPlan {
    std::vector<std::vector<size_t>> taken;

    /// None if the call is wrong, or spreads. With `passesFirst`, part 0 stands for a receiver.
    static std::optional<CallPlan> make(const std::vector<Signature::Formal>& formals,
                                        const Expression& call, bool passesFirst);
};

/// Without its keyword or its stars.
const Expression* valueOfArgument(const Expression* argument);
bool hasOnlyPositional(const Expression& call);

} // namespace gccai::python
