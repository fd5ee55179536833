#include "core/tune/tune_request.h"

#include "core/files/shell_words.h"
#include "core/policy/policy_check.h"
#include "core/tune/opening.h"

namespace gccai {
namespace {

constexpr int mostBuilds = 100'000;
constexpr double mostSeconds = 30 * 86'400;
constexpr int mostWidth = 256;

Outcome<> checkBudget(const TuneRequest& request) {
    if (!(request.seconds >= 0 && request.seconds <= mostSeconds)) {
        return failure("The time of a search is a positive number of seconds, up to 30 days.");
    }
    if ((request.builds < 2 && (request.builds != 0 || request.seconds == 0)) ||
        request.builds > mostBuilds) {
        return failure("A search takes from 2 to 100,000 builds: one to try, and one to confirm.");
    }
    if (request.width < 0 || request.width > mostWidth) {
        return failure("Up to 256 builds can be made at once.");
    }
    if (request.width > 1 && !request.recipe.command.isEmpty()) {
        return failure("A build command makes one build at a time. Let it use the cores itself, "
                       "as make -j does.");
    }
    return Done{};
}

Outcome<> checkTestCommand(const TuneRequest& request) {
    // The project's own build leaves a tree, in which `make check` finds the program by itself.
    if (!request.recipe.command.isEmpty() || request.testCommand.contains("{objects}")) {
        return Done{};
    }
    return checkCommand(request.testCommand, "Unless it has {objects}, the test command");
}

} // namespace

QStringList TuneRequest::referenceLevels() const {
    return isForSize() ? QStringList{"-Os", "-Oz"} : QStringList{"-O2", "-O3"};
}

LabRequest TuneRequest::judgement() const {
    return {.recipe = recipe,
            .objective = objective,
            .benchmarkCommand = judgeCommand.isEmpty() ? benchmarkCommand : judgeCommand,
            .timeLimitSeconds = timeLimitSeconds,
            .runs = runs,
            .seed = seed,
            .differentialTrials = 0};
}

LabRequest TuneRequest::confirmation() const {
    LabRequest experiment = judgement();
    experiment.differentialTrials = differentialTrials;
    experiment.differentialCommand = differentialCommand;
    experiment.differentialInputs = differentialInputs;
    return experiment;
}

TrialOptions TuneRequest::trialOptions() const {
    return confirmation().trialOptions();
}

Outcome<> TuneRequest::check() const {
    LabRequest experiment = judgement();
    experiment.candidates = {{.name = "tuned"}};
    for (const Outcome<>& part :
         {checkBudget(*this), checkCommand(benchmarkCommand, "The benchmark command"),
          checkCommand(judgeCommand, "The judge's command"), checkTestCommand(*this),
          experiment.checkDesign(), checkTrialOptions(trialOptions()),
          checkPolicy(earlierPolicy, {}, true).verdict(earlierFile)}) {
        if (!part) {
            return part;
        }
    }
    if (isForSize() && !judgeCommand.isEmpty()) {
        return failure(
            "Size is read from the build, so there is nothing for --judge-cmd to judge.");
    }
    const bool namesModel = !model.isEmpty() && model != noModel;
    if ((!isForSize() && (namesModel || usesFixedList)) || (usesFixedList && model == noModel)) {
        return failure("A model, and its fixed list, guide only a search for size.");
    }
    const Outcome<ModelFile> ranking = namesModel ? readRankingModel(model) : ModelFile();
    return ranking ? checkOutputFile(policyOut) : ranking.problem();
}

QString TuneRequest::commandLine() const {
    const TuneRequest usual;
    QStringList words = recipe.options();
    words << "--objective" << objectiveName(objective);
    addOption(words, "--builds", builds, 0);
    addOption(words, "--seconds", seconds, usual.seconds);
    addOption(words, "--width", width, usual.width);
    addOption(words, "--seed", seed, usual.seed);
    addOption(words, "--model", model, QString());
    addOption(words, "--fixed-list", usesFixedList, false);
    addOption(words, "--benchmark-cmd", benchmarkCommand, QString());
    addOption(words, "--judge-cmd", judgeCommand, QString());
    addOption(words, "--test-cmd", testCommand, QString());
    addOption(words, "--timeout", timeLimitSeconds, usual.timeLimitSeconds);
    addOption(words, "--runs", runs, usual.runs);
    addOption(words, "--differential-trials", differentialTrials, usual.differentialTrials);
    addOption(words, "--differential-cmd", differentialCommand, QString());
    for (const QString& file : differentialInputs) {
        words << "--differential-input" << file;
    }
    addOption(words, "--from", earlierFile, QString());
    addOption(words, "--policy-out", policyOut, QString());
    return recipe.program.commandLine(tuneRunKind, words);
}

} // namespace gccai
