#pragma once

class QWidget;

namespace gccai {

/// Gives the focus to the window's next or previous control, pane by pane, as they are laid out.
/// Qt's own order is that in which they were made, and it goes round in circles at a pane that
/// hands its focus to a child, or at a hidden tab bar. False if there is no control.
bool moveFocusInReadingOrder(QWidget& window, bool forwards);

} // namespace gccai
