#include "core/lab/lab_request.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/policy/policy_check.h"
#include "core/project/unit.h"
#include "core/stats/paired.h"

#include <QFileInfo>

namespace gccai {
namespace {

constexpr int fewestScreenRuns = 5;
constexpr int usualConfirmationRuns = 30;
constexpr int mostRuns = 10'000;
constexpr std::size_t mostCandidates = 500;

Outcome<> checkCandidates(const std::vector<Candidate>& candidates) {
    if (candidates.empty() || candidates.size() > mostCandidates) {
        return failure("Choose from 1 to 500 candidates: passes, policies or sets of flags.");
    }
    QStringList names{pureName, controlName, controlCopyName, ""};
    for (const Candidate& candidate : candidates) {
        if (names.contains(candidate.name)) {
            return failure(QString("Each candidate needs a name of its own, and \"%1\" is empty, "
                                   "reserved or repeated.")
                               .arg(candidate.name));
        }
        names.append(candidate.name);
    }
    return Done{};
}

Outcome<> checkNumbers(const LabRequest& request) {
    const auto isWithin = [](double value, double low, double high) {
        return value >= low && value <= high;
    };
    if (!isWithin(request.marginPercent, 0, 99) || !isWithin(request.falseWinPercent, 0.001, 25)) {
        return failure(
            "The margin is from 0 to 99 percent, and the chance of a false win from 0.001 to 25.");
    }
    if (!isWithin(request.runs, 1, mostRuns) || !isWithin(request.confirmationRuns, 0, mostRuns) ||
        !isWithin(request.warmUpRuns, 0, mostRuns)) {
        return failure("Runs number from 1 to 10,000.");
    }
    if (!isWithin(request.timeLimitSeconds, 0.001, 86'400)) {
        return failure("The timeout of a run is from a millisecond to a day.");
    }
    if (request.objective == Objective::Time && request.runs < fewestScreenRuns) {
        return failure(QString("%1 cannot give a verdict: a screen needs at least %2.")
                           .arg(counted(request.runs, "run"))
                           .arg(fewestScreenRuns));
    }
    if (request.plannedConfirmationRuns() < pairsNeeded(request.tail())) {
        return failure(QString("%1 cannot confirm a winner among %2: that needs at least %3.")
                           .arg(counted(request.confirmationRuns, "run"),
                                counted(std::ssize(request.candidates), "candidate"))
                           .arg(pairsNeeded(request.tail())));
    }
    return Done{};
}

} // namespace

QStringList objectiveNames() {
    return {"time", "instructions", "size"};
}

QString objectiveName(Objective objective) {
    return objectiveNames().at(static_cast<int>(objective));
}

Outcome<Objective> objectiveNamed(const QString& name) {
    const qsizetype place = objectiveNames().indexOf(name.toLower());
    if (place < 0) {
        return failure("The objectives are time, instructions and size.");
    }
    return static_cast<Objective>(place);
}

Outcome<Candidate> Candidate::fromPolicyFile(const QString& path) {
    const Outcome<QString> text = readPolicyFile(path);
    if (!text) {
        return text.problem();
    }
    return Candidate{.kind = Kind::Policy, .name = path, .policyText = *text};
}

Outcome<Candidate> Candidate::of(const Configuration& configuration, const Workspace& workspace) {
    if (configuration.policy.isEmpty()) {
        return Candidate{.kind = Kind::Flags, .name = joinWords(configuration.flags)};
    }
    const QByteArray text = configuration.policy.toUtf8();
    const QString path =
        QString("%1/%2-%3.policy")
            .arg(workspace.policiesDirectory(), QString(configuration.name).replace(' ', '-'),
                 sha256(text).left(6));
    Outcome<> saved = workspace.create();
    saved = saved ? writeCacheFile(path, text) : saved;
    return saved ? fromPolicyFile(path) : saved.problem();
}

Configuration Candidate::configuration(bool allowUnsafePasses) const {
    Configuration result{.name = name, .allowUnsafePasses = allowUnsafePasses};
    if (kind == Kind::Pass) {
        result.name.prepend("without ");
        result.policy = ruleDisabling(name);
    } else if (kind == Kind::Policy) {
        result.name = QFileInfo(name).fileName();
        result.policy = policyText;
        result.policyFile = name;
    } else if (const Outcome<QStringList> flags = splitWords(name)) {
        result.flags = *flags;
    }
    return result;
}

double LabRequest::tail() const {
    return falseWinPercent / 100 / static_cast<double>(std::max<std::size_t>(1, candidates.size()));
}

int LabRequest::plannedConfirmationRuns() const {
    return confirmationRuns > 0 ? confirmationRuns : std::max(runs, usualConfirmationRuns);
}

TrialOptions LabRequest::trialOptions() const {
    return {.trials = differentialTrials,
            .seed = seed,
            .inputFiles = differentialInputs,
            .command = differentialCommand,
            .directory = recipe.program.workingDirectory()};
}

QString LabRequest::metric() const {
    if (objective == Objective::Size) {
        return usesLoadedBytes ? "loaded bytes" : ".text bytes";
    }
    if (objective == Objective::Instructions) {
        return "instructions";
    }
    return usesWallTime ? "wall time" : "CPU time";
}

Outcome<> LabRequest::checkDesign() const {
    const Outcome<> named = checkCandidates(candidates);
    return named ? checkNumbers(*this) : named;
}

Outcome<> LabRequest::check() const {
    for (const Outcome<>& part :
         {checkDesign(), checkCommand(benchmarkCommand, "The benchmark command"),
          checkTrialOptions(trialOptions())}) {
        if (!part) {
            return part;
        }
    }
    return checkOutputFile(policyOut);
}

Outcome<> checkOutputFile(const QString& path) {
    const QFileInfo file(path);
    if (file.isFile() && isSourceOrHeader(path)) {
        return failure(path + " is source code, and would be overwritten. Choose another name.");
    }
    const QFileInfo folder(file.path());
    if (path.isEmpty() || (!file.isDir() && folder.isDir() && folder.isWritable())) {
        return Done{};
    }
    const QString reason = file.isDir()     ? "it is a folder"
                           : folder.isDir() ? "its folder is read-only"
                                            : "its folder does not exist";
    return failure(QString("%1 could not be written: %2.").arg(path, reason));
}

QString LabRequest::caution() const {
    if (objective != Objective::Time ||
        runs >= std::max(pairsNeeded(tail()), usualConfirmationRuns / 2)) {
        return {};
    }
    return QString("%1 are only a screen. What stands out gets %2 fresh runs, and those decide.")
        .arg(counted(runs, "run"))
        .arg(plannedConfirmationRuns());
}

QString LabRequest::commandLine() const {
    QStringList words = recipe.options();
    QStringList passes;
    for (const Candidate& candidate : candidates) {
        if (candidate.kind == Candidate::Kind::Pass) {
            passes.append(candidate.name);
        } else {
            words << (candidate.kind == Candidate::Kind::Policy ? "--policy=" : "--flags=") +
                         candidate.name;
        }
    }
    const LabRequest usual;
    addOption(words, "--passes", passes.join(','), QString());
    addOption(words, "--objective", objectiveName(objective), objectiveName(usual.objective));
    addOption(words, "--wall", usesWallTime, false);
    addOption(words, "--loaded-bytes", usesLoadedBytes, false);
    addOption(words, "--benchmark-cmd", benchmarkCommand, QString());
    addOption(words, "--timeout", timeLimitSeconds, usual.timeLimitSeconds);
    addOption(words, "--runs", runs, usual.runs);
    addOption(words, "--confirm-runs", confirmationRuns, usual.confirmationRuns);
    addOption(words, "--warmup", warmUpRuns, usual.warmUpRuns);
    addOption(words, "--margin", marginPercent, usual.marginPercent);
    addOption(words, "--false-win", falseWinPercent, usual.falseWinPercent);
    addOption(words, "--seed", seed, usual.seed);
    addOption(words, "--differential-trials", differentialTrials, usual.differentialTrials);
    addOption(words, "--differential-cmd", differentialCommand, QString());
    for (const QString& file : differentialInputs) {
        words << "--differential-input" << file;
    }
    addOption(words, "--check-reproducible", checkReproducible, false);
    addOption(words, "--policy-out", policyOut, QString());
    return recipe.program.commandLine(labRunKind, words);
}

} // namespace gccai
