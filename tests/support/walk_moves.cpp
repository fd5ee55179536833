#include "tests/support/walk_moves.h"

#include "tests/support/window_controls.h"
#include "views/shell/palette_sources.h"

#include <QtTest>
#include <QtWidgets>

namespace gccai::test {
namespace {

/// Through the window system, so that it hits what a pointer would, and obeys a modal dialog.
void clickOn(QWidget& widget, QPoint point, bool twice = false) {
    QWindow* window = widget.window()->windowHandle();
    const QPoint place = widget.mapTo(widget.window(), point);
    if (widget.window()->rect().contains(place) && !place.isNull()) {
        QTest::mouseEvent(twice ? QTest::MouseDClick : QTest::MouseClick, window, Qt::LeftButton,
                          {}, place);
    }
}

/// Qt's visible region leaves out what children cover, such as all of a list's viewport.
bool isInSight(const QWidget& widget) {
    const auto* area = qobject_cast<const QAbstractScrollArea*>(&widget);
    return !(area != nullptr ? area->viewport() : &widget)->visibleRegion().isEmpty();
}

template <typename Widget>
Widget* anyUsable(WalkStep& step, const std::function<bool(const Widget&)>& suits = {}) {
    // The bar at the top is always in sight, and would take half of all actions.
    const QWidget* avoided =
        step.random.below(10) > 0 ? step.window.findChild<QToolBar*>("modes") : nullptr;
    QList<Widget*> widgets = usable<Widget>(step.surface);
    widgets.removeIf([&](const Widget* widget) {
        return !isInSight(*widget) || (suits && !suits(*widget)) ||
               (avoided != nullptr && avoided->isAncestorOf(widget));
    });
    return anyOf(widgets, step.random);
}

void pressKeys(WalkStep& step, QKeyCombination keys) {
    QTest::keyClick(step.surface.windowHandle(), keys.key(), keys.keyboardModifiers());
}

void pressButton(WalkStep& step) {
    // Those without a text close and float the docks, which would be gone most of the time.
    const bool needsText = step.random.below(10) > 0;
    if (auto* button = anyUsable<QAbstractButton>(step, [=](const QAbstractButton& each) {
            return !needsText || !each.text().isEmpty();
        })) {
        step.note("button", describeControl(*button));
        clickOn(*button, {std::min(8, button->width() / 2), button->height() / 2});
    }
}

void openChoices(WalkStep& step) {
    if (auto* box = anyUsable<QComboBox>(step)) {
        step.note("choice", describeControl(*box));
        clickOn(*box, {box->width() - 6, box->height() / 2});
    }
}

/// Charts, graphs, editors, headings and whatever else has no parts of its own.
void clickAnywhere(WalkStep& step) {
    const auto isLarge = [](const QWidget& each) {
        return each.width() > 60 && each.height() > 16;
    };
    auto* widget = anyUsable<QWidget>(step, [&](const QWidget& each) {
        return isLarge(each) && (takesFocus(each) || each.inherits("QHeaderView")) &&
               !each.inherits("QAbstractButton") && !each.inherits("QTabBar");
    });
    if (widget != nullptr) {
        const QPoint point{step.random.below(widget->width()), step.random.below(widget->height())};
        step.note("click",
                  QString("%1,%2 of ").arg(point.x()).arg(point.y()) + describeControl(*widget));
        clickOn(*widget, point, step.random.below(4) == 0);
    }
}

void chooseRow(WalkStep& step) {
    auto* view = anyUsable<QAbstractItemView>(step, [](const QAbstractItemView& each) {
        return !each.inherits("QHeaderView") && each.model()->rowCount() > 0;
    });
    if (view == nullptr) {
        return;
    }
    QModelIndex index;
    do {
        index = view->model()->index(step.random.below(view->model()->rowCount(index)), 0, index);
    } while (view->model()->hasChildren(index) && step.random.below(4) > 0);
    view->scrollTo(index);
    const QRect cell = view->visualRect(index) & view->viewport()->rect();
    if (!cell.isEmpty()) {
        step.note("row", index.data().toString().left(40) + " of " + describeControl(*view));
        const bool isInWindow = &step.surface == &step.window; // One click can close any other.
        clickOn(*view->viewport(), {cell.left() + 9, cell.center().y()},
                isInWindow && step.random.below(4) == 0);
    }
}

void chooseTab(WalkStep& step) {
    if (auto* bar = anyUsable<QTabBar>(step, &QTabBar::count)) {
        const int tab = step.random.below(bar->count());
        step.note("tab", bar->tabText(tab));
        clickOn(*bar, bar->tabRect(tab).center());
    }
}

void pressKey(WalkStep& step) {
    static const QList<Qt::Key> keys{
        Qt::Key_Up,       Qt::Key_Down,  Qt::Key_Down,  Qt::Key_Left, Qt::Key_Right,
        Qt::Key_Return,   Qt::Key_Space, Qt::Key_Tab,   Qt::Key_End,  Qt::Key_Home,
        Qt::Key_PageDown, Qt::Key_Plus,  Qt::Key_Minus, Qt::Key_0,    Qt::Key_Backspace,
        Qt::Key_Escape,   Qt::Key_F8,    Qt::Key_F9};
    if (auto* widget = anyUsable<QWidget>(step, takesFocus)) {
        const Qt::Key key = anyOf(keys, step.random);
        step.note("key", QKeySequence(key).toString() + " in " + describeControl(*widget));
        widget->setFocus();
        pressKeys(step, QKeyCombination(key));
    }
}

void typeText(WalkStep& step) {
    if (auto* field = anyUsable<QWidget>(step, WalkGround::isField)) {
        const QString text = WalkGround::anyText(step.random);
        step.note("typing", '"' + text + "\" in " + describeControl(*field));
        step.ground.retype(*field, text, step.random.below(3) > 0);
    }
}

/// Half the time from the mode's own menu, which has a mode's name.
PaletteEntry anyMenuEntry(WalkStep& step, bool needsKeys) {
    const bool isOfMode = step.random.below(2) == 0;
    QList<PaletteEntry> entries;
    for (const QAction* heading : step.window.menuBar()->actions()) {
        const QString title = shownText(heading->text());
        if (heading->isVisible() && step.window.modeNames().contains(title.toLower()) == isOfMode) {
            std::ranges::move(entriesOfMenu(*heading->menu(), title), std::back_inserter(entries));
        }
    }
    // Examples and recent projects are so many that the walk would never stay in a project.
    const bool mayOpen = step.random.below(4) == 0;
    entries.removeIf([&](const PaletteEntry& entry) {
        return (needsKeys && entry.keys.isEmpty()) || (!mayOpen && entry.place.contains("Open"));
    });
    return anyOf(entries, step.random);
}

void chooseFromMenu(WalkStep& step) {
    if (const PaletteEntry entry = anyMenuEntry(step, false); entry.act) {
        step.note(entry.title.contains("heme") ? "theme" : "menu",
                  entry.place + ": " + entry.title);
        entry.act();
    }
}

void pressShortcut(WalkStep& step) {
    if (const PaletteEntry entry = anyMenuEntry(step, true); entry.act) {
        step.note("shortcut", entry.keys + ", " + entry.title);
        pressKeys(step, QKeySequence(entry.keys)[0]);
    }
}

void runTheJob(WalkStep& step) {
    step.note("shortcut", "Ctrl+R");
    pressKeys(step, Qt::CTRL | Qt::Key_R);
    if (step.random.below(2) == 0) {
        step.rest.setRemainingTime(step.patience);
    }
}

void cancelJobs(WalkStep& step) {
    if (!step.window.session().jobs().isIdle()) {
        step.note("cancel", "Ctrl+.");
        pressKeys(step, Qt::CTRL | Qt::Key_Period);
    }
}

void switchMode(WalkStep& step) {
    const QString mode = anyOf(step.window.modeNames(), step.random);
    step.note("mode", mode);
    step.window.showMode(mode);
}

void switchProject(WalkStep& step) {
    const QString project = step.ground.anyProject(step.random);
    step.note("project", QFileInfo(project).fileName());
    step.window.openProject(project);
}

/// Few of the typed texts are a compiler or flags, and a project that fails has little to show.
void mendBuild(WalkStep& step) {
    Session& session = step.window.session();
    if (const auto& problem = session.inspection().problem();
        problem || session.inspection().result().failedUnits() > 0) {
        step.note("mending", "the sources, and gcc -O2");
        step.ground.restoreSources();
        session.chooseBuild({.flags = {"-O2"}});
    }
}

void editFile(WalkStep& step) {
    step.note("edit on disk",
              step.ground.editOnDisk(step.window.session().program().project, step.random));
}

void waitForJobs(WalkStep& step) {
    if (!step.window.session().jobs().isIdle()) {
        step.note("wait", {});
        step.rest.setRemainingTime(step.patience);
    }
}

void dismissSurface(WalkStep& step) {
    step.note("dismissal", describeControl(step.surface));
    step.surface.close();
}

void chooseInPopup(WalkStep& step) {
    auto* menu = qobject_cast<QMenu*>(&step.surface);
    if (menu == nullptr) {
        return chooseRow(step);
    }
    if (QAction* action = anyOf(menu->actions(), step.random)) {
        step.note("menu", action->text());
        clickOn(*menu, menu->actionGeometry(action).center());
    }
}

void answerFileDialog(WalkStep& step) {
    auto& dialog = static_cast<QFileDialog&>(step.surface);
    if (const QString name = step.ground.fillIn(dialog, step.random); !name.isEmpty()) {
        step.note("file dialog", name);
        static_cast<QDialog&>(dialog).accept();
    }
}

/// Each with its weight.
using Moves = std::vector<std::pair<int, void (*)(WalkStep&)>>;

Moves movesFor(const WalkStep& step) {
    if (step.surface.windowType() == Qt::Popup) {
        return {{5, chooseInPopup}, {1, dismissSurface}};
    }
    if (step.surface.inherits("QFileDialog")) {
        return {{2, answerFileDialog}, {1, dismissSurface}};
    }
    if (&step.surface != &step.window) {
        return {{6, pressButton}, {3, typeText},    {2, pressKey},
                {2, chooseRow},   {1, openChoices}, {1, chooseTab},
                {1, editFile},    {1, waitForJobs}, {4, dismissSurface}};
    }
    if (!step.window.session().hasProject()) {
        return {{2, switchProject},
                {2, switchMode},
                {1, pressButton},
                {3, chooseFromMenu},
                {2, pressShortcut}};
    }
    return {{16, pressButton},  {12, chooseRow}, {12, pressKey},   {10, clickAnywhere},
            {8, chooseTab},     {5, typeText},   {3, openChoices}, {8, chooseFromMenu},
            {4, pressShortcut}, {4, runTheJob},  {5, cancelJobs},  {6, switchMode},
            {2, switchProject}, {3, editFile},   {8, mendBuild},   {16, waitForJobs}};
}

} // namespace

void makeRandomMove(WalkStep& step) {
    QList<void (*)(WalkStep&)> lots;
    for (const auto& [weight, move] : movesFor(step)) {
        lots.insert(lots.size(), weight, move);
    }
    anyOf(lots, step.random)(step);
}

} // namespace gccai::test
