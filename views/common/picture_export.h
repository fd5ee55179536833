#pragma once

#include "core/jobs/outcome.h"

#include <QPainter>
#include <QPicture>

#include <functional>

class QCustomPlot;

namespace gccai {

/// Saves what `paint` draws in an area of `size`, as SVG, PDF or PNG by the path's suffix.
Outcome<> savePicture(const QString& path, QSize size, const std::function<void(QPainter&)>& paint);

QByteArray pictureAsSvg(QSize size, const std::function<void(QPainter&)>& paint);

/// A chart at that size, for any painter: QCustomPlot itself draws only with its own kind.
QPicture strokesOf(QCustomPlot& chart, QSize size);

} // namespace gccai
