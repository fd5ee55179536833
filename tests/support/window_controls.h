#pragma once

// Finds a window's controls by their kind, so that tests cover a new one without naming it.

#include <QWidget>

namespace gccai::test {

/// Qt leaves a dock that is behind another's tab visible, outside the window.
bool isInCoveredDock(const QWidget& widget);

/// Those of this type that are shown and enabled, in this window and not in its dialogs.
template <typename Widget>
QList<Widget*> usable(const QWidget& window) {
    QList<Widget*> widgets = window.findChildren<Widget*>();
    widgets.removeIf([&window](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window ||
               isInCoveredDock(*widget);
    });
    return widgets;
}

/// It takes the focus itself, and does not hand it on.
bool takesFocus(const QWidget& widget);

/// What a screen reader calls it.
QString spokenName(QWidget& widget);

/// Its class, its name and the class of ours that it is in.
QString describeControl(QWidget& widget);

} // namespace gccai::test
