#pragma once

#include <QDockWidget>

class QMenu;
class QTabBar;

namespace gccai {

class LessonPanel;
class LessonStage;
class MainWindow;
struct Lesson;

/// While it shows, it takes the place of the other docks, so that the modes keep their room.
class LessonDock : public QDockWidget {
    Q_OBJECT

public:
    LessonDock(MainWindow& window, QTabBar& modeBar, QWidget& modes);

    void start(const Lesson& lesson);

    /// Shows the dock, with the keyboard in it.
    void enter();
    void addHelpActions(QMenu& menu);
    void setVisible(bool visible) override;

private:
    void displaceOtherDocks();
    void restoreOtherDocks();

    MainWindow& window_;
    LessonPanel* panel_;
    LessonStage* stage_;
    QList<QDockWidget*> displaced_;
    QList<int> displacedWidths_;
};

} // namespace gccai
