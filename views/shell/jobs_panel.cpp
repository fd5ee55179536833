#include "views/shell/jobs_panel.h"

#include "views/common/widget_kit.h"

#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScrollBar>

namespace gccai {

JobsPanel::JobsPanel(JobRunner& jobs)
    : jobs_(jobs), column_(tightColumn(this)), log_(new QPlainTextEdit) {
    log_->setReadOnly(true);
    log_->setMaximumBlockCount(2000);
    log_->setFrameShape(QFrame::NoFrame);
    log_->setAccessibleName("Job log");
    log_->setPlaceholderText("No job has run yet.");
    column_->addWidget(log_);
    // A job's row takes height from the log, which would then stop following its end.
    QScrollBar* bar = log_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this,
            [bar, oldEnd = 0](int /*start*/, int end) mutable {
                if (bar->value() >= std::exchange(oldEnd, end)) {
                    bar->setValue(end);
                }
            });

    connect(&jobs, &JobRunner::started, this, &JobsPanel::add);
    connect(&jobs, &JobRunner::progressed, this, &JobsPanel::showProgress);
    connect(&jobs, &JobRunner::finished, this, &JobsPanel::remove);
    connect(&jobs, &JobRunner::logged, this,
            [this](JobId /*id*/, const QString& line) { log_->appendPlainText(line); });
}

void JobsPanel::cancelAll() {
    for (const auto& [id, row] : rows_) {
        jobs_.cancel(id);
    }
}

void JobsPanel::add(JobId id, const JobInfo& info) {
    if (info.title.isEmpty()) {
        return;
    }
    const Row row{
        .widget = new QWidget, .bar = new QProgressBar, .activity = plainLabel(info.title)};
    row.bar->setAccessibleName(info.title);
    row.bar->setRange(0, 0);
    row.bar->setFormat("%v of %m");
    row.widget->setToolTip(plainToolTip(info.title + '\n' + info.command));
    QAction* cancel = makeAction(row.widget, "Cancel", [this, id] { jobs_.cancel(id); });
    QVBoxLayout* lines = tightColumn(row.widget);
    lines->addLayout(controlRow({row.activity}, row.activity));
    lines->addLayout(controlRow({row.bar, buttonFor(cancel)}, row.bar));
    column_->insertWidget(column_->count() - 1, row.widget);
    rows_.emplace(id, row);
}

void JobsPanel::showProgress(JobId id, const Progress& progress) {
    if (const auto found = rows_.find(id); found != rows_.end()) {
        found->second.bar->setRange(0, progress.total);
        found->second.bar->setValue(progress.done);
        found->second.activity->setText(progress.activity);
    }
}

void JobsPanel::remove(JobId id, const JobInfo& info, const std::optional<Problem>& problem) {
    if (const auto row = rows_.extract(id)) {
        delete row.mapped().widget;
        log_->appendPlainText(info.title + ": " + (problem ? problem->message : "done."));
    }
}

} // namespace gccai
