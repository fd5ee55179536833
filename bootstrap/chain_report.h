#pragma once

#include "core/jobs/outcome.h"
#include "core/workspace/run.h"

namespace gccai {

struct Report;

inline constexpr auto chainRunKind = "bootstrap";

/// Whether `path` is meant as a chain's folder or file, and not a run's.
bool isChainRecord(const QString& path);

/// A chain, for a list of runs. One that cannot be opened has its `problem`.
RunInfo describeChain(const QString& folder);

/// The report of a chain, whole or cut short. It builds nothing.
Outcome<Report> reportOnChain(const QString& path);

} // namespace gccai
