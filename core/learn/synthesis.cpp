#include "core/learn/synthesis.h"

#include "core/corpus/corpus_store.h"
#include "core/files/file_io.h"
#include "core/files/json.h"
#include "core/files/shell_words.h"
#include "core/learn/synthesis_report.h"
#include "core/learn/training_notice.h"
#include "core/stats/paired.h"
#include "core/tune/settings.h"

namespace gccai {
namespace {

constexpr double mostChance = 0.05;

/// The search for one action's rule.
class RuleTrial {
public:
    RuleTrial(const Observations& observations, const SplitSearch& search, qsizetype action,
              const SynthesisRequest& request)
        : observations_(observations), search_(search), request_(request),
          action_(observations.actions[action]), gains_(observations.gainsOf(action)) {
        for (std::size_t index = 0; index < gains_.size(); ++index) {
            // The units of a program share one outcome, and so one vote.
            const double weight = observations.areUnits ? observations.all[index].share : 1;
            labels_.push_back({gains_[index] ? weight : 0, gains_[index].value_or(0) > 0});
            weight_ += labels_.back().weight;
            helped_ += labels_.back().helps ? weight : 0;
        }
    }

    /// A longer rule must beat a shorter one by the margin too, unless that one is refused.
    [[nodiscard]] RuleFinding best() const {
        if (const QString obstacle = obstacleToLearning(); !obstacle.isEmpty()) {
            return {.action = action_, .refusal = obstacle};
        }
        RuleFinding best = tryLength(1);
        for (int length = 2; length <= request_.mostConditions; ++length) {
            const RuleFinding longer = tryLength(length);
            const bool isMuchBetter =
                longer.accuracyPercent >= best.accuracyPercent + request_.marginPoints;
            if (longer.refusal.isEmpty() == best.refusal.isEmpty() ? isMuchBetter
                                                                   : longer.refusal.isEmpty()) {
                best = longer;
            }
        }
        return best;
    }

private:
    [[nodiscard]] QString obstacleToLearning() const {
        if (weight_ == 0) {
            return "It has no result in any workload.";
        }
        if (observations_.folds < 2) {
            return "With one distinct workload, none can be held out.";
        }
        if (helped_ == 0 || helped_ == weight_) {
            return helped_ == 0
                       ? "It helps nowhere in this corpus."
                       : "It helps everywhere in this corpus, so no condition can be told.";
        }
        return {};
    }

    [[nodiscard]] RuleFinding tryLength(int length) const {
        RuleFinding finding{.action = action_, .split = search_.fit(labels_, length)};
        QStringList conditions;
        for (const Bound& bound : finding.split.bounds) {
            conditions.append(observations_.featureName(bound.feature) +
                              (bound.isAtLeast ? ">=" : "<") + QString::number(bound.threshold));
        }
        finding.conditions = conditions.join(" && ");
        for (std::size_t index = 0; index < labels_.size(); ++index) {
            (finding.split.holds(observations_.all[index]) ? finding.supportInside
                                                           : finding.supportOutside) +=
                labels_[index].weight;
        }
        score(heldOutAnswers(length), finding);
        finding.refusal = refusalOf(finding);
        return finding;
    }

    /// For each observation, what a rule that was fitted without its fold says.
    [[nodiscard]] std::vector<bool> heldOutAnswers(int length) const {
        std::vector<bool> answers(labels_.size());
        for (int fold = 0; fold < observations_.folds; ++fold) {
            std::vector<Label> known = labels_;
            for (std::size_t index = 0; index < known.size(); ++index) {
                known[index].weight *= observations_.all[index].fold == fold ? 0 : 1;
            }
            const Split split = search_.fit(known, length);
            for (std::size_t index = 0; index < known.size(); ++index) {
                if (observations_.all[index].fold == fold) {
                    answers[index] = split.holds(observations_.all[index]);
                }
            }
        }
        return answers;
    }

    void score(const std::vector<bool>& answers, RuleFinding& finding) const {
        const bool commonerAnswer = 2 * helped_ > weight_;
        double wins = 0;
        double losses = 0;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            const Label& label = labels_[index];
            if (answers[index] != commonerAnswer) {
                (answers[index] == label.helps ? wins : losses) += label.weight;
            }
            if (answers[index]) {
                finding.gainPercent += gains_[index].value_or(0) * observations_.all[index].share /
                                       observations_.workloads;
            }
        }
        finding.majorityPercent = 100 * std::max(helped_, weight_ - helped_) / weight_;
        finding.accuracyPercent = finding.majorityPercent + 100 * (wins - losses) / weight_;
        finding.chance = signTest(qRound(wins), qRound(losses));
    }

