#include "core/search/near_miss.h"

#include "plugin/policy/spelling.h"

namespace gccai {
namespace {

QByteArray folded(const QByteArray& word) {
    return word.toLower().replace('_', "");
}

bool isAbbreviation(const QByteArray& shorter, const QByteArray& longer) {
    qsizetype place = -1;
    for (const char letter : shorter) {
        place = longer.indexOf(letter, place + 1);
        if (place < 0) {
            return false;
        }
    }
    return shorter.size() >= 3 && (shorter.front() == longer.front() || longer.endsWith(shorter));
}

} // namespace

std::optional<double> unlikeness(const QByteArray& typed, const QByteArray& meant) {
    const QByteArray one = folded(typed);
    const QByteArray other = folded(meant);
    if (one == other) {
        return typed == meant ? std::nullopt : std::optional(0.1);
    }
    const auto& [shorter, longer] =
        one.size() < other.size() ? std::tie(one, other) : std::tie(other, one);
    const auto distance = static_cast<double>(policy::editDistance(
        std::string_view(one.data(), one.size()), std::string_view(other.data(), other.size())));
    const double share = distance / static_cast<double>(longer.size());
    if (share <= 0.4 || (distance == 1 && longer.size() == 2)) {
        return std::max(share, 0.12);
    }
    if (isAbbreviation(shorter, longer)) {
        return 0.5;
    }
    const bool isItsInitial = longer.startsWith(shorter) && typed.size() > meant.size();
    return isItsInitial ? std::optional(0.9) : std::nullopt;
}

std::vector<std::pair<double, QByteArray>> nearMisses(const QByteArray& typed,
                                                      const QByteArrayList& words, int most) {
    std::vector<std::pair<double, QByteArray>> found;
    for (const QByteArray& word : words) {
        if (const std::optional<double> distance = unlikeness(typed, word)) {
            found.emplace_back(*distance, word);
        }
    }
    std::ranges::sort(found);
    found.resize(std::min<std::size_t>(found.size(), most));
    return found;
}

} // namespace gccai
