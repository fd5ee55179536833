#pragma once

// gcc-ai.corpus.v1, as JSON Lines. A `workload` record comes first, then its `unit`, `variant` and
// `function` records.

#include "core/corpus/corpus.h"

namespace gccai {

QByteArray linesOfWorkload(const CorpusWorkload& workload);

/// A failure starts with the number of the line.
Outcome<std::vector<CorpusWorkload>> readWorkloadLines(const QByteArray& lines);

/// Only what the first line says: no functions and no variants.
Outcome<CorpusWorkload> readWorkloadHeading(const QByteArray& lines);

Json designAsJson(const CorpusDesign& design);

} // namespace gccai
