#include "plugin/policy/spelling.h"

#include <algorithm>
#include <numeric>

namespace gccai::policy {
namespace {

constexpr std::size_t longestCompared = 64;

} // namespace

std::size_t editDistance(std::string_view from, std::string_view to) {
    const auto same = [](char one, char other) { return (one | ' ') == (other | ' '); };
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 0; i < from.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i + 1;
        for (std::size_t j = 0; j < to.size(); ++j) {
            const std::size_t replaced = above[j] + (same(from[i], to[j]) ? 0 : 1);
            row[j + 1] = std::min({replaced, row[j] + 1, above[j + 1] + 1});
            if (i > 0 && j > 0 && same(from[i], to[j - 1]) && same(from[i - 1], to[j])) {
                row[j + 1] = std::min(row[j + 1], twoAbove[j - 1] + 1);
            }
        }
    }
    return row.back();
}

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
