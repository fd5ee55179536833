#pragma once

#include "native/python/syntax/program.h"

#include <unordered_set>

namespace gccai::python {

/// What holds on every path through a program.
struct Certainty {
    /// The reads that may find their variable unbound, and those variables. A class's variable is
    /// one too if it may be unbound when the class's body ends.
    std::unordered_set<const Expression*> doubtfulReads;
    std::unordered_set<const Variable*> doubtfulVariables;
    std::unordered_set<const Function*> endingWithoutReturn;
};

Certainty findCertainty(const Program& program);

} // namespace gccai::python
