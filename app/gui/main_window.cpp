#include "app/gui/main_window.h"

#include "app/gui/appearance.h"
#include "app/gui/lesson_dock.h"
#include "app/gui/menus.h"
#include "app/gui/modes.h"
#include "app/gui/palette_action.h"
#include "core/project/python_files.h"
#include "views/common/widget_kit.h"
#include "views/native/native_mode.h"
#include "views/runs/pack_banner.h"
#include "views/shell/build_bar.h"
#include "views/shell/jobs_panel.h"
#include "views/shell/project_banner.h"
#include "views/shell/project_panel.h"
#include "views/shell/tab_order.h"
#include "views/shell/welcome_page.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace gccai {
namespace {

QString droppedPath(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : modeBar_(new QTabBar), modeStack_(new QStackedWidget),
      jobsPanel_(new JobsPanel(session_.jobs())), pythonBanner_(new Banner), status_(plainLabel()) {
    setWindowIcon(QIcon(":/icons/workbench.svg"));
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    QVBoxLayout* column = tightColumn(centralWidget());
    auto* packs = new PackBanner(session_);
    connect(packs, &PackBanner::runRequested, this, &MainWindow::openRun);
    column->addWidget(packs);
    column->addWidget(new ProjectBanner(session_));
    column->addWidget(pythonBanner_);
    column->addWidget(modeStack_, 1);
    modeStack_->setMinimumSize(320, 200); // Large text must not push the window off the screen.
    statusBar()->addWidget(status_, 1);

    QMenu* fileMenu = menuBar()->addMenu("&File");
    addModeBar();
    for (Mode* mode : createModes(session_)) {
        addMode(mode);
    }
    modeStack_->addWidget(new WelcomePage(
        session_, "Python files belong to Native",
        "This mode works on what GCC compiles. Native mode turns Python into C, and its button "
        "“Open the C” makes that a project for all modes.",
        {"loops"}));
    addDocks();
    fillFileMenu(*fileMenu, *this, *findChild<ProjectPanel*>(), *jobsPanel_);
    fillHelpMenu(*menuBar()->addMenu("&Help"), *this, *findChild<LessonDock*>());
    restoreLayout();

    connect(&session_, &Session::codeRequested, this, [this] { showMode("inspect"); });
    connect(&session_, &Session::comparisonRequested, this, [this] { showMode("passes"); });
    connect(&session_, &Session::trialRequested, this, [this] { showMode("lab"); });
    connect(&session_, &Session::rulesOffered, this, [this] { showMode("lab"); });
    connect(&session_, &Session::corpusRequested, this, [this] { showMode("learn"); });
    connect(findChild<NativeMode*>(), &NativeMode::modeRequested, this, &MainWindow::showMode);
    connect(&session_, &Session::selectionChanged, this, &MainWindow::followSelection);
    connect(&session_, &Session::openRequested, this, &MainWindow::openProject);
    connect(&session_.inspection(), &LiveInspection::changed, this, &MainWindow::refreshStatus);
}

MainWindow::~MainWindow() {
    // The views use the session, which as a member would otherwise go before them.
    qDeleteAll(findChildren<QDockWidget*>());
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

QStringList MainWindow::modeNames() const {
    QStringList names;
    for (const Mode* mode : modes_) {
        names.append(mode->name());
    }
    return names;
}

bool MainWindow::showMode(const QString& name) {
    const qsizetype index = modeNames().indexOf(name.toLower());
    modeBar_->setCurrentIndex(static_cast<int>(index));
    emit modeChosen();
    return index >= 0;
}

void MainWindow::openProject(const QString& path) {
    if (!findChild<PackBanner*>()->openIfPack(path) && mayLeaveProject()) {
        session_.open(path);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeaveProject());
    if (event->isAccepted()) {
        findChild<LessonDock*>()->hide(); // The layout to keep is the one without a lesson.
        saveLayout();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPath(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    openProject(droppedPath(*event));
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocusInReadingOrder(*this, next);
}

void MainWindow::addMode(Mode* mode) {
    const int index = static_cast<int>(modes_.size());
    modes_.push_back(mode);
    modeStack_->addWidget(mode);
    modeBar_->addTab(mode->windowTitle());
    const QKeySequence keys(QString("Ctrl+%1").arg(index + 1));
    modeBar_->setTabToolTip(index, keys.toString(QKeySequence::NativeText));
    addAction(makeAction(
        this, {}, [this, mode] { showMode(mode->name()); }, keys));

    QMenu* menu = menuBar()->addMenu(mode->windowTitle());
    menu->addActions(mode->actions());
    const auto offerMenu = [menu, mode, index](int current) {
        // A hidden menu would still answer to its underlined letter.
        menu->setTitle((current == index ? "&" : "") + mode->windowTitle());
        menu->menuAction()->setVisible(current == index);
    };
    offerMenu(0);
    connect(modeBar_, &QTabBar::currentChanged, menu, offerMenu);
}

void MainWindow::addModeBar() {
    modeBar_->setAccessibleName("Modes");
    modeBar_->setDrawBase(false);
    modeBar_->setStyleSheet(
        "QTabBar::tab { padding: 5px 12px; border-bottom: 3px solid transparent; }"
        "QTabBar::tab:selected { border-bottom-color: palette(link); }");
    modeBar_->setExpanding(false);
    modeBar_->setUsesScrollButtons(false);
    connect(modeBar_, &QTabBar::currentChanged, this, &MainWindow::showChosenMode);

    QAction* copy = makeAction(
        this, "Copy as command",
        [this] {
            QApplication::clipboard()->setText(modes_.at(modeBar_->currentIndex())->commandLine());
            statusBar()->showMessage("Copied: " + QApplication::clipboard()->text(), 4000);
        },
        QKeySequence("Ctrl+Shift+C"));
    copy->setToolTip("Copy the gcc-ai command that gives what this mode shows");
    const auto offerCopy = [this, copy] {
        copy->setEnabled(session_.hasProject() ||
                         !modes_.at(modeBar_->currentIndex())->needsProject());
    };
    connect(&session_, &Session::projectChanged, copy, offerCopy);
    connect(modeBar_, &QTabBar::currentChanged, copy, offerCopy);

    QToolBar* bar = addToolBar("Modes");
    bar->setObjectName("modes");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(modeBar_);
    bar->addSeparator();
    bar->addWidget(new BuildBar(session_));
    bar->addAction(copy);
}

void MainWindow::addDocks() {
    QMenu* menu = menuBar()->addMenu("&View");
    menu->addAction(makePaletteAction(*this));
    const auto addDock = [this, menu](const QString& title, QWidget* panel) {
        auto* dock = new QDockWidget(title);
        dock->setObjectName(title);
        dock->setWidget(panel);
        addDockWidget(Qt::LeftDockWidgetArea, dock);
        menu->addAction(dock->toggleViewAction());
    };
    auto* project = new ProjectPanel(session_);
    // A copy, since the list may be filled again while a mode shows a dialog.
    connect(project, &ProjectPanel::runChosen, this,
            [this](const RunInfo& run) { openRun(RunInfo(run)); });
    addDock("Project", project);
    addDock("Jobs", jobsPanel_);
    menu->addAction((new LessonDock(*this, *modeBar_, *modeStack_))->toggleViewAction());
    menu->addSeparator();
    addAppearanceActions(*menu);
}

void MainWindow::openRun(const RunInfo& run) {
    for (Mode* mode : modes_) {
        if (mode->openRun(run)) {
            showMode(mode->name());
            return;
        }
    }
    showProblem(this, failure(run.problem.isEmpty()
                                  ? "This release cannot show a run of " + run.kind + '.'
                                  : run.problem));
}

void MainWindow::followSelection() {
    const QString file = session_.selection().file;
    if (std::exchange(selectedFile_, file) != file && isPythonFile(file)) {
        showMode("native");
    }
    showChosenMode();
}

/// With only Python in the project, a page that says so stands in for the modes that need C.
void MainWindow::showChosenMode() {
    Mode* mode = modes_.at(modeBar_->currentIndex());
    const bool isMisplaced =
        isPythonFile(selectedFile_) && mode->needsProject() && mode->name() != "native";
    const bool hasNothing = isMisplaced && findPythonFiles(session_.program().project).isAll;
    modeStack_->setCurrentIndex(hasNothing ? modeStack_->count() - 1 : modeBar_->currentIndex());
    if (isMisplaced) {
        pythonBanner_->say(Banner::Tone::Information,
                           QFileInfo(selectedFile_).fileName() +
                               " is Python, which belongs to Native mode.",
                           {{"Show it in Native", [this] { showMode("native"); }}});
    } else {
        pythonBanner_->clear();
    }
}

bool MainWindow::mayLeaveProject() {
    return std::ranges::all_of(modes_, &Mode::mayLeaveProject);
}

void MainWindow::refreshStatus() {
    setWindowFilePath(session_.program().project);
    const Inspection& inspection = session_.inspection().result();
    QStringList parts;
    if (!inspection.plan.files.empty()) {
        parts << inspection.summary();
    }
    for (const Compiler& compiler : inspection.plan.compilers) {
        parts << compiler.describe();
    }
    if (inspection.run.git) {
        parts << inspection.run.git->describe();
    }
    status_->setText(parts.join("   ·   "));
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
    for (const Mode* mode : modes_) {
        settings.beginGroup(mode->name());
        mode->saveLayout(settings);
        settings.endGroup();
    }
}

void MainWindow::restoreLayout() {
    QSettings settings;
    resize(1280, 720);
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/docks").toByteArray());
    for (Mode* mode : modes_) {
        settings.beginGroup(mode->name());
        mode->restoreLayout(settings);
        settings.endGroup();
    }
}

} // namespace gccai
