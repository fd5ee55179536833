#pragma once

// The first builds of a search for size. A model says what each action is likely to gain and to
// lose in each function. Actions that are unlikely to spoil each other then share a try.

#include "core/policy/model_file.h"
#include "core/tune/choices.h"

namespace gccai {

/// With the build that confirms them, they make 8.
inline constexpr int triesInOpening = 7;

/// What `TuneRequest::model` is for a search without one.
inline constexpr auto noModel = "none";

inline constexpr auto shippedRankingModel = ":/policies/size-ranking.model";

/// An empty `path` is the shipped one.
Outcome<ModelFile> readRankingModel(const QString& path);

/// Sets of the model's actions, by their places. The most promising comes first.
std::vector<std::vector<int>> planTries(const policy::Model& model, const ModelInputs& inputs);

struct Opening {
    QStringList start; ///< Actions that go with each try, until one is kept.
    QMap<FunctionId, QList<QStringList>> tries;

    void add(FunctionId function, const policy::Model& model,
             const std::vector<std::vector<int>>& sets);

    /// Takes the function's next try, less what is `chosen` already. Empty if it has none left.
    Tweaks next(FunctionId function, const Choices& chosen);
};

} // namespace gccai
