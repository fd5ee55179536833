#pragma once

class QAction;
class QWidget;

namespace gccai {

/// Saves the graph, chart or map that is nearest to the focus; of several, the largest.
QAction* makePictureAction(QWidget& window);

} // namespace gccai
