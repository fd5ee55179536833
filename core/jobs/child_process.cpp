#include "core/jobs/child_process.h"

#include "core/jobs/orphan_guard.h"
#include "core/jobs/spawn.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <thread>

namespace gccai {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::microseconds shortestPatience = 50us;
constexpr std::chrono::microseconds longestPatience = 20ms;
constexpr auto gracePeriod = 1s; // Between asking a group to end and killing it.

struct Channel {
    Descriptor ours;
    Descriptor theirs;
};

Channel outputChannel() {
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return {};
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// A socket, because writing to a closed one can be an error instead of a signal.
Channel interactiveChannel() {
    std::array<int, 2> ends{-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return {};
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// A file in memory, so that input of any size never waits for the program to read it.
Channel fixedInputChannel(const QByteArray& bytes) {
    Descriptor memory(memfd_create("input", MFD_CLOEXEC));
    QFile file;
    const bool filled = file.open(memory.number(), QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                        file.write(bytes) == bytes.size() && file.seek(0);
    return {.theirs = filled ? std::move(memory) : Descriptor()};
}

void readAvailable(Descriptor& source, QByteArray& into) {
    std::array<char, 65536> buffer;
    const ssize_t count = read(source.number(), buffer.data(), buffer.size());
    if (count > 0) {
        into.append(buffer.data(), count);
    } else if (count == 0 || errno != EINTR) {
        source = Descriptor();
    }
}

std::chrono::microseconds toDuration(const timeval& time) {
    return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

} // namespace

ChildProcess::ChildProcess(const ProcessSpec& spec, std::stop_token stop)
    : program_(spec.program), stop_(std::move(stop)), deadline_(Clock::now() + spec.timeLimit),
      outputLimit_(spec.outputLimit), patience_(shortestPatience) {}

ChildProcess::~ChildProcess() {
    endGroup();
}

Outcome<std::unique_ptr<ChildProcess>> ChildProcess::start(const ProcessSpec& spec, Input input,
                                                           std::stop_token stop) {
    if (stop.stop_requested()) {
        return cancellation();
    }
    Channel in = input == Input::Fixed ? fixedInputChannel(spec.input) : interactiveChannel();
    Channel out = outputChannel();
    Channel err = outputChannel();
    if (!in.theirs.isOpen() || !out.theirs.isOpen() || !err.theirs.isOpen()) {
        return failure(QString("Cannot connect to %1: %2.").arg(spec.program, qt_error_string()));
    }
    const Clock::time_point started = Clock::now();
    const Outcome<pid_t> leader =
        spawnProcessGroup(spec, {in.theirs.number(), out.theirs.number(), err.theirs.number()});
    if (!leader) {
        return leader.problem();
    }
    std::unique_ptr<ChildProcess> child(new ChildProcess(spec, std::move(stop)));
    guardGroup(*leader);
    child->leader_ = *leader;
    child->started_ = started;
    child->exit_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, *leader, 0)));
    child->input_ = std::move(in.ours);
    child->output_ = std::move(out.ours);
    child->errors_ = std::move(err.ours);
    return {std::move(child)};
}

Outcome<> ChildProcess::send(const QByteArray& bytes) {
    QByteArrayView rest = bytes;
    while (!rest.isEmpty()) {
        const ssize_t sent =
            ::send(input_.number(), rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) {
            rest = rest.sliced(sent);
        } else if (errno != EAGAIN || !keepsRunning()) {
            return stop_.stop_requested() ? cancellation()
                                          : failure(program_ + " no longer reads its input.");
        }
    }
    return Done{};
}

Outcome<QByteArray> ChildProcess::readLine() {
    while (!result_.output.contains('\n') && keepsRunning()) {
    }
    if (!result_.output.contains('\n')) {
        endGroup();
    }
    if (stop_.stop_requested()) {
        return cancellation();
    }
    const qsizetype end = result_.output.indexOf('\n');
    if (end < 0) {
        return failure(QString("%1 %2.").arg(program_, result_.describeEnding()));
    }
    QByteArray line = result_.output.left(end);
    result_.output.remove(0, end + 1);
    return line;
}

bool ChildProcess::answersWithin(std::chrono::milliseconds patience) {
    const Clock::time_point end = Clock::now() + patience;
    while (!result_.output.contains('\n') && keepsRunning()) {
        if (Clock::now() > end) {
            return false;
        }
    }
    return true;
}

Outcome<ProcessResult> ChildProcess::wait() {
    input_ = Descriptor();
    while (keepsRunning()) {
    }
    endGroup();
    if (stop_.stop_requested()) {
        return cancellation();
    }
    return result_;
}

bool ChildProcess::keepsRunning() {
    if (hasExited() || stop_.stop_requested() || limitHit_) {
        return false;
    }
    // An exit follows soon after the streams close, so look again quickly after any activity.
    const bool active = collectOutput(patience_);
    patience_ = active ? shortestPatience : std::min(patience_ * 2, longestPatience);
    if (Clock::now() > deadline_) {
        limitHit_ = ProcessResult::Ending::TimedOut;
    }
    return true;
}

bool ChildProcess::collectOutput(std::chrono::microseconds patience) {
    std::array<pollfd, 3> streams{{{output_.number(), POLLIN, 0},
                                   {errors_.number(), POLLIN, 0},
                                   {patience > 0us ? exit_.number() : -1, POLLIN, 0}}};
    const timespec timeout{.tv_sec = 0, .tv_nsec = std::chrono::nanoseconds(patience).count()};
    if (ppoll(streams.data(), streams.size(), &timeout, nullptr) <= 0) {
        return false;
    }
    if (streams[0].revents != 0) {
        readAvailable(output_, result_.output);
    }
    if (streams[1].revents != 0) {
        readAvailable(errors_, result_.errors);
    }
    if (result_.output.size() + result_.errors.size() > outputLimit_) {
        limitHit_ = ProcessResult::Ending::TooMuchOutput;
    }
    return true;
}

bool ChildProcess::hasExited() const {
    // Leaving it unreaped keeps its number, which is also the group's, from being reused.
    siginfo_t info{};
    return leader_ == 0 || waitid(P_PID, leader_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

void ChildProcess::endGroup() {
    if (leader_ == 0) {
        return;
    }
    result_.wallTime =
        std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - started_);
    if (!hasExited()) {
        kill(-leader_, SIGTERM); // GCC removes its temporary files on this signal.
        const Clock::time_point lastChance = Clock::now() + gracePeriod;
        while (!hasExited() && Clock::now() < lastChance) {
            std::this_thread::sleep_for(1ms);
        }
    }
    kill(-leader_, SIGKILL);
    releaseGroup(leader_);
    while (!limitHit_ && collectOutput(0us)) {
    }

    int status = 0;
    rusage usage{};
    while (wait4(leader_, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    leader_ = 0;
    using Ending = ProcessResult::Ending;
    result_.ending = limitHit_.value_or(WIFSIGNALED(status) ? Ending::Signalled : Ending::Exited);
    result_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    result_.cpuTime = toDuration(usage.ru_utime) + toDuration(usage.ru_stime);
}

} // namespace gccai
