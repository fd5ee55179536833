#include "plugin/policy/spelling.h"

#include <algorithm>
#include <numeric>

namespace gccai::policy {
namespace {

constexpr std::size_t longestCompared = 64;

/// Levenshtein's distance, without regard to case.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 0; index < to.size(); ++index) {
            const std::size_t replaced = diagonal + ((letter | ' ') == (to[index] | ' ') ? 0 : 1);
            diagonal = row[index + 1];
            row[index + 1] = std::min({replaced, row[index] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace

std::string suggestion(std::string_view word, const std::vector<std::string_view>& known,
                       std::string_view otherwise) {
    word = word.substr(0, longestCompared);
    std::string_view nearest;
    std::size_t leastDistance = std::max<std::size_t>(2, word.size() / 3) + 1;
    for (const std::string_view candidate : known) {
        const bool holdsWord = word.size() > 3 && candidate.find(word) != std::string_view::npos;
        const std::size_t distance =
            std::min(editDistance(word, candidate), holdsWord ? 2 : longestCompared);
        if (distance < leastDistance) {
            leastDistance = distance;
            nearest = candidate;
        }
    }
    return nearest.empty() ? std::string(otherwise) : "did you mean " + std::string(nearest) + '?';
}

} // namespace gccai::policy
