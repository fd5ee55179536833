#pragma once

#include <QMenu>

namespace gccai {

/// Applies the remembered theme and text size. A `theme` of "light" or "dark" overrides the first,
/// and `presents` enlarges the second for a projector.
void restoreAppearance(const QString& theme = {}, bool presents = false);

/// Adds the actions that change them, and remember them.
void addAppearanceActions(QMenu& menu);

} // namespace gccai
