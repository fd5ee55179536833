#include "views/shell/tab_order.h"

#include <QDockWidget>
#include <QLayout>

namespace gccai {
namespace {

QList<QWidget*> widgetsOfLayout(const QLayout* layout) {
    QList<QWidget*> widgets;
    for (int place = 0; layout != nullptr && place < layout->count(); ++place) {
        QLayoutItem* item = layout->itemAt(place);
        widgets +=
            item->widget() != nullptr ? QList{item->widget()} : widgetsOfLayout(item->layout());
    }
    return widgets;
}

bool isShownInside(const QWidget& child, const QWidget& parent) {
    // A dock behind another's tab is not hidden, but moved out of the window.
    const bool isBehindATab = qobject_cast<const QDockWidget*>(&child) != nullptr &&
                              !parent.rect().intersects(child.geometry());
    return child.isVisible() && !child.isWindow() && !isBehindATab;
}

/// Children in the order of the layout; without one, from the top left.
void listInReadingOrder(QWidget& parent, QList<QWidget*>& all) {
    const QList<QWidget*> laidOut = widgetsOfLayout(parent.layout());
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::stable_sort(children, {}, [&laidOut](QWidget* child) {
        return std::tuple(laidOut.indexOf(child), child->y(), child->x());
    });
    for (QWidget* child : children) {
        if (isShownInside(*child, parent)) {
            all.append(child);
            listInReadingOrder(*child, all);
        }
    }
}

} // namespace

bool moveFocusInReadingOrder(QWidget& window, bool forwards) {
    QList<QWidget*> all;
    listInReadingOrder(window, all);
    if (!forwards) {
        std::ranges::reverse(all);
    }
    std::rotate(all.begin(), all.begin() + all.indexOf(window.focusWidget()) + 1, all.end());
    const auto next = std::ranges::find_if(all, [](const QWidget* widget) {
        return widget->isEnabled() && widget->focusProxy() == nullptr &&
               (widget->focusPolicy() & Qt::TabFocus) != 0;
    });
    if (next != all.end()) {
        (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return next != all.end();
}

} // namespace gccai
