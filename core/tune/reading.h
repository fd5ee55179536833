#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace gccai {

/// What was measured of one build as a whole.
struct Totals {
    qint64 textBytes = 0;
    qint64 loadedBytes = 0;
    std::optional<qint64> instructions;
    std::optional<double> cpuSeconds;

    /// What the search lowers. Instructions are counted only when they are that.
    [[nodiscard]] qint64 cost() const { return instructions.value_or(textBytes); }
};

struct FunctionReading {
    qint64 cost = 0;
    qint64 bytes = 0; ///< 0 if it has no code of its own.
    quint32 fingerprint = 0;
};

struct Reading {
    Totals totals;
    std::vector<FunctionReading> functions; ///< By `FunctionId`.

    /// What went wrong, if the program did not build or did not behave. Then nothing else is known.
    QString fault;
    bool isFromCache = false;
};

} // namespace gccai
