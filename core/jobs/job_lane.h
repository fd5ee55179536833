#pragma once

#include "core/jobs/job_runner.h"

#include <type_traits>

namespace gccai {

/// A series of requests of which only the newest matters. Starting a job cancels the one before,
/// and nothing more is heard from that one, nor from any job once the lane is gone.
class JobLane {
public:
    explicit JobLane(JobRunner& runner) : runner_(runner) {}
    JobLane(const JobLane&) = delete;
    JobLane& operator=(const JobLane&) = delete;
    ~JobLane() { abandon(); }

    /// `work(JobContext&)` runs on a worker and returns an Outcome; it must own all that it uses.
    /// `onResult(outcome)` and `onPartial` run on this thread.
    template <typename Work, typename OnResult>
    void start(JobInfo info, Work work, OnResult onResult,
               std::function<void(const std::any&)> onPartial = {}) {
        using Result = std::invoke_result_t<Work, JobContext&>;
        abandon();
        current_ = std::make_shared<JobId>();
        const std::weak_ptr<JobId> wanted = current_;
        const auto result = std::make_shared<Result>(cancellation());

        JobRunner::Job job{.info = std::move(info)};
        job.work = [work = std::move(work), result](JobContext& context) {
            *result = work(context);
            return *result ? std::nullopt : std::optional(result->problem());
        };
        job.onPartial = [wanted, onPartial = std::move(onPartial)](const std::any& partial) {
            if (onPartial && !wanted.expired()) {
                onPartial(partial);
            }
        };
        job.onFinished = [this, wanted, result, onResult](const std::optional<Problem>&) {
            if (!wanted.expired()) {
                current_.reset();
                onResult(std::move(*result));
            }
        };
        *current_ = runner_.start(std::move(job));
    }

    [[nodiscard]] bool isBusy() const { return current_ != nullptr; }
    [[nodiscard]] bool isRunning(JobId id) const { return current_ && *current_ == id; }

    /// Cancels the current job, whose `onResult` still hears of it.
    void cancel() {
        if (current_) {
            runner_.cancel(*current_);
        }
    }

    /// Cancels the current job and drops its result.
    void abandon() {
        cancel();
        current_.reset();
    }

private:
    JobRunner& runner_;
    std::shared_ptr<JobId> current_;
};

} // namespace gccai
