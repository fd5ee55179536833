#pragma once

#include "core/variants/variant_builder.h"

namespace gccai {

/// Compiles the program's units and links them itself.
Outcome<std::unique_ptr<VariantBuilder>> createUnitBuilder(const BuildRecipe& recipe,
                                                           Linking linking, JobContext& job);

} // namespace gccai
