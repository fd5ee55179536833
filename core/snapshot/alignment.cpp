#include "core/snapshot/alignment.h"

#include <algorithm>
#include <cstdint>
#include <unordered_map>

namespace gccai {
namespace {

constexpr std::int64_t largestExactTable = 250'000;

/// The items from `first` up to, and not including, `end`.
struct Stretch {
    int first = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - first; }
};

/// Of matches that ascend on the earlier side, the most that ascend on the later side too.
std::vector<Match> longestAscending(const std::vector<Match>& matches) {
    std::vector<int> ends; // For each length, the match that ends the lowest chain of that length.
    std::vector<int> previous(matches.size());
    for (int index = 0; index < std::ssize(matches); ++index) {
        const auto end = std::ranges::lower_bound(ends, matches[index].second, {},
                                                  [&](int match) { return matches[match].second; });
        previous[index] = end == ends.begin() ? -1 : *std::prev(end);
        if (end == ends.end()) {
            ends.push_back(index);
        } else {
            *end = index;
        }
    }
    std::vector<Match> chain;
    for (int index = ends.empty() ? -1 : ends.back(); index >= 0; index = previous[index]) {
        chain.push_back(matches[index]);
    }
    return {chain.rbegin(), chain.rend()};
}

class Aligner {
public:
    Aligner(std::span<const std::size_t> before, std::span<const std::size_t> after)
        : before_(before), after_(after) {}

    void align(Stretch old, Stretch young) {
        while (old.size() > 0 && young.size() > 0 && before_[old.first] == after_[young.first]) {
            matches.emplace_back(old.first++, young.first++);
        }
        int sharedEnding = 0;
        while (old.size() > 0 && young.size() > 0 &&
               before_[old.end - 1] == after_[young.end - 1]) {
            --old.end;
            --young.end;
            ++sharedEnding;
        }
        if (std::int64_t{old.size()} * young.size() > largestExactTable) {
            alignByAnchors(old, young);
        } else if (old.size() > 0 && young.size() > 0) {
            alignExactly(old, young);
        }
        for (int index = 0; index < sharedEnding; ++index) {
            matches.emplace_back(old.end + index, young.end + index);
        }
    }

    std::vector<Match> matches;

private:
    void alignExactly(Stretch old, Stretch young) {
        const int width = young.size() + 1;
        std::vector<std::uint16_t> table(static_cast<std::size_t>(old.size() + 1) * width);
        const auto longestFrom = [&](int left, int right) -> std::uint16_t& {
            return table[(left - old.first) * width + right - young.first];
        };
        for (int left = old.end - 1; left >= old.first; --left) {
            for (int right = young.end - 1; right >= young.first; --right) {
                longestFrom(left, right) =
                    before_[left] == after_[right]
                        ? longestFrom(left + 1, right + 1) + 1
                        : std::max(longestFrom(left + 1, right), longestFrom(left, right + 1));
            }
        }
        for (int left = old.first, right = young.first; left < old.end && right < young.end;) {
            if (before_[left] == after_[right]) {
                matches.emplace_back(left++, right++);
            } else if (longestFrom(left + 1, right) >= longestFrom(left, right + 1)) {
                ++left;
            } else {
                ++right;
            }
        }
    }

    void alignByAnchors(Stretch old, Stretch young) {
        const std::vector<Match> anchors = longestAscending(findAnchors(old, young));
        for (const auto& [left, right] : anchors) {
            align({old.first, left}, {young.first, right});
            matches.emplace_back(left, right);
            old.first = left + 1;
            young.first = right + 1;
        }
        if (!anchors.empty()) {
            align(old, young);
        }
    }

    /// Pairs each item's first occurrences, its second ones, and so on.
    [[nodiscard]] std::vector<Match> findAnchors(Stretch old, Stretch young) const {
        struct Occurrences {
            std::size_t earlier = 0;
            std::size_t paired = 0;
            std::vector<int> later;
        };
        std::unordered_map<std::size_t, Occurrences> items;
        for (int left = old.first; left < old.end; ++left) {
            ++items[before_[left]].earlier;
        }
        for (int right = young.first; right < young.end; ++right) {
            items[after_[right]].later.push_back(right);
        }
        std::vector<Match> sure;
        std::vector<Match> doubtful;
        for (int left = old.first; left < old.end; ++left) {
            Occurrences& item = items[before_[left]];
            if (item.paired < item.later.size()) {
                (item.earlier == item.later.size() ? sure : doubtful)
                    .emplace_back(left, item.later[item.paired++]);
            }
        }
        return sure.empty() ? doubtful : sure;
    }

    std::span<const std::size_t> before_;
    std::span<const std::size_t> after_;
};

} // namespace

std::vector<Match> alignSequences(std::span<const std::size_t> before,
                                  std::span<const std::size_t> after) {
    Aligner aligner(before, after);
    aligner.align({0, static_cast<int>(before.size())}, {0, static_cast<int>(after.size())});
    return std::move(aligner.matches);
}

} // namespace gccai
