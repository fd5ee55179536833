#pragma once

#include <vector>

namespace gccai {

struct ColumnNeed {
    double least = 0; ///< With less, a word is broken.
    double whole = 0; ///< With this much, no cell wraps.
};

/// Widths that add up to `total`. Words are broken only when there is no other way.
std::vector<double> shareWidth(const std::vector<ColumnNeed>& columns, double total);

} // namespace gccai
