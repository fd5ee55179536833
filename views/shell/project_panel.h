#pragma once

#include "core/inspect/inspection.h"
#include "core/jobs/job_lane.h"

#include <QTabWidget>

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

signals:
    void runChosen(const gccai::RunInfo& run);

private:
    void findPython();
    void listFiles();
    void chooseFile(const QModelIndex& index);
    void followSelection();
    void listPastRuns();
    void showRuns(std::vector<RunInfo> runs);

    Session& session_;
    JobLane runsLane_;
    FileListModel* files_;
    QTreeView* fileList_;
    QTreeWidget* runList_;
    std::vector<InspectPlan::File> python_;
    std::vector<RunInfo> runs_;
};

} // namespace gccai
