#include "app/gui/ready_notice.h"

#include <QEvent>
#include <QLoggingCategory>
#include <QTimer>
#include <QWidget>

namespace gccai {
namespace {

Q_LOGGING_CATEGORY(startLog, "gccai.start", QtWarningMsg)

class FirstPaintWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            window->removeEventFilter(this);
            QTimer::singleShot(0, window, [] { qCInfo(startLog, "ready"); });
        }
        return false;
    }
};

} // namespace

void logWhenReady(QWidget& window) {
    window.installEventFilter(new FirstPaintWatcher(&window));
}

} // namespace gccai
