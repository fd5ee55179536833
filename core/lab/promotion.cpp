#include "core/lab/promotion.h"

#include "core/files/file_io.h"
#include "core/lab/lab_report.h"

#include <QDir>

namespace gccai {
namespace {

class Promoter {
public:
    Promoter(LabBuilds& builds, LabJournal& journal, QString runDirectory)
        : builds_(builds), journal_(journal), experiment_(journal.experiment()),
          request_(journal.request()), runDirectory_(std::move(runDirectory)) {}

    Outcome<Decision> decide() {
        std::vector<Estimate> winners = experiment_.analysis.variants;
        std::erase_if(winners,
                      [](const Estimate& variant) { return variant.verdict != Verdict::Improves; });
        std::ranges::stable_sort(winners, {}, &Estimate::median);
        if (const QString reason = generalObjection(!winners.empty()); !reason.isEmpty()) {
            return Decision{.reason = reason};
        }
        QStringList objections;
        for (const Estimate& winner : winners) {
            const Outcome<QString> objection = objectionTo(winner.variant);
            if (!objection) {
                return objection.problem();
            }
            if (objection->isEmpty()) {
                return promote(winner, objections);
            }
            objections.append(QString("%1 improves, but %2").arg(winner.variant, *objection));
        }
        return Decision{.reason = objections.join('\n')};
    }

private:
    [[nodiscard]] QString generalObjection(bool hasWinner) const {
        if (!experiment_.neutrality->holds) {
            return "Pure GCC and the control differ. " + experiment_.neutrality->explanation;
        }
        if (!hasWinner) {
            return QString("No candidate improves %1 by more than the margin of %2%.")
                .arg(request_.metric())
                .arg(request_.marginPercent);
        }
        const std::optional<Estimate>& copy = experiment_.analysis.controlCopy;
        if (copy && copy->verdict != Verdict::WithinNoise) {
            return QString("A copy of the control differs from it by %1, so these measurements are "
                           "biased. Repeat the run.")
                .arg(describeDelta(*copy));
        }
        return {};
    }

    /// Completes "X improves, but ..."; empty if there is none.
    Outcome<QString> objectionTo(const QString& winner) {
        if (!request_.policyOut.isEmpty() && experiment_.builds[winner].policy.isEmpty()) {
            return QString("flags cannot be written as a policy.");
        }
        for (const auto gate : {&Promoter::testDifferentially, &Promoter::testReproducibility}) {
            const Outcome<std::optional<PromotionCheck>> outcome = (this->*gate)(winner);
            if (!outcome) {
                return outcome.problem();
            }
            if (const std::optional<PromotionCheck>& check = *outcome) {
                journal_.add(*check);
                if (!check->passed) {
                    return QString("it failed the %1 check. %2").arg(check->check, check->detail);
                }
            }
        }
        return QString();
    }

    [[nodiscard]] QString whyNoTrials() const {
        if (request_.differentialTrials == 0) {
            return "No differential trials were asked for.";
        }
        const bool canRun =
            experiment_.builds[controlName].isProgram || !request_.differentialCommand.isEmpty();
        return canRun ? QString()
                      : "There is no program to run, so there were no differential trials.";
    }

    Outcome<std::optional<PromotionCheck>> testDifferentially(const QString& winner) {
        if (!whyNoTrials().isEmpty()) {
            return std::optional<PromotionCheck>();
        }
        TrialOptions options = request_.trialOptions();
        for (const Sample& sample : experiment_.samples[controlName]) {
            options.timeLimitSeconds = std::max(options.timeLimitSeconds, 3 * sample.wallSeconds);
        }
        const BuiltVariant control = builds_.variants()[controlName].built;
        const BuiltVariant candidate = builds_.variants()[winner].built;
        const QString folder =
            QString("%1/divergence-%2").arg(runDirectory_).arg(experiment_.checks.size() + 1);
        const Outcome<Comparison> comparison =
            comparePrograms(builds_.stage(), control.directory, candidate.directory, options,
                            folder, journal_.job());
        if (!comparison) {
            return comparison.problem();
        }
        QStringList sentences = QStringList{comparison->summary()} + comparison->warnings();
        // A program that needs arguments refuses every trial, but its workload has been compared.
        const bool onlyRefused = !comparison->complaint.isEmpty() &&
                                 request_.differentialCommand.isEmpty() &&
                                 !request_.benchmarkCommand.isEmpty();
        bool passed = comparison->verdict == Comparison::Verdict::Agree || onlyRefused;
        if (onlyRefused) {
            sentences = {"Run alone, the program refuses every input, so the trials are weak "
                         "evidence; give them a command of their own."};
        }
        if (experiment_.outputUnchecked && comparison->behaviours <= 1) {
            passed = false;
            sentences.append("The workload's output could not be compared either.");
        }
        if (comparison->divergence) {
            QFile::copy(control.files.first(), folder + "/reference");
            QFile::copy(candidate.files.first(), folder + "/candidate");
            sentences.append("The input and both programs are in " + folder);
        }
        return std::optional(
            PromotionCheck{winner, "differential", passed, sentences.join(' '), *comparison});
    }

    Outcome<std::optional<PromotionCheck>> testReproducibility(const QString& winner) {
        if (!request_.checkReproducible) {
            return std::optional<PromotionCheck>();
        }
        for (const QString& variant : {QString(controlName), winner}) {
            journal_.job().report({.activity = "Rebuilding " + variant});
            const Outcome<bool> same = builds_.isReproducible(variant);
            if (same.cancelled()) {
                return cancellation();
            }
            if (!same || !*same) {
                return std::optional(
                    PromotionCheck{winner, "reproducible", false,
                                   same ? QString("Rebuilding %1 gave other bytes.").arg(variant)
                                        : same.problem().message});
            }
        }
        return std::optional(PromotionCheck{winner, "reproducible", true,
                                            "Control and winner rebuild byte for byte."});
    }

    Outcome<Decision> promote(const Estimate& winner, const QStringList& objectionsToOthers) {
        const QString finding = QString("%1 changes %2 by %3.")
                                    .arg(winner.variant, request_.metric(), describeDelta(winner));
        QStringList sentences{finding, whyNoTrials()};
        for (const PromotionCheck& check : experiment_.checks) {
            sentences.append(check.variant == winner.variant ? check.detail : QString());
        }
        sentences.removeAll({});
        Decision decision{.promoted = true,
                          .winner = winner.variant,
                          .reason =
                              (QStringList{sentences.join(' ')} + objectionsToOthers).join('\n')};
        if (const QString rules = experiment_.builds[winner.variant].policy; !rules.isEmpty()) {
            const Compiler& compiler = experiment_.plan.compilers.front();
            decision.policy = QString("# %1\n# Measured with GCC %2 for %3, in the Lab's run %4.\n")
                                  .arg(finding.simplified(), compiler.version, compiler.target,
                                       QDir(runDirectory_).dirName()) +
                              rules;
        }
        if (!request_.policyOut.isEmpty()) {
            if (const Outcome<> written = writeFile(request_.policyOut, decision.policy.toUtf8());
                !written) {
                return written.problem();
            }
            decision.policyOut = request_.policyOut;
        }
        return decision;
    }

    LabBuilds& builds_;
    LabJournal& journal_;
    const Experiment& experiment_;
    const LabRequest& request_;
    QString runDirectory_;
};

} // namespace

Outcome<Decision> decidePromotion(LabBuilds& builds, LabJournal& journal,
                                  const QString& runDirectory) {
    return Promoter(builds, journal, runDirectory).decide();
}

} // namespace gccai
