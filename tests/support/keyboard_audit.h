#pragma once

// What stands between a window, as it is shown now, and a user of the keyboard or a screen reader.
// Each function returns one sentence for each fault.

#include <QKeySequence>
#include <QStringList>

class QMainWindow;
class QWidget;

namespace gccai::test {

QStringList namelessControls(QWidget& window);

/// Presses Tab, and then Shift+Tab, until it has been everywhere or gives up.
QStringList controlsThatTabMisses(QWidget& window);

/// Presses every shortcut and mnemonic, with the focus in each control, and lets none act. None
/// may be ambiguous, and no control may keep a key with Ctrl from the window.
QStringList clashingShortcuts(QWidget& window);

/// Keys and underlined letters that occur twice in the menus, on enabled actions or not.
QStringList clashesInMenus(const QMainWindow& window);

/// Those of the actions and shortcuts inside it.
QList<QKeySequence> shortcutsIn(const QObject& owner);

} // namespace gccai::test
