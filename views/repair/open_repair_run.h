#pragma once

#include "core/jobs/job_lane.h"
#include "core/repair/repair_journal.h"

#include <QObject>

namespace gccai {

/// The run under review, live or recorded, and the one job at a time that adds to it.
class OpenRepairRun : public QObject {
    Q_OBJECT

public:
    explicit OpenRepairRun(JobRunner& jobs) : lane_(jobs) {}

    [[nodiscard]] const RepairRun& run() const { return run_; }
    [[nodiscard]] bool isRecorded() const { return isRecorded_; }
    [[nodiscard]] bool isBusy() const { return lane_.isBusy(); }

    /// A repair is being written, or a model asked.
    [[nodiscard]] bool isBusyWithCase() const { return isBusy() && isJobAboutCase_; }

    // Each of these three replaces the run, and any job.
    void clear();
    void load(const QString& directory);
    void find(const RepairRequest& request, const QString& command);

    void askModel(RepairCase repairCase, const ModelSettings& model, int maxAttempts);
    void accept(const RepairCandidate& candidate, const RepairCase& repairCase, bool commits);
    void cancel() { lane_.cancel(); }

    /// The place of the case that can be repaired again, now that its repair is undone. Nothing if
    /// that repair was another run's, whose candidates are not here.
    std::optional<int> takeUndo(const QString& recordPath);
    void takeCommit(const QString& id, const QStringList& recordPaths);

signals:
    void replaced();
    void caseAdded(int place);
    void changed();
    void filesMayHaveChanged();

    /// `problem` is empty if the job did what it was asked.
    void jobEnded(const QString& problem);

private:
    void replace(RepairRun run, bool isRecorded);
    void takeEvent(const RepairEvent& event);
    void takeCase(const Outcome<RepairCase>& outcome);

    JobLane lane_;
    RepairRun run_;
    bool isRecorded_ = false;
    bool isJobAboutCase_ = false;
};

} // namespace gccai
