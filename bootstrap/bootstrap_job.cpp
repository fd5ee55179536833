#include "bootstrap/bootstrap_job.h"

#include "bootstrap/chain_folder.h"
#include "bootstrap/stage_runner.h"
#include "core/files/file_io.h"
#include "core/files/shell_words.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace gccai {
namespace {

constexpr int mostSeeds = 16;

/// `x86_64-pc-linux-gnu` and `x86_64-linux` are `x86_64-linux-gnu`.
QString usualSpelling(QString triple) {
    triple.replace("-pc-", "-").replace("-unknown-", "-");
    return triple.endsWith("-linux") ? triple + "-gnu" : triple;
}

Outcome<> checkRequest(const BootstrapRequest& request, const Recipe& recipe) {
    if (request.out.isEmpty()) {
        return failure("Name a folder for the stages with --out.");
    }
    if (request.seeds.size() > mostSeeds ||
        !(request.timeLimitSeconds > 0 && request.timeLimitSeconds <= 86'400)) {
        return failure(
            QString("The limits are %1 seeds, and a day for each command.").arg(mostSeeds));
    }
    if ((request.embedsTime || request.usesMarkedSeed) && recipe.name != ownRecipeName) {
        return failure("The teaching switches work only with selfcc.");
    }
    if (request.source.isEmpty() && recipe.source.isEmpty()) {
        return failure(QString("Name the folder of %1's source with --source. %2")
                           .arg(recipe.name, recipe.sourceHint)
                           .trimmed());
    }
    const QString triple = recipe.triple.isEmpty() ? machineTriple() : usualSpelling(recipe.triple);
    if (!request.target.isEmpty() && usualSpelling(request.target) != triple) {
        return failure(
            QString("Unknown target %1. This recipe knows: %2.").arg(request.target, triple));
    }
    if (triple != machineTriple()) {
        return failure(QString("%1 runs on %2, and this machine is %3.")
                           .arg(recipe.name, triple, machineTriple()));
    }
    return Done{};
}

Outcome<SeedIdentity> pinnedSeed(const SeedStore& store) {
    const Outcome<Lineage> lineage = store.lineage();
    if (!lineage || lineage->empty()) {
        return lineage ? failure("No seed is pinned. Pin a chain's stage 2 first.")
                       : lineage.problem();
    }
    const PinnedSeed& seed = lineage->back();
    const Outcome<QString> path = store.pathOf(seed.sha256);
    if (!path) {
        return path.problem();
    }
    return SeedIdentity{pinnedSeedName, SeedIdentity::Kind::Pinned, *path, "pinned " + seed.pinned,
                        seed.sha256};
}

Outcome<std::vector<Lane>> lanesFor(const BootstrapRequest& request, const Recipe& recipe,
                                    JobContext& job) {
    const SeedStore store(request.seedHome, recipe.name);
    QStringList names = request.seeds;
    if (names.isEmpty()) {
        const Outcome<Lineage> lineage = store.lineage();
        names << (lineage && lineage->empty() ? "gcc" : pinnedSeedName);
    }
    std::vector<Lane> lanes;
    if (request.usesMarkedSeed) {
        lanes.push_back(newLane({.name = "the marked seed",
                                 .kind = SeedIdentity::Kind::Marked,
                                 .version = "Trusting Trust"},
                                0));
    }
    for (const QString& name : names) {
        const Outcome<SeedIdentity> seed =
            name == pinnedSeedName ? pinnedSeed(store) : identifySeed(name, job);
        if (!seed) {
            return seed.problem();
        }
        lanes.push_back(newLane(*seed, static_cast<int>(lanes.size())));
    }
    return lanes;
}

/// Takes each pattern's whole folder, for its headers, and leaves the pattern relative to that.
Outcome<SourceTree> gatherChecks(Recipe& recipe) {
    SourceTree checks;
    for (QString& pattern : recipe.checks) {
        const Outcome<SourceTree> folder = readSourceTree(QFileInfo(pattern).path());
        if (!folder) {
            return folder;
        }
        checks.insert(*folder);
        pattern = QFileInfo(pattern).fileName();
    }
    const Outcome<QStringList> programs = pathsMatching(recipe.checks, checks);
    return programs ? Outcome(checks) : programs.problem();
}

} // namespace

QString BootstrapRequest::commandLine() const {
    const BootstrapRequest usual;
    QStringList words{"gcc-ai", "bootstrap"};
    const auto add = [&words](const char* option, const QString& value, bool isWanted) {
        words += isWanted ? QStringList{option, value} : QStringList();
    };
    add("--recipe", recipe, recipe != usual.recipe);
    add("--source", source, !source.isEmpty());
    for (const QString& seed : seeds) {
        add("--seed", seed, true);
    }
    words += embedsTime ? QStringList{"--embed-time"} : QStringList();
    words += usesMarkedSeed ? QStringList{"--trusting-trust"} : QStringList();
    add("--out", out, true);
    return joinWords(words);
}

QStringList installedSeeds() {
    QStringList names{"gcc", "clang", "tcc"};
    names.removeIf(
        [](const QString& name) { return QStandardPaths::findExecutable(name).isEmpty(); });
    return names;
}

Outcome<SeedIdentity> identifySeed(const QString& name, JobContext& job) {
    // Links stay: a compiler may act on its own name.
    const QString path =
        QStandardPaths::findExecutable(name.contains('/') ? QDir().absoluteFilePath(name) : name);
    if (path.isEmpty()) {
        return failure(QString("The seed %1 was not found, or cannot be run.").arg(name));
    }
    SeedIdentity seed{
        .name = name, .path = path, .version = name, .sha256 = digestsOf({path}).value(path)};
    for (const char* option : {"--version", "-v"}) {
        const Outcome<ProcessResult> answer = job.run({.program = path,
                                                       .arguments = {option},
                                                       .timeLimit = std::chrono::seconds(2),
                                                       .outputLimit = mebibyte});
        if (!answer || answer->hitLimit()) {
            return answer ? Outcome(seed) : answer.problem();
        }
        if (answer->succeeded() && !answer->output.trimmed().isEmpty()) {
            seed.version =
                QString::fromUtf8(answer->output).trimmed().section('\n', 0, 0).left(200);
            break;
        }
    }
    return seed;
}

Outcome<Chain> runBootstrap(const BootstrapRequest& request, JobContext& job) {
    Outcome<Recipe> recipe = loadRecipe(request.recipe);
    const Outcome<> valid = recipe ? checkRequest(request, *recipe) : recipe.problem();
    const Outcome<std::vector<Lane>> lanes =
        valid ? lanesFor(request, *recipe, job) : valid.problem();
    if (!lanes) {
        return lanes.problem();
    }
    recipe->source = request.source.isEmpty() ? recipe->source : resolvePath(request.source);
    const Outcome<SourceTree> source = readSourceTree(recipe->source);
    const Outcome<SourceTree> checks = source ? gatherChecks(*recipe) : source;
    if (!checks) {
        return checks.problem();
    }
    const Chain chain{.directory = resolvePath(request.out),
                      .recipe = *recipe,
                      .sourceSha256 = digestOf(*source),
                      .checksSha256 = digestOf(*checks),
                      .buildTriple = machineTriple(),
                      .hostTriple = machineTriple(),
                      .targetTriple = machineTriple(),
                      .started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                      .embedsTime = request.embedsTime,
                      .lanes = *lanes};
    const Outcome<> claimed = claimFolder(chain, recipe->source);
    return claimed ? runStages(chain, {*source, *checks, request.timeLimitSeconds}, job)
                   : claimed.problem();
}

} // namespace gccai
