#pragma once

#include "core/lab/experiment.h"

namespace gccai {

/// Times two executables that another compiler has built, as the Lab times its own variants. The
/// request's one candidate gives the second its name. Nothing is promoted, and no run is recorded.
Outcome<Experiment> compareReadyPrograms(const LabRequest& request, const QByteArray& control,
                                         const QByteArray& candidate, JobContext& job);

} // namespace gccai
