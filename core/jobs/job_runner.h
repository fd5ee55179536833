#pragma once

#include "core/jobs/job_context.h"
#include "core/jobs/machine_gate.h"

#include <QObject>

#include <map>
#include <optional>
#include <thread>

namespace gccai {

using JobId = int;

struct JobInfo {
    QString title;   ///< Empty for small work that the user need not see in the list of jobs.
    QString command; ///< The command line that does the same, if there is one.
    MachineUse machineUse = MachineUse::Shared;
};

/// Runs jobs on worker threads, and reports on them in the thread that owns it.
/// Start jobs through a JobLane. Destroying the runner cancels its jobs and waits for them.
class JobRunner : public QObject {
    Q_OBJECT

public:
    struct Job {
        JobInfo info;
        std::function<std::optional<Problem>(JobContext&)> work;       ///< On the worker.
        std::function<void(const std::any&)> onPartial;                ///< On our thread.
        std::function<void(const std::optional<Problem>&)> onFinished; ///< On our thread.
    };

    JobRunner() = default;
    ~JobRunner() override;

    JobId start(Job job);
    void cancel(JobId id);
    [[nodiscard]] bool isIdle() const { return workers_.empty(); }

signals:
    void started(gccai::JobId id, const gccai::JobInfo& info);
    void progressed(gccai::JobId id, const gccai::Progress& progress);
    void logged(gccai::JobId id, const QString& line);
    void finished(gccai::JobId id, const gccai::JobInfo& info,
                  const std::optional<gccai::Problem>& problem);

private:
    void execute(JobId id, const std::shared_ptr<const Job>& job, const std::stop_token& stop);
    void post(std::function<void()> call);

    MachineGate gate_;
    std::map<JobId, std::jthread> workers_;
    JobId lastId_ = 0;
};

} // namespace gccai
