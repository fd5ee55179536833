#pragma once

// What the command palette offers. Each is a snapshot, which is safe to use after its origin
// changed.

#include "views/shell/command_palette.h"
#include "views/shell/session.h"

class QMenu;

namespace gccai {

using GoToCode = std::function<void(const Selection&)>;

/// Its enabled actions, and those of the menus inside it. Each first calls `prepare`, if given.
std::vector<PaletteEntry> entriesOfMenu(QMenu& menu, const QString& place,
                                        const std::function<void()>& prepare = {});

/// The buttons in sight that can be pressed, except for those that repeat an action of `menus`.
std::vector<PaletteEntry> entriesOfButtons(const QWidget& window, const QList<QMenu*>& menus);

PaletteSource projectFiles(Session& session, const GoToCode& goTo);

/// Without those of system headers.
PaletteSource projectFunctions(Session& session, const GoToCode& goTo);

/// A menu's or a button's text as it is shown, without the `&` before its underlined letter.
QString shownText(QString text);

} // namespace gccai
