#pragma once

#include "core/jobs/child_process.h"

#include <any>
#include <functional>
#include <mutex>

namespace gccai {

struct Progress {
    int done = 0;
    int total = 0; ///< 0 while it is unknown.
    QString activity;
};

/// Who hears from a job. Calls come one at a time, from the job's threads. Any may be empty.
struct JobListeners {
    std::function<void(const Progress&)> progress;
    std::function<void(const QString&)> log;
    std::function<void(const std::any&)> partial;
};

/// All that a job needs from its surroundings. Any thread of the job may call it.
class JobContext {
public:
    using Recorder = std::function<void(const QByteArray& line)>;

    explicit JobContext(std::stop_token stop = {}, JobListeners listeners = {});

    [[nodiscard]] bool stopRequested() const { return stop_.stop_requested(); }
    void report(const Progress& progress);
    void log(const QString& line);

    /// Hands a partial result to the listener. While a run is being recorded, the line from
    /// `runLine(partial)` is appended to it first, so that it survives a cancel.
    template <typename Partial>
    void publish(const Partial& partial) {
        deliver(partial, runLine(partial));
    }
    void setRecorder(Recorder recorder);

    /// For a job inside this one. It shares the stop token, progress and log, but has its own run.
    [[nodiscard]] JobContext nested();

    /// Runs a program to its end. Fails only if it cannot be started.
    Outcome<ProcessResult> run(const ProcessSpec& spec) const;
    Outcome<std::unique_ptr<ChildProcess>> startInteractive(const ProcessSpec& spec) const;

    /// Calls `work(0)` to `work(count - 1)` on up to `workers` threads (0: one for each core),
    /// starting them in order. After a cancel it starts no more.
    void forEachInParallel(std::size_t count, int workers,
                           const std::function<void(std::size_t)>& work) const;

private:
    void deliver(const std::any& partial, const QByteArray& line);

    std::stop_token stop_;
    JobListeners listeners_;
    Recorder recorder_;
    std::mutex mutex_;
};

} // namespace gccai
