#pragma once

#include "core/passes/aligned_journeys.h"

namespace gccai {

/// A row for each pass, with its remarks under it.
QByteArray listPasses(const Timeline& timeline, bool eventfulOnly);

/// A row for each pass of either side.
QByteArray listAlignedPasses(const AlignedJourneys& aligned, bool eventfulOnly);

/// A unified diff, under the names of its two sides.
QByteArray diffText(const CodeDiff& diff, const QString& before, const QString& after);

/// The pass's explanation and remarks, as comment lines.
QByteArray describeStep(const Step& step);

} // namespace gccai
