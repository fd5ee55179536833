#pragma once

// A corpus in words and tables, the same for the window and the command line.

#include "core/corpus/corpus_job.h"

namespace gccai {

/// A heading, then a row for each workload.
QList<QStringList> workloadTable(const Corpus& corpus);

/// Its size and design, as a sentence.
QString describeCorpus(const Corpus& corpus);

/// A paragraph for each workload or variant that failed.
QStringList troublesOf(const Corpus& corpus);

QString describeMissing(const CorpusResult& result);
Json corpusAsJson(const CorpusResult& result);

} // namespace gccai
