#pragma once

#include "core/jobs/descriptor.h"
#include "core/jobs/outcome.h"
#include "core/jobs/process.h"

#include <memory>
#include <optional>
#include <stop_token>

namespace gccai {

/// A running program and all that it starts. However it ends, by itself, by a limit, by a cancel
/// or by this object's destruction, no process of its group is left. Get one from JobContext.
class ChildProcess {
public:
    enum class Input {
        Fixed,      ///< `ProcessSpec::input`, then the end of the file.
        Interactive ///< Whatever `send` is given.
    };

    static Outcome<std::unique_ptr<ChildProcess>> start(const ProcessSpec& spec, Input input,
                                                        std::stop_token stop);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    Outcome<> send(const QByteArray& bytes);

    /// Waits for the next line of standard output. Fails if the program ends first.
    Outcome<QByteArray> readLine();

    /// Whether `readLine` would return, or fail, without waiting longer than this.
    bool answersWithin(std::chrono::milliseconds patience);

    /// Closes the input and waits for the end. A limit that was hit is a result, not a failure.
    Outcome<ProcessResult> wait();

private:
    ChildProcess(const ProcessSpec& spec, std::stop_token stop);

    /// Collects output for a moment. False once the program has ended, or has to.
    bool keepsRunning();
    bool collectOutput(std::chrono::microseconds patience);
    [[nodiscard]] bool hasExited() const;
    void endGroup();

    QString program_;
    std::stop_token stop_;
    std::chrono::steady_clock::time_point started_;
    std::chrono::steady_clock::time_point deadline_;
    qsizetype outputLimit_;
    std::chrono::microseconds patience_;

    pid_t leader_ = 0; ///< 0 once it is reaped.
    Descriptor exit_;  ///< Readable once it ends, which makes the wall time exact.
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    std::optional<ProcessResult::Ending> limitHit_;
    ProcessResult result_;
};

} // namespace gccai
