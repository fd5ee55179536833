#pragma once

#include <QMenu>

namespace gccai {

/// Applies the remembered theme and text size. A `theme` of "light" or "dark" overrides the first.
void restoreAppearance(const QString& theme = {});

/// Adds the actions that change them, and remember them.
void addAppearanceActions(QMenu& menu);

} // namespace gccai
