#pragma once

#include "core/jobs/job_context.h"

namespace gccai {

/// A bubblewrap sandbox for code that a model wrote. It has no network, none of our environment,
/// and no files but the system's and those that are listed here. Memory, file sizes and processes
/// are limited.
struct Confinement {
    QStringList readable;
    QMap<QString, QString> writable; ///< What is shown at each path.
    bool limitsMemory = true;        ///< Sanitizers reserve terabytes of addresses.
    bool isMeasured = false;         ///< Only then does the program's CPU time reach its parent.

    [[nodiscard]] ProcessSpec wrap(const ProcessSpec& spec) const;
};

/// Fails, naming the cause, if bubblewrap is missing or the system forbids it.
Outcome<> checkConfinement(JobContext& job);

} // namespace gccai
