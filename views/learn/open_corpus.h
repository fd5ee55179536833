#pragma once

#include "core/learn/observations.h"

#include <memory>

namespace gccai {

/// A corpus with its observations, which point into it. Views and jobs share it.
struct OpenCorpus {
    explicit OpenCorpus(Corpus loaded)
        : corpus(std::move(loaded)), observations(observationsOf(corpus, 1, 1)) {}
    OpenCorpus(const OpenCorpus&) = delete;
    OpenCorpus& operator=(const OpenCorpus&) = delete;
    ~OpenCorpus() = default;

    Corpus corpus;
    Observations observations;
};

using SharedCorpus = std::shared_ptr<const OpenCorpus>;

} // namespace gccai
