#pragma once

#include "core/corpus/corpus.h"

namespace gccai {

/// A corpus's folder. Each workload is a file of its own in `workloads/`, written in one step, so
/// that many processes can add to it at once. `corpus.jsonl` joins them.
class CorpusStore {
public:
    explicit CorpusStore(QString folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] QString joinedFile() const { return folder_ + "/corpus.jsonl"; }

    /// As when that one file was copied here from elsewhere.
    [[nodiscard]] bool hasOnlyJoinedFile() const;

    /// Without their functions and variants, in the order of their ids. Fails if their designs
    /// differ.
    [[nodiscard]] Outcome<std::vector<CorpusWorkload>> headings() const;

    Outcome<> keep(const CorpusWorkload& workload) const;

    /// Adds the workloads of other corpora, unless any has another design. Of two measurements of a
    /// workload it keeps the same one, whichever comes first.
    Outcome<> merge(const QStringList& corpora, JobContext& job) const;

    /// Writes `corpus.jsonl`.
    Outcome<> join() const;

private:
    QString folder_;
};

/// `path` is a corpus's folder, or its `corpus.jsonl`.
Outcome<Corpus> loadCorpus(const QString& path, JobContext& job);

/// The refusal to put the two together, if their designs differ.
Outcome<> checkSameDesign(const CorpusDesign& design, const QString& name,
                          const CorpusDesign& other, const QString& otherName);

} // namespace gccai
