#pragma once

#include "core/bisect/bisect_job.h"
#include "core/jobs/job_lane.h"
#include "views/common/form_bindings.h"

#include <QDialog>

class QPushButton;

namespace gccai {

class Banner;
class Session;

/// Runs a bisection, and offers to follow what it finds.
class BisectDialog : public QDialog {
    Q_OBJECT

public:
    BisectDialog(Session& session, QWidget* parent);

    void showRun(const QString& directory);

signals:
    void culpritChosen(const gccai::Culprit& culprit);

private:
    [[nodiscard]] BisectRequest request() const;
    void runOrCancel();
    void showResult(const Outcome<BisectResult>& result);

    Session& session_;
    JobLane lane_;
    FormBindings<BisectRequest> bindings_;
    Banner* result_;
    QPushButton* runButton_ = nullptr;
};

} // namespace gccai
