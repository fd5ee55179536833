#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gccai {

enum class Relation { Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual };

/// In the order of `Relation`.
inline constexpr auto relationSpellings =
    std::to_array<std::string_view>({"<", "<=", ">", ">=", "==", "!="});

constexpr std::optional<Relation> findRelation(std::string_view spelling) {
    for (std::size_t index = 0; index < relationSpellings.size(); ++index) {
        if (relationSpellings[index] == spelling) {
            return static_cast<Relation>(index);
        }
    }
    return std::nullopt;
}

constexpr bool holds(std::int64_t left, Relation relation, std::int64_t right) {
    switch (relation) {
    case Relation::Less:
        return left < right;
    case Relation::LessOrEqual:
        return left <= right;
    case Relation::Greater:
        return left > right;
    case Relation::GreaterOrEqual:
        return left >= right;
    case Relation::Equal:
        return left == right;
    case Relation::NotEqual:
        return left != right;
    }
    return false;
}

} // namespace gccai
