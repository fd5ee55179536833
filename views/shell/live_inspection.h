#pragma once

#include "core/files/file_watcher.h"
#include "core/inspect/inspect_job.h"
#include "core/jobs/job_lane.h"

namespace gccai {

/// The open project's functions and diagnostics, kept up to date as its files change.
/// While it recompiles, each unit keeps its old result until the new one comes.
class LiveInspection : public QObject {
    Q_OBJECT

public:
    explicit LiveInspection(JobRunner& jobs);

    void clear();
    void inspect(const Program& program, bool useCache = true);

    /// Shows a recorded run instead, and stops following the files.
    void showRun(const QString& directory);

    [[nodiscard]] const Inspection& result() const { return result_; }
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] bool isRunning() const { return lane_.isBusy(); }
    [[nodiscard]] bool showsPastRun() const { return showsPastRun_; }

signals:
    /// Results that come close together are told as one change.
    void changed();

    /// A file changed on disk, and recompiling has begun.
    void sourcesChanged();

private:
    void takePartial(const std::any& partial);
    void finish(Outcome<Inspection> outcome);
    void announce();

    JobLane lane_;
    FileWatcher watcher_;
    QTimer announcement_;
    Program program_;
    Workspace workspace_;
    Inspection result_;
    std::optional<Problem> problem_;
    bool showsPastRun_ = false;
};

} // namespace gccai
