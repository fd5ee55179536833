#pragma once

#include "core/tune/tuning.h"

namespace gccai {

class Chart;

/// The best so far against the builds spent, with GCC's own levels as lines across.
void drawSearchProgress(Chart& chart, const Tuning& tuning);

/// Each build of which both were measured.
void drawSizeAgainstSpeed(Chart& chart, const Tuning& tuning);

} // namespace gccai
