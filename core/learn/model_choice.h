#pragma once

// What a model makes of one function, in words and tables.

#include "core/corpus/corpus.h"
#include "core/policy/model_file.h"

namespace gccai {

struct Reason {
    QString input;
    int value = 0;
    double contribution = 0; ///< To the predicted gain.
};

/// Gains are in percent of the function's size.
struct ActionChoice {
    QString action;
    double predictedGain = 0;
    std::optional<double> measuredGain;
    int tryNumber = 0; ///< From 1; 0 if it is not chosen. A model that decides has one try.
    std::vector<Reason> reasons; ///< The few inputs that moved the prediction most.
};

/// Each of the model's actions, those that it chooses first.
std::vector<ActionChoice> choicesFor(const CorpusFunction& function, const CorpusWorkload& workload,
                                     const policy::Model& model);

/// A heading, then a row for each.
QList<QStringList> choiceTable(const std::vector<ActionChoice>& choices,
                               const policy::Model& model);

/// What the model does with the function, as a sentence.
QString describeChoices(const std::vector<ActionChoice>& choices, const policy::Model& model);

} // namespace gccai
