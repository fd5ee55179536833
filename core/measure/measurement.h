#pragma once

#include "core/jobs/job_context.h"

#include <QHash>

namespace gccai {

struct Measurement {
    ProcessResult process;
    QMap<QString, qint64> counters;
    std::optional<double> joules;
    QHash<QString, qint64> instructionsBySymbol; ///< Only from Cachegrind.
};

enum class InstructionCounter { Hardware, Valgrind };

/// The better of the two that this machine has. The failure says what to install.
Outcome<InstructionCounter> findInstructionCounter(JobContext& job);

/// Runs the program once, with whatever counters the machine offers.
Outcome<Measurement> measure(const ProcessSpec& spec, JobContext& job);

/// Runs it under Cachegrind, which counts "instructions", its children's too.
Outcome<Measurement> measureUnderValgrind(ProcessSpec spec, JobContext& job);

} // namespace gccai
