#include "views/shell/project_panel.h"

#include "core/files/file_io.h"
#include "core/project/python_files.h"
#include "core/workspace/run_reader.h"
#include "views/common/widget_kit.h"
#include "views/shell/file_list_model.h"
#include "views/shell/session.h"

#include <QHeaderView>

namespace gccai {
namespace {

constexpr int mostListedRuns = 100;

} // namespace

ProjectPanel::ProjectPanel(Session& session)
    : session_(session), runsLane_(session.jobs()), files_(new FileListModel(this)),
      fileList_(new QTreeView), runList_(makeList({"Run"}, [this](QTreeWidgetItem* item) {
          emit runChosen(runs_.at(runList_->indexOfTopLevelItem(item)));
      })) {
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
    setDocumentMode(true);
    addTab(fileList_, "Files");
    addTab(runList_, "Runs");

    connect(fileList_, &QTreeView::clicked, this, &ProjectPanel::chooseFile);
    connect(fileList_, &QTreeView::activated, this, &ProjectPanel::chooseFile);
    connect(&session, &Session::selectionChanged, this, &ProjectPanel::followSelection);
    connect(&session.inspection(), &LiveInspection::changed, this, &ProjectPanel::listFiles);
    connect(&session, &Session::projectChanged, this, &ProjectPanel::findPython);
    connect(files_, &FileListModel::modelReset, this, &ProjectPanel::followSelection);

    connect(this, &QTabWidget::currentChanged, this, &ProjectPanel::listPastRuns);
    connect(&session, &Session::projectChanged, this, &ProjectPanel::listPastRuns);
    connect(&session.jobs(), &JobRunner::finished, this, [this](JobId /*id*/, const JobInfo& info) {
        if (!info.command.isEmpty()) {
            listPastRuns();
        }
    });
}

void ProjectPanel::findPython() {
    python_.clear();
    const PythonFiles found = findPythonFiles(session_.program().project);
    for (const QString& path : found.paths) {
        python_.push_back({.label = displayPath(path, session_.program().home()), .source = path});
    }
    listFiles();
}

void ProjectPanel::listFiles() {
    files_->setFiles(session_.inspection().result(), python_);
}

void ProjectPanel::chooseFile(const QModelIndex& index) {
    const InspectPlan::File& file = files_->fileAt(index.row());
    const InspectedUnit* unit = session_.inspection().result().findUnit(file.label);
    session_.select(unit != nullptr ? Selection::startOf(*unit)
                                    : Selection{.unit = file.label, .file = file.source});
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
    }
}

} // namespace gccai
