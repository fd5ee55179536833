#pragma once

#include "core/snapshot/code_diff.h"

namespace gccai {

/// GCC often adds an empty block to have a place on an edge, and later takes it out again.
bool onlyShufflesEmptyBlocks(const CodeDiff& diff);

} // namespace gccai
