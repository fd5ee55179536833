#pragma once

#include "core/jobs/job_runner.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QVBoxLayout;

namespace gccai {

/// Each running job with its progress and Cancel, over the log of all jobs.
class JobsPanel : public QWidget {
    Q_OBJECT

public:
    explicit JobsPanel(JobRunner& jobs);

    void cancelAll();
    [[nodiscard]] QSize sizeHint() const override { return {200, 160}; }

private:
    struct Row {
        QWidget* widget;
        QProgressBar* bar;
        QLabel* activity;
    };

    void add(JobId id, const JobInfo& info);
    void showProgress(JobId id, const Progress& progress);
    void remove(JobId id, const JobInfo& info, const std::optional<Problem>& problem);

    JobRunner& jobs_;
    QVBoxLayout* column_;
    QPlainTextEdit* log_;
    std::map<JobId, Row> rows_;
};

} // namespace gccai
