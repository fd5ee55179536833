#pragma once

#include <nlohmann/json_fwd.hpp>

namespace gccai {

/// Keeps keys in the order they were written, which is the order of the manual.
using Json = nlohmann::ordered_json;

} // namespace gccai
