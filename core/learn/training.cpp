#include "core/learn/training.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/learn/booster.h"
#include "core/learn/fixed_list.h"
#include "core/learn/training_notice.h"
#include "core/tune/opening.h"
#include "core/tune/settings.h"

#include <QThread>

namespace gccai {
namespace {

using Use = policy::Model::Use;

// A function counts by its size, but no single one may decide a leaf.
constexpr double heaviestFunction = 3000;
constexpr double largestGainPercent = 25;

constexpr float leastGainToDecide = 0.1F;

/// Of a workload, in percent. An action that gains less even in training is not worth its trees.
constexpr double leastGainOfAction = 0.005;

constexpr double largestRoundingError = 1e-4;
constexpr std::size_t fewestFunctions = 50;

/// Each holds a copy of the rows.
constexpr int mostTrainers = 4;

std::vector<std::string> wordsOf(const QString& settings) {
    std::vector<std::string> words;
    for (const QString& word : settings.split(' ', Qt::SkipEmptyParts)) {
        words.push_back(word.toStdString());
    }
    return words;
}

Outcome<> checkLearnable(const CorpusDesign& design, const Observations& observations) {
    if (!design.isPerFunction || design.objective != Objective::Size) {
        return failure("A model learns from the sizes of single functions. Make the corpus without "
                       "--passes and --objective, or learn rules with gcc-ai synthesize.");
    }
    for (const QString& action : design.actions) {
        if (!action.startsWith('-')) {
            return failure("A model chooses options, and " + action + " is a pass.");
        }
    }
    if (observations.all.size() < fewestFunctions) {
        return failure(QString("Training takes at least %1 distinct functions; the corpus has %2.")
                           .arg(fewestFunctions)
                           .arg(observations.all.size()));
    }
    return Done{};
}

/// Returns the largest disagreement with XGBoost.
Outcome<double> trainAction(int place, const Observations& observations,
                            const TrainingRequest& request, Booster& booster,
                            policy::ModelAction& action) {
    std::vector<float> labels;
    std::vector<float> weights;
    for (const std::optional<double> gain : observations.gainsOf(place)) {
        const auto cost = static_cast<double>(observations.all[labels.size()].function->cost);
        labels.push_back(static_cast<float>(
            std::clamp(gain.value_or(0), -largestGainPercent, largestGainPercent)));
        // A usual function has 200 bytes, and weighs 1.
        weights.push_back(gain ? static_cast<float>(std::min(cost, heaviestFunction) / 200) : 0);
    }
    action.options = wordsOf(observations.actions[place]);
    double disagreement = 0;
    for (policy::Forest* forest : {&action.gain, &action.upside}) {
        Outcome<Booster::Grown> grown = booster.grow(labels, weights, request.seed);
        if (!grown) {
            return grown.problem();
        }
        *forest = std::move(grown->forest);
        disagreement = std::max(disagreement, grown->largestDisagreement);
        if (request.use == Use::Decide) {
            break;
        }
        std::ranges::replace_if(
            labels, [](float label) { return label < 0; }, 0);
    }
    return disagreement;
}

Outcome<double> trainActions(const Observations& observations, const TrainingRequest& request,
                             policy::Model& model, JobContext& job) {
    std::vector<const ModelInputs*> rows;
    for (const Observation& observation : observations.all) {
        rows.push_back(&observation.function->inputs);
    }
    const int actions = static_cast<int>(observations.actions.size());
    const int trainers = std::min(QThread::idealThreadCount(), mostTrainers);
    model.actions.resize(actions);
    std::vector<Outcome<double>> results(actions, cancellation());
    job.forEachInParallel(results.size(), trainers, [&](std::size_t index) {
        const int place = static_cast<int>(index);
        job.report({place, actions, "Training for " + observations.actions[place]});
        Outcome<Booster> booster =
            Booster::create(rows, request.use == Use::Rank ? inputCount : lateFeatureCount);
        results[index] =
            booster ? trainAction(place, observations, request, *booster, model.actions[index])
                    : booster.problem();
    });
    double disagreement = 0;
    for (const Outcome<double>& result : results) {
        if (!result) {
            return result;
        }
        disagreement = std::max(disagreement, *result);
    }
    if (disagreement > largestRoundingError) {
        return failure("The model would not predict what this version of XGBoost does.");
    }
    return disagreement;
}

void dropIdleActions(const Observations& observations, policy::Model& model) {
    std::vector<policy::ModelAction> useful;
    for (int place = 0; place < std::ssize(model.actions); ++place) {
        const std::vector<std::optional<double>> gains = observations.gainsOf(place);
        double gain = 0;
        for (std::size_t index = 0; index < gains.size(); ++index) {
            const Observation& observation = observations.all[index];
            if (model.actions[place].gain.predict(observation.function->inputs) > model.leastGain) {
                gain += gains[index].value_or(0) * observation.share / observations.workloads;
            }
        }
        if (gain >= leastGainOfAction) {
            useful.push_back(std::move(model.actions[place]));
        }
    }
    model.actions = std::move(useful);
}

QString policyFor(const ModelFile& file, const CorpusDesign& design, const QString& policyOut) {
    const QString flags = joinWords(design.flags).simplified();
    return QString("# For size%1. The model chooses options for each function, or abstains.\n")
               .arg(flags.isEmpty() ? "" : ", on top of " + flags) +
           rulePinning(QFileInfo(policyOut).dir().relativeFilePath(file.path), file.text) +
           (design.start.isEmpty() ? "" : "\n# Wherever it does not choose otherwise:\n") +
           rulesFor(design.start);
}

} // namespace

Outcome<> TrainingRequest::check() const {
    if (!policyOut.isEmpty() && (use != Use::Decide || policyOut == modelOut)) {
        return failure("A policy is a file of its own, for a model that is trained with --use "
                       "decide.");
    }
    const Outcome<> writable = checkOutputFile(modelOut);
    return writable ? checkOutputFile(policyOut) : writable;
}

QString TrainingRequest::commandLine() const {
    QStringList words{"gcc-ai", "train", "--corpus", corpus, "--model-out", modelOut};
    words << "--use" << QString::fromUtf8(policy::modelUseNames.at(static_cast<std::size_t>(use)));
    addOption(words, "--policy-out", policyOut, QString());
    addOption(words, "--seed", seed, TrainingRequest().seed);
    return joinWords(words);
}

QString Training::describe() const {
    return QString("A model that %1 %2, from %3 of %4, in %5. It differs from XGBoost's own "
                   "predictions by at most %6.")
        .arg(file.model.use == Use::Rank ? "ranks" : "decides on",
             counted(std::ssize(file.model.actions), "action"),
             counted(functions, "distinct function"), counted(workloads, "workload"),
             counted(file.text.size(), "byte"), QString::number(largestDisagreement, 'g', 2));
}

Outcome<Training> train(const Corpus& corpus, const TrainingRequest& request, JobContext& job) {
    const CorpusDesign& design = corpus.design;
    const Observations observations = observationsOf(corpus, 1, request.seed);
    policy::Model model{.use = request.use,
                        .gccVersion = design.gccVersion.toStdString(),
                        .target = design.target.toStdString(),
                        .start = wordsOf(design.start),
                        .leastGain = leastGainToDecide};
    const Outcome<> learnable = checkLearnable(design, observations);
    const Outcome<double> disagreement =
        learnable ? trainActions(observations, request, model, job) : learnable.problem();
    if (!disagreement) {
        return disagreement.problem();
    }
    if (request.use == Use::Rank) {
        model.fixedList = bestFixedList(observations, triesInOpening);
    } else {
        dropIdleActions(observations, model);
    }
    if (model.actions.empty()) {
        return failure("No action gains enough in this corpus for a model to choose it.");
    }
    Training training{
        .file = {request.modelOut,
                 QByteArray::fromStdString(modelText(model, trainingNotice(corpus).toStdString())),
                 model},
        .functions = static_cast<int>(observations.all.size()),
        .workloads = observations.workloads,
        .largestDisagreement = *disagreement};
    if (!request.policyOut.isEmpty()) {
        training.policy = policyFor(training.file, design, request.policyOut);
    }
    return training;
}

Outcome<Training> trainAndSave(const Corpus& corpus, const TrainingRequest& request,
                               JobContext& job) {
    const Outcome<> valid = request.check();
    Outcome<Training> training = valid ? train(corpus, request, job) : valid.problem();
    Outcome<> saved =
        training ? writeFile(request.modelOut, training->file.text) : training.problem();
    if (saved && !request.policyOut.isEmpty()) {
        saved = writeFile(request.policyOut, training->policy.toUtf8());
    }
    return saved ? std::move(training) : saved.problem();
}

} // namespace gccai
