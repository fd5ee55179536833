#include "core/jobs/job_context.h"

#include <QThread>

#include <atomic>
#include <thread>
#include <vector>

namespace gccai {

JobContext::JobContext(std::stop_token stop, JobListeners listeners)
    : stop_(std::move(stop)), listeners_(std::move(listeners)) {}

void JobContext::report(const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    if (listeners_.progress) {
        listeners_.progress(progress);
    }
}

void JobContext::log(const QString& line) {
    const std::scoped_lock lock(mutex_);
    if (listeners_.log) {
        listeners_.log(line);
    }
}

JobContext JobContext::nested() {
    return JobContext(stop_, {.progress = [this](const Progress& progress) { report(progress); },
                              .log = [this](const QString& line) { log(line); }});
}

void JobContext::setRecorder(Recorder recorder) {
    const std::scoped_lock lock(mutex_);
    recorder_ = std::move(recorder);
}

void JobContext::deliver(const std::any& partial, const QByteArray& line) {
    const std::scoped_lock lock(mutex_);
    if (recorder_) {
        recorder_(line);
    }
    if (listeners_.partial) {
        listeners_.partial(partial);
    }
}

Outcome<ProcessResult> JobContext::run(const ProcessSpec& spec) const {
    auto child = ChildProcess::start(spec, ChildProcess::Input::Fixed, stop_);
    if (!child) {
        return child.problem();
    }
    return (*child)->wait();
}

Outcome<std::unique_ptr<ChildProcess>> JobContext::startInteractive(const ProcessSpec& spec) const {
    return ChildProcess::start(spec, ChildProcess::Input::Interactive, stop_);
}

void JobContext::forEachInParallel(std::size_t count, int workers,
                                   const std::function<void(std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    const auto takeWork = [&] {
        for (std::size_t index = next++; index < count && !stopRequested(); index = next++) {
            work(index);
        }
    };
    const std::size_t wanted = workers > 0 ? workers : QThread::idealThreadCount();
    std::vector<std::jthread> helpers;
    for (std::size_t started = 1; started < std::min(wanted, count); ++started) {
        helpers.emplace_back(takeWork);
    }
    takeWork();
}

} // namespace gccai
