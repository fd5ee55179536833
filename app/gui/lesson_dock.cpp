#include "app/gui/lesson_dock.h"

#include "app/gui/lesson_stage.h"
#include "app/gui/main_window.h"
#include "views/lessons/lesson_panel.h"

#include <QMenu>
#include <QTabBar>

namespace gccai {
namespace {

constexpr double lessonShareOfWidth = 0.27;

} // namespace

LessonDock::LessonDock(MainWindow& window, QTabBar& modeBar, QWidget& modes)
    : QDockWidget("Lessons"), window_(window), panel_(new LessonPanel),
      stage_(new LessonStage(window, modes, this)) {
    setObjectName("Lessons");
    setWidget(panel_);
    setFeatures(DockWidgetClosable | DockWidgetMovable); // Afloat, it would lose the window's keys.
    window.addDockWidget(Qt::LeftDockWidgetArea, this);
    hide();

    connect(panel_, &LessonPanel::questionAsked, stage_, &LessonStage::cover);
    connect(panel_, &LessonPanel::lookRequested, stage_, &LessonStage::showScene);
    connect(panel_, &LessonPanel::lessonLeft, stage_, &LessonStage::uncover);
    connect(stage_, &LessonStage::failed, panel_, &LessonPanel::showProblem);
    // Nobody is kept behind the curtain who asks for a mode.
    connect(&modeBar, &QTabBar::currentChanged, stage_, &LessonStage::uncover);
    connect(&modeBar, &QTabBar::tabBarClicked, stage_, &LessonStage::uncover);
    connect(&window, &MainWindow::modeChosen, stage_, &LessonStage::uncover);
}

void LessonDock::start(const Lesson& lesson) {
    enter();
    panel_->start(lesson);
}

void LessonDock::enter() {
    show();
    raise();
    panel_->setFocus();
}

void LessonDock::addHelpActions(QMenu& menu) {
    menu.addAction("&Lessons", QKeySequence("F1"), this, &LessonDock::enter);
    menu.addAction("&Open a lesson…", this, [this] {
        enter();
        panel_->askForLesson();
    });
}

void LessonDock::setVisible(bool visible) {
    const bool wasShown = !isHidden();
    if (visible && !wasShown) {
        displaceOtherDocks();
    }
    QDockWidget::setVisible(visible);
    if (visible && !wasShown) {
        window_.resizeDocks({this}, {qRound(lessonShareOfWidth * window_.width())}, Qt::Horizontal);
    } else if (!visible && wasShown) {
        restoreOtherDocks();
        stage_->uncover();
    }
}

void LessonDock::displaceOtherDocks() {
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        if (dock->isVisible() && !dock->isFloating() &&
            window_.dockWidgetArea(dock) == window_.dockWidgetArea(this)) {
            displaced_ << dock;
            displacedWidths_ << dock->width();
        }
    }
    std::ranges::for_each(displaced_, &QWidget::hide);
}

void LessonDock::restoreOtherDocks() {
    std::ranges::for_each(displaced_, &QWidget::show);
    window_.resizeDocks(std::exchange(displaced_, {}), std::exchange(displacedWidths_, {}),
                        Qt::Horizontal);
}

} // namespace gccai
