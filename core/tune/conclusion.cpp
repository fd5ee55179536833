#include "core/tune/conclusion.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/lab/lab_job.h"
#include "core/lab/lab_report.h"
#include "core/tune/fault_isolation.h"
#include "core/tune/tune_report.h"

namespace gccai {
namespace {

constexpr int mostLateExclusions = 4;
constexpr auto nothingGains = "Nothing that was tried beats the baseline.";

/// The reading has a fault if no sound policy was left.
Outcome<Reading> verify(Choices& choices, Bench& bench, Ledger& ledger) {
    QStringList blamed;
    while (true) {
        ledger.job().report({.activity = "Verifying the result"});
        Outcome<Reading> reading = bench.read(choices, Rigour::Verify);
        if (!reading || reading->fault.isEmpty() || blamed.size() == mostLateExclusions) {
            return reading;
        }
        const Outcome<std::optional<Offender>> offender =
            isolateFault({{}, choices, reading->fault, Rigour::Verify}, bench, ledger);
        if (!offender || !*offender) {
            return offender ? reading : offender.problem();
        }
        const Tweak& guilty = (*offender)->tweak;
        const bool isEverywhere = blamed.contains(guilty.action);
        blamed.append(guilty.action);
        choices.exclude(guilty, isEverywhere);
        if (const Outcome<> saved = ledger.recordExclusion(**offender, isEverywhere); !saved) {
            return saved.problem();
        }
    }
}

/// Empty if there is none.
QString objectionTo(const Reading& result, const Tuning& tuning) {
    const Totals& baseline = tuning.baseline->totals;
    if (!result.fault.isEmpty()) {
        return "The result failed its verification. " + result.fault;
    }
    if (result.totals.cost() >= baseline.cost()) {
        return nothingGains;
    }
    if (tuning.request().isForSize() && result.totals.loadedBytes > baseline.loadedBytes) {
        return "The code is smaller, but more bytes would be loaded.";
    }
    return {};
}

Outcome<> letLabJudge(TuneDecision& decision, const Tuning& tuning, JobContext& job) {
    const TuneRequest& request = tuning.request();
    const Outcome<Candidate> candidate = Candidate::of(
        {.name = "tuned", .policy = tuning.bestPolicy()}, request.recipe.program.workspace());
    if (!candidate) {
        return candidate.problem();
    }
    LabRequest judgement = request.judgement();
    judgement.candidates = {*candidate};
    JobContext lab = job.nested();
    const Outcome<Experiment> experiment = runLab(judgement, lab);
    if (!experiment) {
        return experiment.problem();
    }
    const Estimate& estimate = experiment->analysis.variants.front();
    decision.judgement = estimate;
    decision.labRun = experiment->run.directory;
    decision.isAccepted = experiment->decision->promoted;
    decision.reason =
        QString("In the Lab, on %1, it changes %2 by %3: %4.")
            .arg(request.judgeCommand.isEmpty() ? "fresh samples of the search's own workload"
                                                : "a workload that the search did not use",
                 judgement.metric(), estimate.pairs > 0 ? describeDelta(estimate) : "nothing",
                 describeVerdict(*experiment, estimate));
    if (!decision.isAccepted) {
        decision.reason += ' ' + experiment->decision->reason;
    }
    return Done{};
}

QString headingOf(const Tuning& tuning, const TuneDecision& decision) {
    const Compiler& compiler = tuning.plan.compilers.front();
    const QStringList flags = tuning.request().recipe.program.flags;
    return policyHeading(decision.reason,
                         compiler.version + " for " + compiler.target +
                             (flags.isEmpty() ? "" : ", on top of " + joinWords(flags)));
}

} // namespace

Outcome<TuneDecision> conclude(Choices choices, const Baseline& baseline, Bench& bench,
                               Ledger& ledger, const Tuning& tuning) {
    if (choices.all().isEmpty() && tuning.request().earlierFile.isEmpty()) {
        return TuneDecision{.reason = ledger.isWrappingUp()
                                          ? "The search was stopped before it found a gain."
                                          : nothingGains};
    }
    const Outcome<Reading> result = verify(choices, bench, ledger);
    if (!result) {
        return result.problem();
    }
    const QMap<QString, QString>& sources = baseline.variant.sourceDigests;
    if (digestsOf(sources.keys()) != sources) {
        bench.forgetReadings();
        return failure("A source changed during the search, so its measurements do not hold.");
    }
    TuneDecision decision{.reason = objectionTo(*result, tuning)};
    if (!decision.reason.isEmpty()) {
        return decision;
    }
    ledger.recordBest({choices, *result});
    decision = {.isAccepted = true,
                .reason = describeResult(tuning),
                .checks = bench.examiner().describeChecks() << "It rebuilds byte for byte."};
    if (const Outcome<> judged =
            tuning.request().isForSize() ? Done{} : letLabJudge(decision, tuning, ledger.job());
        !judged) {
        return judged.problem();
    }
    if (decision.isAccepted) {
        decision.policy = headingOf(tuning, decision) + tuning.bestPolicy();
        decision.policyOut = tuning.request().policyOut;
    }
    const Outcome<> written = decision.policyOut.isEmpty()
                                  ? Done{}
                                  : writeFile(decision.policyOut, decision.policy.toUtf8());
    return written ? Outcome(decision) : written.problem();
}

} // namespace gccai
