#include "core/learn/model_choice.h"

#include "core/files/wording.h"
#include "core/tune/opening.h"

namespace gccai {
namespace {

constexpr std::size_t mostReasons = 4;

std::vector<Reason> reasonsFor(const policy::Forest& forest, const ModelInputs& inputs) {
    const policy::Contributions contributions = forest.explain(inputs);
    std::vector<Reason> reasons;
    for (std::size_t input = 0; input < inputCount; ++input) {
        if (std::abs(contributions[input]) >= 0.005) { // Less would show as 0.00.
            reasons.push_back(
                {QString::fromStdString(inputName(input)), inputs[input], contributions[input]});
        }
    }
    std::ranges::stable_sort(reasons, std::greater(),
                             [](const Reason& reason) { return std::abs(reason.contribution); });
    reasons.resize(std::min(reasons.size(), mostReasons));
    return reasons;
}

} // namespace

std::vector<ActionChoice> choicesFor(const CorpusFunction& function, const CorpusWorkload& workload,
                                     const policy::Model& model) {
    std::vector<ActionChoice> choices;
    for (const policy::ModelAction& action : model.actions) {
        ActionChoice choice{.action = optionsOf(action),
                            .predictedGain = action.gain.predict(function.inputs),
                            .reasons = reasonsFor(action.gain, function.inputs)};
        const qsizetype measured = workload.design.actions.indexOf(choice.action);
        if (measured >= 0 && workload.outcomeOf(choice.action) != nullptr) {
            choice.measuredGain = 100 * static_cast<double>(function.gains[measured]) /
                                  static_cast<double>(function.cost);
        }
        choices.push_back(choice);
    }
    const std::vector<std::vector<int>> tries =
        model.use == policy::Model::Use::Rank
            ? planTries(model, function.inputs)
            : std::vector<std::vector<int>>{model.decide(function.inputs)};
    for (int number = 1; number <= std::ssize(tries); ++number) {
        for (const int action : tries[number - 1]) {
            choices[action].tryNumber = number;
        }
    }
    std::ranges::stable_sort(choices, {}, [](const ActionChoice& choice) {
        return std::tuple(choice.tryNumber == 0, choice.tryNumber, -choice.predictedGain);
    });
    return choices;
}

QList<QStringList> choiceTable(const std::vector<ActionChoice>& choices,
                               const policy::Model& model) {
    const bool ranks = model.use == policy::Model::Use::Rank;
    QList<QStringList> rows{
        {"Action", ranks ? "Try" : "Chosen", "Predicted", "Measured", "Inputs that led there"}};
    for (const ActionChoice& choice : choices) {
        QStringList reasons;
        for (const Reason& reason : choice.reasons) {
            reasons.append(reason.input +
                           QString::asprintf("=%d (%+.2f)", reason.value, reason.contribution));
        }
        const QString chosen = ranks ? QString::number(choice.tryNumber) : "yes";
        rows.append({choice.action, choice.tryNumber > 0 ? chosen : "",
                     QString::asprintf("%+.2f%%", choice.predictedGain),
                     choice.measuredGain ? QString::asprintf("%+.2f%%", *choice.measuredGain) : "",
                     reasons.join(", ")});
    }
    return rows;
}

QString describeChoices(const std::vector<ActionChoice>& choices, const policy::Model& model) {
    const qsizetype chosen =
        std::ssize(choices) - std::ranges::count(choices, 0, &ActionChoice::tryNumber);
    if (chosen == 0) {
        return "The model abstains: it expects no action to gain enough.";
    }
    return QString(model.use == policy::Model::Use::Rank ? "The model has Tune try %1 of %2."
                                                         : "The model chooses %1 of %2.")
        .arg(QString::number(chosen), counted(std::ssize(choices), "action"));
}

} // namespace gccai
