#include "tests/support/window_driver.h"

#include "app/gui/appearance.h"
#include "views/common/banner.h"

#include <QLineEdit>
#include <QTabBar>
#include <QtTest>

namespace gccai::test {

WindowDriver::WindowDriver() {
    restoreAppearance();
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_, 30'000)) {
        qFatal("The window did not appear");
    }
}

void WindowDriver::open(const QString& path) {
    window_.openProject(path);
    waitUntilIdle();
}

void WindowDriver::waitUntilIdle() {
    if (!QTest::qWaitFor([this] { return session().jobs().isIdle(); }, 600'000)) {
        qFatal("The window's jobs did not end");
    }
}

void WindowDriver::clickButton(const QString& text) {
    QCoreApplication::processEvents();
    for (QAbstractButton* button : window_.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    qFatal("No button says %s", qUtf8Printable(text));
}

void WindowDriver::clickTab(const QString& text) {
    for (QTabBar* bar : window_.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count() && bar->isVisible(); ++tab) {
            if (bar->tabText(tab).startsWith(text)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                QCoreApplication::processEvents();
                return;
            }
        }
    }
    qFatal("No tab says %s", qUtf8Printable(text));
}

void WindowDriver::clickRow(const QString& list, const QString& text) {
    auto& view = find<QAbstractItemView>(list);
    const QModelIndexList rows =
        view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1,
                            Qt::MatchContains | Qt::MatchRecursive);
    if (rows.isEmpty()) {
        qFatal("%s has no row %s", qUtf8Printable(list), qUtf8Printable(text));
    }
    view.scrollTo(rows.first());
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(rows.first()).center());
}

QStringList WindowDriver::column(const QString& list, int column) {
    const QAbstractItemModel* model = find<QAbstractItemView>(list).model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row) {
        cells.append(model->index(row, column).data().toString());
    }
    return cells;
}

void WindowDriver::type(const QString& box, const QString& text, bool pressEnter) {
    auto& widget = find<QWidget>(box);
    auto* edit = qobject_cast<QLineEdit*>(&widget);
    edit = edit != nullptr ? edit : widget.findChild<QLineEdit*>();
    edit->setFocus();
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Backspace);
    QTest::keyClicks(edit, text);
    if (pressEnter) {
        QTest::keyClick(edit, Qt::Key_Return);
    }
}

QString WindowDriver::banners() {
    QStringList texts;
    for (const Banner* banner : window_.findChildren<Banner*>()) {
        if (banner->isVisible()) {
            texts.append(banner->message());
        }
    }
    return texts.join('\n');
}

} // namespace gccai::test
