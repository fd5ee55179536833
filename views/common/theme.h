#pragma once

#include "core/toolchain/diagnostic.h"

#include <QColor>
#include <QFont>

namespace gccai {

enum class Scheme { System, Light, Dark };

/// Colours by what they mean. Nothing is told by colour alone.
struct Colors {
    QColor window;
    QColor canvas;
    QColor ink;
    QColor faintInk;
    QColor rule;
    QColor accent;
    QColor good;
    QColor bad;
    QColor warning;
    QColor special;

    /// `color` thinned towards the canvas, for the ground behind text.
    [[nodiscard]] QColor wash(const QColor& color, float strength = 0.14F) const;
};

/// Sets the application's palette. Widgets that paint by themselves follow `QEvent::PaletteChange`.
void applyScheme(Scheme scheme);

const Colors& colors();
QColor severityColor(Diagnostic::Severity severity);

/// Fixed width, at the size of the application's font.
QFont codeFont();

} // namespace gccai
