#pragma once

#include <string_view>

namespace gccai::policy {

/// At -O2 GCC splits functions into hot and cold parts, and crashes unless this pass orders them.
inline constexpr std::string_view sizeOnlyFamily = "rtl-bbro";

enum class Permission { Never, WhenOptimisingForSize, Always };

/// Whether a policy may disable the passes of this family, such as "tree-ccp". Many passes that
/// look optional are not, so a pass is on this list only if the tests cover it.
Permission permissionFor(std::string_view family);

} // namespace gccai::policy
