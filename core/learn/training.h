#pragma once

#include "core/corpus/corpus.h"
#include "core/policy/model_file.h"

namespace gccai {

struct TrainingRequest {
    QString corpus;
    policy::Model::Use use = policy::Model::Use::Rank;
    QString modelOut;
    QString policyOut; ///< For a model that decides: a policy that pins it.
    quint32 seed = 1;

    [[nodiscard]] Outcome<> check() const;
    [[nodiscard]] QString commandLine() const;
};

struct Training {
    ModelFile file;
    QString policy;
    int functions = 0; ///< Distinct ones.
    int workloads = 0;
    double largestDisagreement = 0; ///< With XGBoost's own predictions.

    [[nodiscard]] QString describe() const;
};

/// It writes nothing.
Outcome<Training> train(const Corpus& corpus, const TrainingRequest& request, JobContext& job);

/// Writes the model, and its policy if the request names one.
Outcome<Training> trainAndSave(const Corpus& corpus, const TrainingRequest& request,
                               JobContext& job);

} // namespace gccai
