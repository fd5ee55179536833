#pragma once

#include "native/python/freeze/runtime.h"

namespace gccai::freeze {

/// Judges tags such as "cp311-abi3-manylinux_2_17_x86_64.manylinux2014_x86_64". If they fit, the
/// result is higher for those made for just this Python, and then for those of older systems.
/// A failure completes "The wheel is refused: ...".
Outcome<int> judgeTags(const QString& tags, const Runtime& runtime);

} // namespace gccai::freeze
