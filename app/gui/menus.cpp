#include "app/gui/menus.h"

#include "app/gui/lesson_dock.h"
#include "app/gui/main_window.h"
#include "app/gui/picture_action.h"
#include "app/gui/report_actions.h"
#include "core/project/examples.h"
#include "views/runs/run_actions.h"
#include "views/shell/doctor_dialog.h"
#include "views/shell/jobs_panel.h"
#include "views/shell/project_panel.h"
#include "views/shell/welcome_page.h"

#include <QMenu>
#include <QMessageBox>

namespace gccai {
namespace {

void addWaysToOpen(QMenu& menu, MainWindow& window) {
    menu.addAction("&Open file…", QKeySequence::Open,
                   [&window] { askForProjectFile(window.session(), &window); });
    menu.addAction("Open &folder…", QKeySequence("Ctrl+Shift+O"),
                   [&window] { askForProjectFolder(window.session(), &window); });
    QMenu* recent = menu.addMenu("Open &recent");
    QObject::connect(&menu, &QMenu::aboutToShow, &window, [&window, recent] {
        recent->clear();
        for (const QString& path : Session::recentProjects()) {
            recent->addAction(QString(path).replace('&', "&&"),
                              [&window, path] { window.openProject(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu.addMenu("Open &example");
    for (const Example& example : bundledExamples()) {
        examples->addAction(example.title, [&window, name = example.name] {
            openExample(window.session(), name, &window);
        });
    }
}

} // namespace

void fillFileMenu(QMenu& menu, MainWindow& window, ProjectPanel& project, JobsPanel& jobs) {
    addWaysToOpen(menu, window);
    menu.addSeparator();
    menu.addAction("E&xport a report…", QKeySequence("Ctrl+Shift+E"),
                   [&window] { chooseAndExportReport(window); });
    menu.addAction(makePictureAction(window));
    project.addRunAction("E&xport its report…",
                         [&window](const RunInfo& run) { exportReportOf(window, RunInfo(run)); });
    menu.addActions(addRunActions(project, window.session()));
    menu.addSeparator();
    menu.addAction("&Cancel jobs", QKeySequence("Ctrl+."), &jobs, &JobsPanel::cancelAll);
    menu.addAction("&Quit", QKeySequence("Ctrl+Q"), &window, &QWidget::close);
}

void fillHelpMenu(QMenu& menu, MainWindow& window, LessonDock& lessons) {
    lessons.addHelpActions(menu);
    menu.addAction("Compilers and &tools…",
                   [&window] { DoctorDialog(window.session(), &window).exec(); });
    menu.addAction("&About", [&window] {
        QMessageBox::about(&window, "About",
                           "GCC-AI Workbench " GCC_AI_VERSION "\n\nModels and searches propose; "
                           "GCC, tests and measurements decide.\n\nFree software, under GPL-3.0.");
    });
}

} // namespace gccai
