#pragma once

class QWidget;

namespace gccai {

/// Logs "ready" once the window has been painted and its event loop answers, for those who time
/// the start. It is silent unless `QT_LOGGING_RULES` holds `gccai.start.info=true`.
void logWhenReady(QWidget& window);

} // namespace gccai
