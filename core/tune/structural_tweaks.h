#pragma once

#include "core/lab/lab_request.h"
#include "core/tune/coupling.h"

namespace gccai {

/// The decisions on inlining and on loops that are worth a try in `tuned`, the likeliest first.
Tweaks structuralTweaks(const ProgramMap& map, Coupling& coupling, const FunctionSet& tuned,
                        Objective objective);

/// False for one that asks for what seems to be so already.
bool wouldChangeInlining(const Tweak& tweak, const ProgramMap& map, const Coupling& coupling);

} // namespace gccai
