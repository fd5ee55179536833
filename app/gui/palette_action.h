#pragma once

class QAction;

namespace gccai {

class MainWindow;

/// Opens the command palette on what the window's menus, buttons and project hold at that moment.
QAction* makePaletteAction(MainWindow& window);

} // namespace gccai
