#pragma once

#include "core/report/report.h"

#include <QSize>

#include <functional>

namespace gccai {

struct SvgPicture {
    QByteArray svg;
    QSize size;
};

/// One file that runs no script and loads nothing. `draw` gives each figure's picture.
QByteArray reportAsHtml(const Report& report,
                        const std::function<SvgPicture(const ReportFigure&)>& draw);

} // namespace gccai
