#include "core/jobs/job_runner.h"

namespace gccai {

JobRunner::~JobRunner() {
    for (auto& [id, worker] : workers_) {
        worker.request_stop();
    }
    workers_.clear();
}

JobId JobRunner::start(Job job) {
    const JobId id = ++lastId_;
    const auto shared = std::make_shared<const Job>(std::move(job));
    workers_.emplace(
        id, [this, id, shared](const std::stop_token& stop) { execute(id, shared, stop); });
    emit started(id, shared->info);
    return id;
}

void JobRunner::cancel(JobId id) {
    if (const auto found = workers_.find(id); found != workers_.end()) {
        found->second.request_stop();
    }
}

void JobRunner::execute(JobId id, const std::shared_ptr<const Job>& job,
                        const std::stop_token& stop) {
    JobListeners listeners;
    listeners.progress = [this, id](const Progress& progress) {
        post([this, id, progress] { emit progressed(id, progress); });
    };
    listeners.log = [this, id](const QString& line) {
        post([this, id, line] { emit logged(id, line); });
    };
    listeners.partial = [this, job](const std::any& partial) {
        post([job, partial] { job->onPartial(partial); });
    };

    std::optional<Problem> problem = cancellation();
    if (gate_.enter(job->info.machineUse, stop)) {
        JobContext context(stop, listeners);
        problem = job->work(context);
        gate_.leave();
    }
    post([this, id, job, problem] {
        workers_.erase(id);
        job->onFinished(problem);
        emit finished(id, job->info, problem);
    });
}

void JobRunner::post(std::function<void()> call) {
    QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection);
}

} // namespace gccai
