#pragma once

#include "core/corpus/corpus_request.h"

namespace gccai {

struct CorpusResult {
    Corpus corpus;       ///< All that the folder holds now.
    int resumed = 0;     ///< Workloads that were up to date, and so were not measured again.
    QStringList missing; ///< Paths of those that Slurm left without a record.
};

/// Measures each workload that is not up to date, and keeps it at once, so a cancel loses little.
Outcome<CorpusResult> runCorpus(const CorpusRequest& request, JobContext& job);

} // namespace gccai
