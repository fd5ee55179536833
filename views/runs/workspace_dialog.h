#pragma once

#include "core/jobs/job_lane.h"
#include "core/workspace/workspace.h"

#include <QDialog>

class QTreeWidget;

namespace gccai {

class Banner;
class Session;

/// The size of the project's workspace by part, and pruning. It is deleted when it is closed.
class WorkspaceDialog : public QDialog {
    Q_OBJECT

public:
    WorkspaceDialog(Session& session, QWidget* parent);

private:
    void measure(bool prunes);

    Workspace workspace_;
    JobLane lane_;
    QTreeWidget* parts_;
    Banner* outcome_;
    QPushButton* pruneButton_ = nullptr;
};

} // namespace gccai
