#pragma once

#include "app/gui/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>

namespace gccai::test {

/// The real main window, shown, with what a user would do to it.
class WindowDriver {
public:
    WindowDriver();

    [[nodiscard]] MainWindow& window() { return window_; }
    [[nodiscard]] Session& session() { return window_.session(); }

    /// Opens the project and waits for its results.
    void open(const QString& path);
    void waitUntilIdle();

    /// The widget of this type and, if one is given, this accessible name; a visible one if any is.
    template <typename Widget>
    Widget& find(const QString& name = {}) {
        Widget* found = nullptr;
        for (Widget* widget : window_.findChildren<Widget*>()) {
            if ((name.isEmpty() || widget->accessibleName() == name) &&
                (found == nullptr || (widget->isVisible() && !found->isVisible()))) {
                found = widget;
            }
        }
        if (found == nullptr) {
            qFatal("No %s %s", Widget::staticMetaObject.className(), qUtf8Printable(name));
        }
        return *found;
    }

    void clickButton(const QString& text);
    void clickTab(const QString& text);

    /// Clicks the first row whose first cell holds `text`.
    void clickRow(const QString& list, const QString& text);
    QStringList column(const QString& list, int column = 0);

    /// Replaces the text of a box by typing, and presses Enter if asked to.
    void type(const QString& box, const QString& text, bool pressEnter = false);

    /// The texts of the banners that are showing.
    QString banners();

private:
    MainWindow window_;
};

} // namespace gccai::test
