#pragma once

// What is learned from a corpus names its workloads in comments, so that an evaluation can tell
// when a program is not new to it.

#include "core/corpus/corpus.h"

namespace gccai {

/// A line for each workload that was measured: a few digests of its sources, and its name.
QString trainingNotice(const Corpus& corpus);

/// A sentence, if `text` has such a line for this program; otherwise empty.
QString warningOfOverlap(const QString& text, const QString& name, const QStringList& digests);

} // namespace gccai
