#include "tests/support/window_controls.h"

#include <QAccessible>
#include <QComboBox>

namespace gccai::test {

bool isInCoveredDock(const QWidget& widget) {
    if (widget.isWindow()) {
        return false;
    }
    const QWidget& parent = *widget.parentWidget();
    return widget.inherits("QDockWidget") ? !parent.rect().intersects(widget.geometry())
                                          : isInCoveredDock(parent);
}

bool takesFocus(const QWidget& widget) {
    return widget.focusPolicy() != Qt::NoFocus && widget.focusProxy() == nullptr;
}

QString spokenName(QWidget& widget) {
    const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&widget);
    if (qobject_cast<QComboBox*>(&widget) == nullptr) {
        return spoken->text(QAccessible::Name);
    }
    // On Linux, Qt gives a combo box's value as its name.
    const auto labels = spoken->relations(QAccessible::Label);
    return labels.isEmpty() ? widget.accessibleName()
                            : labels.first().first->text(QAccessible::Name);
}

QString describeControl(QWidget& widget) {
    const QObject* owner = widget.parent();
    while (owner != nullptr && !QByteArray(owner->metaObject()->className()).startsWith("gccai")) {
        owner = owner->parent();
    }
    return QString("%1 \"%2\" in %3")
        .arg(widget.metaObject()->className(), spokenName(widget).left(60).simplified(),
             owner != nullptr ? owner->metaObject()->className() : "no view")
        .remove("gccai::");
}

} // namespace gccai::test
