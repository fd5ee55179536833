#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gccai::policy {

/// How many letters must be inserted, deleted, replaced or swapped, without regard to case.
std::size_t editDistance(std::string_view from, std::string_view to);

/// "did you mean X?" for the known word that is nearest to `word`, if one is near; else
/// `otherwise`.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& known,
                       std::string_view otherwise);

} // namespace gccai::policy
