#pragma once

class QMenu;

namespace gccai {

class JobsPanel;
class LessonDock;
class MainWindow;
class ProjectPanel;

void fillFileMenu(QMenu& menu, MainWindow& window, ProjectPanel& project, JobsPanel& jobs);
void fillHelpMenu(QMenu& menu, MainWindow& window, LessonDock& lessons);

} // namespace gccai
