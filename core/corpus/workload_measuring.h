#pragma once

#include "core/corpus/corpus_request.h"

namespace gccai {

/// Hears of each action, as its build starts. From any thread.
using ActionListener = std::function<void(const QString& action)>;

/// All of one workload is measured here, so no comparison spans two machines. One that fails has
/// its `problem`; the outcome itself fails only on a cancel.
Outcome<CorpusWorkload> measureWorkload(const Program& program, const CorpusRequest& request,
                                        const CorpusDesign& design, JobContext& job,
                                        const ActionListener& onAction);

/// Whether it was measured, and from the sources that the program has now.
bool isUpToDate(const CorpusWorkload& heading, const Program& program);

} // namespace gccai
