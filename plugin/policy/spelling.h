#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gccai::policy {

/// "did you mean X?" for the known word that is nearest to `word`, if one is near; else
/// `otherwise`.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& known,
                       std::string_view otherwise);

} // namespace gccai::policy
