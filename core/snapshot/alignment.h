#pragma once

// A diff of hashes. A capture needs hundreds of them, and starting libgit2 for its diff of texts
// would alone take longer than GCC does on a small file.

#include <span>
#include <vector>

namespace gccai {

/// A place in the earlier sequence, and one in the later.
using Match = std::pair<int, int>;

/// Equal items, in order. Short stretches get the longest such list. Long ones are first cut at
/// items that occur equally often on both sides, as in a patience diff.
std::vector<Match> alignSequences(std::span<const std::size_t> before,
                                  std::span<const std::size_t> after);

} // namespace gccai
