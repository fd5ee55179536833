#include "views/report/column_widths.h"

#include <algorithm>

namespace gccai {
namespace {

/// The width that wide columns must be cut to, so that narrow ones can keep what they need.
double widthCap(const std::vector<ColumnNeed>& columns, double total) {
    std::vector<double> needs;
    std::ranges::transform(columns, std::back_inserter(needs), &ColumnNeed::least);
    std::ranges::sort(needs);
    auto left = static_cast<double>(needs.size());
    for (const double need : needs) {
        if (need > total / left) {
            break;
        }
        total -= need;
        --left;
    }
    return total / std::max(left, 1.0);
}

} // namespace

std::vector<double> shareWidth(const std::vector<ColumnNeed>& columns, double total) {
    ColumnNeed sum;
    for (const ColumnNeed& column : columns) {
        sum.least += column.least;
        sum.whole += std::min(column.whole, total);
    }
    std::vector<double> widths;
    for (const ColumnNeed& column : columns) {
        const double whole = std::min(column.whole, total);
        if (sum.whole <= total) {
            widths.push_back(whole * total / sum.whole);
        } else if (sum.least < total) {
            const double share = (whole - column.least) / (sum.whole - sum.least);
            widths.push_back(column.least + share * (total - sum.least));
        } else {
            widths.push_back(std::min(column.least, widthCap(columns, total)));
        }
    }
    return widths;
}

} // namespace gccai
