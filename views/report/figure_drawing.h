#pragma once

#include "core/report/report.h"

#include <QPicture>

namespace gccai {

struct DrawnFigure {
    QPicture strokes = QPicture();
    QSize size;
};

/// Has the window's own widget for that data draw it, unseen, in the application's theme and font.
DrawnFigure drawFigure(const ReportFigure& figure);

} // namespace gccai
