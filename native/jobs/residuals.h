#pragma once

// Specialising a function, and judging what that wins.

#include "core/lab/experiment.h"
#include "native/jobs/native_build.h"

namespace gccai {

/// In place of positions: whichever arguments a call gives as constants.
inline constexpr auto allArguments = "all";

struct ResidualRequest {
    NativeRequest native;
    QString staticArguments = allArguments; ///< Or positions from 1, such as "1,3".
    int number = 1;                         ///< Each set of values gets a residual of its own.
    QString workload;                       ///< For timing, with `{binary}`; empty to just run it.

    [[nodiscard]] QString commandLine(QStringList options = {}) const;
    bool operator==(const ResidualRequest&) const = default;
};

/// The program again, with the function that `original` shows specialised; it shows the residual.
/// It fails, with selfcc's reason, if there is none.
Outcome<NativeBuild> buildResidual(const ResidualRequest& request, const NativeBuild& original,
                                   JobContext& job);

/// How many residuals of that function the build has.
int countResiduals(const NativeBuild& build, const QString& function);

/// Empty if it can be timed.
QString whyNotTimed(const NativeBuild& build);

/// The Lab's comparison, with the original as the control. It publishes each `LabEvent`.
Outcome<Experiment> timeResidual(const ResidualRequest& request, const NativeBuild& original,
                                 const NativeBuild& residual, JobContext& job);

/// For example "The residual program is 5.9 times as fast [5.7, 6.6]."
QString describeGain(const Experiment& experiment);

} // namespace gccai
