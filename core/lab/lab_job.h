#pragma once

#include "core/lab/experiment.h"

namespace gccai {

/// Builds, measures and decides, and records a run. It publishes each `LabEvent` as it happens.
Outcome<Experiment> runLab(const LabRequest& request, JobContext& job);

/// Opens a recorded run, whole or cut short, and analyses its samples again. A note says so if that
/// does not give the verdicts that were stored.
Outcome<Experiment> loadExperiment(const QString& run);

} // namespace gccai
