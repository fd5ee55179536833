#pragma once

#include <QRectF>

#include <vector>

namespace gccai {

/// Fills `area` with one rectangle for each weight, in proportion and as near to square as it can
/// (Bruls, Huizing and van Wijk, 2000). The weights must be positive, and the largest first.
std::vector<QRectF> squarify(const std::vector<double>& weights, QRectF area);

} // namespace gccai
