#pragma once

#include "core/jobs/job_lane.h"
#include "core/workspace/run.h"

#include <QDialog>

class QPlainTextEdit;

namespace gccai {

namespace pack {
struct RepeatPlan;
}

class Banner;
class Session;

/// Shows exactly what repeating a run would do, does it when asked to, and compares the outcome.
/// Closing it cancels the job, and deletes it.
class RepeatDialog : public QDialog {
    Q_OBJECT

public:
    RepeatDialog(Session& session, const QString& run, QWidget* parent);

signals:
    void runRequested(const gccai::RunInfo& run);

private:
    void offer(const pack::RepeatPlan& plan);
    void repeat(const pack::RepeatPlan& plan);

    JobLane lane_;
    QPlainTextEdit* plan_;
    Banner* outcome_;
    QPushButton* repeatButton_ = nullptr;
};

} // namespace gccai