    [[nodiscard]] QString refusalOf(const RuleFinding& finding) const {
        if (finding.split.bounds.empty()) {
            return "No feature tells these observations apart.";
        }
        if (finding.accuracyPercent < finding.majorityPercent + request_.marginPoints ||
            finding.accuracyPercent <= finding.majorityPercent) {
            return QString::asprintf("Its held-out accuracy, %.1f%%, does not beat the majority's "
                                     "%.1f%% by the margin of %g points.",
                                     finding.accuracyPercent, finding.majorityPercent,
                                     request_.marginPoints);
        }
        if (const int smaller = qRound(std::min(finding.supportInside, finding.supportOutside));
            smaller < request_.leastSupport) {
            return QString("One side of the split has a support of %1, and needs %2.")
                .arg(smaller)
                .arg(request_.leastSupport);
        }
        if (finding.gainPercent <= 0) {
            return QString::asprintf("Its held-out gain, %.3f%%, is not positive.",
                                     finding.gainPercent);
        }
        return finding.chance <= mostChance
                   ? QString()
                   : QString::asprintf("Luck would beat the majority as well %.0f times in 100.",
                                       100 * finding.chance);
    }

    const Observations& observations_;
    const SplitSearch& search_;
    const SynthesisRequest& request_;
    QString action_;
    std::vector<std::optional<double>> gains_;
    std::vector<Label> labels_;
    double weight_ = 0;
    double helped_ = 0;
};

QString policyOf(const std::vector<RuleFinding>& findings, const Corpus& corpus) {
    QString rules;
    for (const RuleFinding& finding : findings) {
        if (finding.refusal.isEmpty()) {
            rules += QString::asprintf(
                "\n# Held out: right in %.1f%%, the majority in %.1f%%; it gains %.3f%%.\n",
                finding.accuracyPercent, finding.majorityPercent, finding.gainPercent);
            rules += rulesFor(finding.action, " if " + finding.conditions);
        }
    }
    if (rules.isEmpty()) {
        return {};
    }
    const CorpusDesign& design = corpus.design;
    const QString start = design.start.isEmpty()
                              ? QString()
                              : "\n# What they were measured on top of.\n" + rulesFor(design.start);
    return QString("# Learned with GCC %1 for %2. Each rule was measured alone.\n")
               .arg(design.gccVersion.simplified(), design.target.simplified()) +
           rules + start + '\n' + trainingNotice(corpus);
}

} // namespace

Outcome<> SynthesisRequest::check() const {
    if (folds < 2 || folds > 100 || mostConditions < 1 || mostConditions > 5) {
        return failure("A search takes 2 to 100 folds, and 1 to 5 conditions.");
    }
    if (!(marginPoints >= 0 && marginPoints <= 50) || leastSupport < 1) {
        return failure("The margin is from 0 to 50 points, and the least support 1 or more.");
    }
    const Outcome<> writable = checkOutputFile(policyOut);
    return writable ? checkOutputFile(report) : writable;
}

QString SynthesisRequest::commandLine() const {
    const SynthesisRequest usual;
    QStringList words{"gcc-ai", "synthesize", "--corpus", corpus};
    addOption(words, "--policy-out", policyOut, QString());
    addOption(words, "--report", report, QString());
    addOption(words, "--folds", folds, usual.folds);
    addOption(words, "--margin", marginPoints, usual.marginPoints);
    addOption(words, "--min-support", leastSupport, usual.leastSupport);
    addOption(words, "--max-conditions", mostConditions, usual.mostConditions);
    addOption(words, "--seed", seed, usual.seed);
    return joinWords(words);
}

Outcome<Synthesis> synthesize(const Corpus& corpus, const SynthesisRequest& request,
                              JobContext& job) {
    const Observations observations = observationsOf(corpus, request.folds, request.seed);
    const SplitSearch search(observations);
    const int actions = static_cast<int>(observations.actions.size());
    std::vector<RuleFinding> findings(actions);
    job.forEachInParallel(findings.size(), 0, [&](std::size_t index) {
        const int action = static_cast<int>(index);
        job.report({action, actions, "Searching rules for " + observations.actions[action]});
        findings[index] = RuleTrial(observations, search, action, request).best();
    });
    if (job.stopRequested()) {
        return cancellation();
    }
    std::ranges::stable_sort(findings, {}, [](const RuleFinding& finding) {
        return std::pair(!finding.refusal.isEmpty(), -finding.gainPercent);
    });
    return Synthesis{.request = request,
                     .observations = static_cast<int>(observations.all.size()),
                     .workloads = observations.workloads,
                     .folds = observations.folds,
                     .isOfUnits = observations.areUnits,
                     .findings = findings,
                     .policy = policyOf(findings, corpus)};
}

Outcome<Synthesis> runSynthesis(const SynthesisRequest& request, JobContext& job) {
    const Outcome<> valid = request.check();
    const Outcome<Corpus> corpus = valid ? loadCorpus(request.corpus, job) : valid.problem();
    Outcome<Synthesis> synthesis = corpus ? synthesize(*corpus, request, job) : corpus.problem();
    if (!synthesis) {
        return synthesis;
    }
    Outcome<> written = Done{};
    if (!request.report.isEmpty()) {
        written = writeFile(request.report, toIndentedJson(synthesisAsJson(*synthesis)));
    }
    if (written && !request.policyOut.isEmpty() && !synthesis->policy.isEmpty()) {
        written = writeFile(request.policyOut, synthesis->policy.toUtf8());
    }
    return written ? synthesis : written.problem();
}

} // namespace gccai
