#pragma once

#include "core/corpus/corpus.h"

namespace gccai {

struct CorpusRequest {
    std::vector<Program> workloads;
    QString out;

    QStringList passes;
    QStringList options;
    bool isPerFunction = false;
    Objective objective = Objective::Size;
    int runs = 30;
    QString benchmarkCommand;
    double timeLimitSeconds = 600;

    int shard = 1; ///< It takes every `shards`th workload, from this one.
    int shards = 1;
    bool usesSlurm = false;
    QStringList merged; ///< Other corpora, whose workloads are added.

    [[nodiscard]] bool usesLab() const {
        return !isPerFunction && !passes.isEmpty() && options.isEmpty();
    }
    [[nodiscard]] CorpusDesign designFor(const Compiler& compiler) const;

    /// The experiment that measures one workload whole.
    [[nodiscard]] LabRequest experimentOn(const Program& program) const;

    [[nodiscard]] Outcome<> check() const;
    [[nodiscard]] QString commandLine() const;
};

/// What is tried in each function unless others are named.
QStringList usualActions();

} // namespace gccai
