#pragma once

#include "core/jobs/outcome.h"

#include <QPainter>

#include <functional>

namespace gccai {

/// Saves what `paint` draws in an area of `size`, as SVG, PDF or PNG by the path's suffix.
Outcome<> savePicture(const QString& path, QSize size, const std::function<void(QPainter&)>& paint);

} // namespace gccai
