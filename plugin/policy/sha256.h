#pragma once

#include <string>
#include <string_view>

namespace gccai::policy {

/// In lower-case hexadecimal. The plugin is built with nothing but GCC's headers, which have none.
std::string sha256Of(std::string_view bytes);

} // namespace gccai::policy
