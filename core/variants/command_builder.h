#pragma once

#include "core/variants/variant_builder.h"

namespace gccai {

/// Runs the project's own build command in a fresh copy of its folder, always at the same path.
/// `$CC`, `$CXX`, and `gcc`, `cc`, `g++` and `c++` on the PATH, add the variant's flags.
Outcome<std::unique_ptr<VariantBuilder>> createCommandBuilder(const BuildRecipe& recipe,
                                                              Linking linking, JobContext& job);

} // namespace gccai
