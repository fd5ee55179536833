#pragma once

#include <cstddef>

namespace gccai {

/// Folds `value` into a hash. Equal hashes are taken for equal code, so every bit must count;
/// Qt's combiner is meant for hash tables, and collides on short runs of small numbers.
constexpr std::size_t mixed(std::size_t hash, std::size_t value) {
    constexpr std::size_t goldenRatio = 0x9e3779b97f4a7c15;
    const std::size_t product = (hash + value + 1) * goldenRatio;
    return (product ^ (product >> 29U)) * goldenRatio;
}

} // namespace gccai
