#pragma once

#include "core/lab/lab_request.h"
#include "core/policy/policy_check.h"

namespace gccai {

/// An action that is worth a try in any function. Its numbers only order and group the tries.
struct Knob {
    QString action;
    double savingPerMille = 0;     ///< Of a program's cost, if it is used where it pays.
    double effectsPerKilobyte = 0; ///< How readily it changes a function's code at all.
    QString companion;             ///< Another action, which is tried with it.
};

std::vector<Knob> knobsFor(Objective objective);

/// Those that this compiler has.
Outcome<std::vector<Knob>> knobsFor(Objective objective, const Compiler& compiler,
                                    const PassCatalog& passes, JobContext& job);

} // namespace gccai
