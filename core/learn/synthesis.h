#pragma once

#include "core/learn/split_search.h"

namespace gccai {

struct SynthesisRequest {
    QString corpus;
    QString policyOut;
    QString report;
    int folds = 5;
    double marginPoints = 5; ///< Of accuracy, over always giving the commoner answer.
    int leastSupport = 5;    ///< On each side: functions, or whole programs.
    int mostConditions = 3;
    quint32 seed = 1;

    [[nodiscard]] Outcome<> check() const;
    [[nodiscard]] QString commandLine() const;
};

/// The best rule that was found for one action. Percentages are of what the folds held out.
struct RuleFinding {
    QString action;
    Split split;
    QString conditions; ///< The split, as a rule spells it.
    double supportInside = 0;
    double supportOutside = 0;
    double accuracyPercent = 0;
    double majorityPercent = 0;
    double chance = 1;      ///< Of doing as well against the majority by luck.
    double gainPercent = 0; ///< Of a workload's cost, on average.
    QString refusal;        ///< Why no rule is written; empty if one is.
};

struct Synthesis {
    SynthesisRequest request;
    int observations = 0;
    int workloads = 0;
    int folds = 0;
    bool isOfUnits = false;
    std::vector<RuleFinding> findings; ///< The rules first, by gain.
    QString policy;                    ///< Empty if every action was refused.
};

/// It writes nothing.
Outcome<Synthesis> synthesize(const Corpus& corpus, const SynthesisRequest& request,
                              JobContext& job);

/// Reads the corpus, and writes the report and, if there is one, the policy.
Outcome<Synthesis> runSynthesis(const SynthesisRequest& request, JobContext& job);

} // namespace gccai
