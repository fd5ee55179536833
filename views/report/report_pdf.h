#pragma once

#include "core/report/report.h"

namespace gccai {

/// On numbered A4 pages, with text that can be selected and figures that stay sharp.
QByteArray reportAsPdf(const Report& report);

} // namespace gccai
