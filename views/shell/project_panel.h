#pragma once

#include "core/inspect/inspection.h"
#include "core/jobs/job_lane.h"

#include <QTabWidget>

class QMenu;
class QTreeView;
class QTreeWidget;

namespace gccai {

class FileListModel;
class Session;

/// The project's files, and its past runs.
class ProjectPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Session& session);

    [[nodiscard]] QSize sizeHint() const override { return {200, 440}; }

    /// Adds an entry to the menu of the runs, and returns it for other menus. It acts on the run
    /// that is current in the list; if there is none, it shows the list.
    QAction* addRunAction(const QString& text, const std::function<void(const RunInfo&)>& act);

signals:
    void runChosen(const gccai::RunInfo& run);

private:
    void startProject();
    void listFiles();
    void chooseFile(const QModelIndex& index);
    void followSelection();
    void listPastRuns();
    void showRuns(std::vector<RunInfo> runs);
    void setUpRunMenu();
    void showRunMenu();

    Session& session_;
    JobLane runsLane_;
    FileListModel* files_;
    QTreeView* fileList_;
    QTreeWidget* runList_;
    QMenu* runMenu_;
    std::vector<InspectPlan::File> python_;
    Inspection packed_; ///< Only a plan: the sources that came in a pack, while none is compiled.
    std::vector<RunInfo> runs_;
    std::optional<RunInfo> currentRun_;
};

} // namespace gccai
