#include "views/shell/project_panel.h"

#include "core/files/file_io.h"
#include "core/pack/unpacked_folder.h"
#include "core/workspace/run_reader.h"
#include "views/common/widget_kit.h"
#include "views/shell/file_list_model.h"
#include "views/shell/session.h"

#include <QHeaderView>
#include <QMenu>
#include <QShortcut>
#include <QToolTip>

namespace gccai {
namespace {

constexpr int mostListedRuns = 100;

std::vector<InspectPlan::File> packedSourcesOf(const Program& program) {
    const QString manifest = pack::findPackManifest(program.project);
    std::vector<InspectPlan::File> files;
    if (const Outcome<pack::UnpackedFolder> folder = pack::readUnpackedFolder(manifest)) {
        for (const QString& path : folder->sources()) {
            files.push_back({.label = displayPath(path, program.home()), .source = path});
        }
    }
    return files;
}

} // namespace

ProjectPanel::ProjectPanel(Session& session)
    : session_(session), runsLane_(session.jobs()), files_(new FileListModel(this)),
      fileList_(new QTreeView),
      runList_(makeList({"Run"},
                        [this](QTreeWidgetItem* item) {
                            emit runChosen(runs_.at(runList_->indexOfTopLevelItem(item)));
                        })),
      runMenu_(new QMenu(this)) {
    fileList_->setModel(files_);
    fileList_->setAccessibleName("Files");
    fileList_->setHeaderHidden(true);
    fileList_->setRootIsDecorated(false);
    fileList_->setUniformRowHeights(true);
    fileList_->setFrameShape(QFrame::NoFrame);
    fileList_->setTextElideMode(Qt::ElideMiddle);
    fileList_->header()->setStretchLastSection(false);
    fileList_->header()->setResizeContentsPrecision(100);
    fileList_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    fileList_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    runList_->setAccessibleName("Past runs");
    runList_->setHeaderHidden(true);
    runList_->setAlternatingRowColors(true);
    setUpRunMenu();
    setDocumentMode(true);
    addTab(fileList_, "Files");
    addTab(runList_, "Runs");

    connect(fileList_, &QTreeView::clicked, this, &ProjectPanel::chooseFile);
    connect(fileList_, &QTreeView::activated, this, &ProjectPanel::chooseFile);
    connect(&session, &Session::selectionChanged, this, &ProjectPanel::followSelection);
    connect(&session.inspection(), &LiveInspection::changed, this, &ProjectPanel::listFiles);
    connect(&session, &Session::projectChanged, this, &ProjectPanel::startProject);
    connect(files_, &FileListModel::modelReset, this, &ProjectPanel::followSelection);

    connect(this, &QTabWidget::currentChanged, this, &ProjectPanel::listPastRuns);
    connect(&session, &Session::projectChanged, this, &ProjectPanel::listPastRuns);
    connect(&session.jobs(), &JobRunner::finished, this, [this](JobId /*id*/, const JobInfo& info) {
        if (!info.command.isEmpty()) {
            listPastRuns();
        }
    });
}

QAction* ProjectPanel::addRunAction(const QString& text,
                                    const std::function<void(const RunInfo&)>& act) {
    QAction* action = makeAction(this, text, [this, act] {
        if (currentRun_) {
            return act(RunInfo(*currentRun_));
        }
        parentWidget()->show();
        setCurrentWidget(runList_);
        runList_->setFocus();
        QToolTip::showText(runList_->mapToGlobal(QPoint()), "Choose a run first.", runList_);
    });
    action->setEnabled(session_.hasProject());
    connect(&session_, &Session::projectChanged, action, [action] { action->setEnabled(true); });
    runMenu_->addAction(action);
    return action;
}

void ProjectPanel::setUpRunMenu() {
    runMenu_->setAccessibleName("Run");
    runList_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(runList_, &QWidget::customContextMenuRequested, this, &ProjectPanel::showRunMenu);
    // Not every keyboard has the menu key.
    auto* keys = new QShortcut(QKeySequence("Shift+F10"), runList_);
    keys->setContext(Qt::WidgetShortcut);
    connect(keys, &QShortcut::activated, this, &ProjectPanel::showRunMenu);
    connect(runList_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            currentRun_ = runs_.at(runList_->indexOfTopLevelItem(item));
        }
    });
}

void ProjectPanel::showRunMenu() {
    if (QTreeWidgetItem* item = runList_->currentItem()) {
        runMenu_->popup(runList_->viewport()->mapToGlobal(runList_->visualItemRect(item).center()));
    }
}

void ProjectPanel::startProject() {
    showRuns({});
    currentRun_.reset();
    packed_.plan.files = packedSourcesOf(session_.program());
    python_ = session_.pythonFiles();
    listFiles();
}

void ProjectPanel::listFiles() {
    const Inspection& compiled = session_.inspection().result();
    files_->setFiles(compiled.plan.files.empty() ? packed_ : compiled, python_);
}

void ProjectPanel::chooseFile(const QModelIndex& index) {
    session_.select(session_.startOf(files_->fileAt(index.row())));
}

void ProjectPanel::followSelection() {
    fileList_->setCurrentIndex(files_->find(session_.selection().unit));
}

void ProjectPanel::listPastRuns() {
    if (currentWidget() != runList_ || !session_.hasProject()) {
        return;
    }
    runsLane_.start(
        {},
        [workspace = session_.program().workspace()](JobContext& /*job*/) {
            return Outcome(listRuns(workspace, mostListedRuns));
        },
        [this](Outcome<std::vector<RunInfo>> runs) {
            if (runs) {
                showRuns(std::move(*runs));
            }
        });
}

void ProjectPanel::showRuns(std::vector<RunInfo> runs) {
    const QString current = currentRun_ ? currentRun_->directory : QString();
    runList_->clear();
    runs_ = std::move(runs);
    for (const RunInfo& run : runs_) {
        const QString when = run.started.toLocalTime().toString("MMM d, HH:mm:ss");
        const QString outcome = run.status == "finished" ? run.summary : run.status;
        auto* item =
            new QTreeWidgetItem(runList_, {QString("%1  %2\n%3").arg(when, run.kind, outcome)});
        QStringList details{run.problem, run.summary, run.git ? run.git->describe() : "",
                            run.command};
        details.removeAll("");
        item->setToolTip(0, plainToolTip(details.join('\n')));
        if (run.directory == current) {
            runList_->setCurrentItem(item);
        }
    }
}

} // namespace gccai
