#include "core/learn/training.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/learn/booster.h"
#include "core/learn/fixed_list.h"
#include "core/learn/training_notice.h"
#include "core/tune/opening.h"
#include "core/tune/settings.h"

#include <QFileInfo>
#include <QThread>

namespace gccai {
namespace {

using Use = policy::Model::Use;

// A function counts by its size, but no single one may decide a leaf.
constexpr double usualFunction = 200;
constexpr double heaviestFunction = 3000;
constexpr double largestGainPercent = 25;

constexpr float leastGainToDecide = 0.1F;

// Every compile reads a model that decides, so it gets fewer trees, and only for the actions that
// gain this percentage of the workloads that are held out.
constexpr int treesToRank = 40;
constexpr int treesToDecide = 24;
constexpr double leastGainOfAction = 0.02;
constexpr int foldsToChooseActions = 4;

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

/// Grows the forests of one action.
class ActionTrainer {
public:
    ActionTrainer(const Observations& observations, int place, Booster booster, quint32 seed)
        : observations_(observations), place_(place), gains_(observations.gainsOf(place)),
          booster_(std::move(booster)), seed_(seed) {
        for (const std::optional<double> gain : gains_) {
            const auto cost = static_cast<double>(observations.all[labels_.size()].function->cost);
            labels_.push_back(static_cast<float>(
                std::clamp(gain.value_or(0), -largestGainPercent, largestGainPercent)));
            weights_.push_back(
                gain ? static_cast<float>(std::min(cost, heaviestFunction) / usualFunction) : 0);
        }
    }

    /// An action that is not worth deciding on is left without options.
    Outcome<policy::ModelAction> train(Use use) {
        const Outcome<bool> isWanted = use == Use::Rank ? true : paysWhenHeldOut();
        if (!isWanted || !*isWanted) {
            return isWanted ? Outcome(policy::ModelAction()) : isWanted.problem();
        }
        const Outcome<policy::Forest> gain =
            grow(weights_, use == Use::Rank ? treesToRank : treesToDecide);
        std::ranges::replace_if(
            labels_, [](float label) { return label < 0; }, 0);
        const Outcome<policy::Forest> upside =
            use == Use::Rank ? grow(weights_, treesToRank) : policy::Forest();
        if (!gain || !upside) {
            return gain ? upside.problem() : gain.problem();
        }
        return policy::ModelAction{wordsOf(observations_.actions[place_]), *gain, *upside};
    }

    [[nodiscard]] double largestDisagreement() const { return disagreement_; }

private:
    /// With a single workload, there is only the training data to go by.
    Outcome<bool> paysWhenHeldOut() {
        double gain = 0;
        for (int fold = 0; fold < observations_.folds; ++fold) {
            std::vector<float> weights = weights_;
            for (std::size_t row = 0; row < weights.size() && observations_.folds > 1; ++row) {
                weights[row] *= observations_.all[row].fold == fold ? 0.0F : 1.0F;
            }
            const Outcome<policy::Forest> forest = grow(weights, treesToDecide);
            if (!forest) {
                return forest.problem();
            }
            for (std::size_t row = 0; row < weights.size(); ++row) {
                const Observation& observation = observations_.all[row];
                if (observation.fold == fold &&
                    forest->predict(observation.function->inputs) > leastGainToDecide) {
                    gain += gains_[row].value_or(0) * observation.share / observations_.workloads;
                }
            }
        }
        return gain >= leastGainOfAction;
    }

    Outcome<policy::Forest> grow(const std::vector<float>& weights, int trees) {
        Outcome<Booster::Grown> grown = booster_.grow(labels_, weights, trees, seed_);
        if (!grown) {
            return grown.problem();
        }
        disagreement_ = std::max(disagreement_, grown->largestDisagreement);
        return std::move(grown->forest);
    }

    const Observations& observations_;
    int place_;
    std::vector<std::optional<double>> gains_;
    Booster booster_;
    quint32 seed_;
    std::vector<float> labels_;
    std::vector<float> weights_;
    double disagreement_ = 0;
};

/// Returns the largest disagreement with XGBoost.
Outcome<double> trainActions(const Observations& observations, const TrainingRequest& request,
                             policy::Model& model, JobContext& job) {
    std::vector<const ModelInputs*> rows;
    for (const Observation& observation : observations.all) {
        rows.push_back(&observation.function->inputs);
    }
    const int actions = static_cast<int>(observations.actions.size());
    const int trainers = std::min(QThread::idealThreadCount(), mostTrainers);
    std::vector<Outcome<policy::ModelAction>> results(actions, cancellation());
    std::vector<double> disagreements(actions + 1);
    job.forEachInParallel(results.size(), trainers, [&](std::size_t index) {
        const int place = static_cast<int>(index);
        job.report({place, actions, "Training for " + observations.actions[place]});
        const Outcome<Booster> booster =
            Booster::create(rows, request.use == Use::Rank ? inputCount : lateFeatureCount);
        if (!booster) {
            results[index] = booster.problem();
            return;
        }
        ActionTrainer trainer(observations, place, *booster, request.seed);
        results[index] = trainer.train(request.use);
        disagreements[index] = trainer.largestDisagreement();
    });
    for (const Outcome<policy::ModelAction>& result : results) {
        if (!result) {
            return result.problem();
        }
        if (!result->options.empty()) {
            model.actions.push_back(*result);
        }
    }
    const double disagreement = std::ranges::max(disagreements);
    if (disagreement > largestRoundingError) {
        return failure("The model would not predict what this version of XGBoost does.");
    }
    return disagreement;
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
    const Observations observations = observationsOf(corpus, foldsToChooseActions, request.seed);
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
