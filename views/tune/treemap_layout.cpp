#include "views/tune/treemap_layout.h"

#include <numeric>
#include <span>

namespace gccai {
namespace {

double sumOf(std::span<const double> areas) {
    return std::accumulate(areas.begin(), areas.end(), 0.0);
}

/// Of the least square tile, if these lie in a row of that length.
double worstAspect(std::span<const double> row, double length) {
    const double thickness = sumOf(row) / length;
    const double square = thickness * thickness;
    return std::max(row.front() / square, square / row.back());
}

/// Lays the row along the shorter side of `free`, and takes it out of that.
void layRow(std::span<const double> row, QRectF& free, std::vector<QRectF>& tiles) {
    const bool isColumn = free.width() >= free.height();
    const double thickness = sumOf(row) / (isColumn ? free.height() : free.width());
    QPointF corner = free.topLeft();
    for (const double area : row) {
        const double length = area / thickness;
        tiles.emplace_back(corner,
                           isColumn ? QSizeF(thickness, length) : QSizeF(length, thickness));
        corner += isColumn ? QPointF(0, length) : QPointF(length, 0);
    }
    free.adjust(isColumn ? thickness : 0, isColumn ? 0 : thickness, 0, 0);
}

} // namespace

std::vector<QRectF> squarify(const std::vector<double>& weights, QRectF area) {
    if (area.isEmpty()) {
        return std::vector<QRectF>(weights.size());
    }
    const double scale = area.width() * area.height() / sumOf(weights);
    std::vector<double> areas = weights;
    for (double& each : areas) {
        each *= scale;
    }
    std::vector<QRectF> tiles;
    for (std::span<const double> rest = areas; !rest.empty();) {
        const double length = std::min(area.width(), area.height());
        std::size_t count = 1;
        while (count < rest.size() && worstAspect(rest.first(count + 1), length) <=
                                          worstAspect(rest.first(count), length)) {
            ++count;
        }
        layRow(rest.first(count), area, tiles);
        rest = rest.subspan(count);
    }
    return tiles;
}

} // namespace gccai
