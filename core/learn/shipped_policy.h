#pragma once

#include "core/jobs/outcome.h"

namespace gccai {

/// Copies the shipped policy and its model to the user's cache, and returns the policy's path.
Outcome<QString> installSizePolicy();

} // namespace gccai
