#include "core/tune/ledger.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/tune/tune_report.h"

namespace gccai {

Ledger::Ledger(TuneJournal& journal, const PolicyWriter& writer, QString runDirectory,
               std::stop_token wrapUp)
    : journal_(journal), writer_(writer), runDirectory_(std::move(runDirectory)),
      wrapUp_(std::move(wrapUp)) {
    clock_.start();
}

int Ledger::buildsLeft() const {
    constexpr double unlimited = 1'000'000;
    double left = request().builds > 0 ? request().builds - spent() : unlimited;
    if (request().seconds > 0 && buildsMade_ > 0) {
        const double elapsed = static_cast<double>(clock_.elapsed() + 1) / 1000;
        left = std::min(left, (request().seconds - elapsed) * buildsMade_ / elapsed);
    }
    return static_cast<int>(left);
}

bool Ledger::mayConfirm(int spare, int confirmationsSoFar) const {
    const bool hasBuild = request().builds == 0 || spent() + spare < request().builds;
    return hasBuild && (confirmationsSoFar < 2 || (buildsLeft() > spare && !isWrappingUp()));
}

void Ledger::spend(TuneStep::Purpose purpose, const std::optional<Reading>& reading,
                   const std::vector<JudgedMove>& judged) {
    TuneStep step{
        .number = spent() + 1, .purpose = purpose, .isFromCache = reading && reading->isFromCache};
    if (reading && reading->fault.isEmpty()) {
        step.totals = reading->totals;
    }
    for (const auto& [move, gain, isKept] : judged) {
        QStringList actions;
        for (const Tweak& tweak : move.tweaks) {
            actions.append(writer_.describe(tweak));
        }
        step.attempts.push_back({move.function(), actions, move.removes, gain, isKept});
    }
    buildsMade_ += step.isFromCache ? 0 : 1;
    journal_.add(step);
    job().report({.done = spent(),
                  .total = buildsMade_ > 0 ? spent() + std::max(0, buildsLeft()) : request().builds,
                  .activity = "Searching; best so far " + describeBestChange(journal_.tuning())});
}

void Ledger::recordBest(const Standing& best) {
    TuneCheckpoint checkpoint{.builds = spent(),
                              .totals = best.reading.totals,
                              .rules = static_cast<int>(best.choices.all().size()),
                              .policy = writer_.commented(best.choices)};
    for (const FunctionReading& function : best.reading.functions) {
        checkpoint.costs.push_back(function.cost);
    }
    journal_.add(checkpoint);
}

Outcome<> Ledger::recordExclusion(const Offender& offender, bool isEverywhere) {
    const Tuning& tuning = journal_.tuning();
    QString action = writer_.describe(offender.tweak);
    for (const Tweak& suspect : offender.otherSuspects) {
        action += QString(", or %1 in %2")
                      .arg(writer_.describe(suspect), writer_.nameOf(suspect.function));
    }
    const TuneExclusion exclusion{
        .function = writer_.nameOf(offender.tweak.function),
        .action = action,
        .fault = offender.fault,
        .reproducer = QString("%1/fault-%2").arg(runDirectory_).arg(tuning.exclusions.size() + 1),
        .isEverywhere = isEverywhere};
    const QString policyFile = exclusion.reproducer + "/fault.policy";
    QString story = QString("%1\n\nTo build the program under this policy:\n\n%2\n")
                        .arg(describeExclusion(exclusion), commandShowingFault(policyFile));
    if (const QString& tests = request().testCommand;
        !tests.isEmpty() && !tests.contains("{binary}")) { // The Lab cannot run those.
        story += QString("\nFor your tests, build it with\n\n"
                         "-fplugin=\"$(gcc-ai build-plugin)\" %1\n\nand run\n\n%2\n")
                     .arg(joinWords({"-fplugin-arg-ai_native-policy=" + policyFile}), tests);
    }
    Outcome<> saved = writeCacheFile(policyFile, writer_.specOf(offender.choices).policy.toUtf8());
    saved = saved ? writeCacheFile(exclusion.reproducer + "/README", story.toUtf8()) : saved;
    journal_.add(exclusion);
    job().log(describeExclusion(exclusion));
    return saved;
}

/// The Lab builds it, and runs the workload or the tests beside a control.
QString Ledger::commandShowingFault(const QString& policyFile) const {
    const LabRequest experiment{
        .recipe = request().recipe,
        .candidates = {{.kind = Candidate::Kind::Policy, .name = policyFile}},
        .objective = Objective::Size,
        .benchmarkCommand = request().testCommand.contains("{binary}")
                                ? request().testCommand
                                : request().benchmarkCommand};
    return experiment.commandLine();
}

} // namespace gccai
