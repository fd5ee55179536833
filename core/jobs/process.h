#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <chrono>
#include <optional>

namespace gccai {

/// A program and its arguments. No shell ever sees them.
struct ProcessSpec {
    QString program; ///< Looked up on PATH unless it holds a slash.
    QStringList arguments;
    QString directory;                  ///< Empty: our own.
    QMap<QString, QString> environment; ///< Set on top of our own.
    QByteArray input;
    std::chrono::milliseconds timeLimit = std::chrono::hours(1);
    qsizetype outputLimit = qsizetype{256} * 1024 * 1024; ///< Both streams together, in bytes.
};

inline double inSeconds(std::chrono::duration<double> time) {
    return time.count();
}

/// A limit that the user gave. One too long for the clock to hold is as good as none.
inline std::chrono::milliseconds timeLimitOf(double seconds) {
    constexpr double year = 365.0 * 86'400;
    return std::chrono::milliseconds(qRound64(1000 * qBound(0.0, seconds, year)));
}

struct ProcessResult {
    enum class Ending { Exited, Signalled, TimedOut, TooMuchOutput };

    Ending ending = Ending::Exited;
    int code = 0; ///< The exit status, or the signal's number.
    QByteArray output;
    QByteArray errors;
    std::chrono::microseconds cpuTime{}; ///< Of this child and of the children it waited for.
    std::chrono::microseconds wallTime{};
    std::optional<qint64> peakMemoryBytes; ///< Only from `runMeasuringMemory`.

    [[nodiscard]] bool succeeded() const { return ending == Ending::Exited && code == 0; }
    [[nodiscard]] bool hitLimit() const {
        return ending == Ending::TimedOut || ending == Ending::TooMuchOutput;
    }

    /// Completes "The program ...", for example "exited with status 1".
    [[nodiscard]] QString describeEnding() const;
};

} // namespace gccai
