#pragma once

#include "plugin/policy/policy.h"

namespace gccai::policy {

/// One instance of a pass, in one compiler.
struct PassInfo {
    std::string dumpName; ///< "tree-ccp2": the same in C, C++ and LTO.
    std::string family;   ///< "tree-ccp"
    std::string name;     ///< "ccp"
    int number = 0;       ///< GCC's static pass number, which differs between its front ends.
    bool allowed = false;
    bool perFunction = false; ///< It runs on one function, after that one's features are taken.
};

struct Leniency {
    bool unsafePasses = false;

    /// lto1 numbers passes a little lower than the C++ front end, whose numbers a policy may use.
    bool shiftedNumbers = false;
};

/// For each rule, the places in `passes` of those that it names. Adds an error to the policy for
/// each `disable_pass` rule that names none that may be disabled.
std::vector<std::vector<std::size_t>>
resolvePasses(Policy& policy, const std::vector<PassInfo>& passes, Leniency leniency);

} // namespace gccai::policy
