#pragma once

#include "core/policy/policy_check.h"
#include "core/toolchain/diagnostic.h"

namespace gccai {

/// Its errors, and a warning for each rule that can never fire, in the form that an editor shows.
std::vector<Diagnostic> diagnosticsOf(const CheckedPolicy& checked);

} // namespace gccai
