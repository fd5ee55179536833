#include "bootstrap/bootstrap_job.h"

#include "bootstrap/chain_folder.h"
#include "bootstrap/cross_grid.h"
#include "bootstrap/stage_runner.h"
#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/git/git_state.h"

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
    if (request.seeds.contains(interpreterSeedName) && recipe.name != ownRecipeName) {
        return failure("The interpreter can be the seed only of selfcc.");
    }
    if (request.source.isEmpty() && recipe.source.isEmpty()) {
        return failure(QString("Name the folder of %1's source with --source. %2")
                           .arg(recipe.name, recipe.sourceHint)
                           .trimmed());
    }
    const QString triple = recipe.triple.isEmpty() ? machineTriple() : usualSpelling(recipe.triple);
    for (const QString& wanted : request.hosts + request.targets) {
        if (recipe.name != ownRecipeName && usualSpelling(wanted) != triple) {
            return failure(
                QString("Unknown target %1. This recipe knows: %2.").arg(wanted, triple));
        }
    }
    if (request.way != usualWay && recipe.name != ownRecipeName) {
        return failure("Only selfcc has ways.");
    }
    if (triple != machineTriple()) {
        return failure(QString("%1 runs on %2, and this machine is %3.")
                           .arg(recipe.name, triple, machineTriple()));
    }
    return Done{};
}

Outcome<QStringList> resolveEach(const QStringList& triples, JobContext& job) {
    QStringList resolved;
    for (const QString& triple : triples) {
        if (triple == allTargets) {
            continue;
        }
        const Outcome<QString> known = resolveTarget(triple, usualWay, job);
        if (!known) {
            return known.problem();
        }
        resolved << *known;
    }
    return triples.contains(allTargets) ? knownTargets() : resolved;
}

/// A chain with only its triples, its way and its grid.
Outcome<Chain> planMachines(const BootstrapRequest& request, JobContext& job) {
    const Outcome<QString> here = resolveTarget(request.build, request.way, job);
    if (here && *here != machineTriple()) {
        return failure(QString("The build machine is this one, %1, and not %2.")
                           .arg(machineTriple(), request.build));
    }
    if (here && request.way.contains("bare")) {
        return failure("A bare compiler could read no files. Bootstrap another way: its selfcc "
                       "compiles bare programs too.");
    }
    const Outcome<QStringList> hosts = here ? resolveEach(request.hosts, job) : here.problem();
    const Outcome<QStringList> targets = hosts ? resolveEach(request.targets, job) : hosts;
    if (!targets) {
        return targets.problem();
    }
    return Chain{.buildTriple = *here,
                 .hostTriple = hosts->value(0, *here),
                 .targetTriple = targets->value(0, hosts->value(0, *here)),
                 .way = request.way,
                 .cross = planGrid(hosts->isEmpty() ? *targets : *hosts,
                                   targets->isEmpty() ? *hosts : *targets)};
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
    add("--host", hosts.join(','), !hosts.isEmpty());
    add("--target", targets.join(','), !targets.isEmpty());
    add("--way", way, way != usual.way);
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
    if (name == interpreterSeedName) {
        const QString own = ownSelfcc();
        return SeedIdentity{name, SeedIdentity::Kind::Interpreted, own, "selfcc's interpreter",
                            digestOfFile(own)};
    }
    // Links stay: a compiler may act on its own name.
    const QString path =
        QStandardPaths::findExecutable(name.contains('/') ? QDir().absoluteFilePath(name) : name);
    if (path.isEmpty()) {
        return failure(QString("The seed %1 was not found, or cannot be run.").arg(name));
    }
    SeedIdentity seed{.name = name, .path = path, .version = name, .sha256 = digestOfFile(path)};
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
    const Outcome<Chain> machines = valid ? planMachines(request, job) : valid.problem();
    const Outcome<std::vector<Lane>> lanes =
        machines ? lanesFor(request, *recipe, job) : machines.problem();
    if (!lanes) {
        return lanes.problem();
    }
    recipe->source = request.source.isEmpty() ? recipe->source : resolvePath(request.source);
    const Outcome<SourceTree> source = readSourceTree(recipe->source);
    const Outcome<SourceTree> checks = source ? gatherChecks(*recipe) : source;
    if (!checks) {
        return checks.problem();
    }
    const GitState git =
        recipe->hasCarriedSource() ? GitState() : readGitState(recipe->source).value_or(GitState());
    const Chain chain{.directory = resolvePath(request.out),
                      .recipe = *recipe,
                      .sourceSha256 = digestOf(*source),
                      .checksSha256 = digestOf(*checks),
                      .sourceCommit = git.commit,
                      .isSourceDirty = git.dirty,
                      .buildTriple = machines->buildTriple,
                      .hostTriple = machines->hostTriple,
                      .targetTriple = machines->targetTriple,
                      .started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                      .embedsTime = request.embedsTime,
                      .way = machines->way,
                      .lanes = *lanes,
                      .cross = machines->cross};
    const Outcome<> claimed = claimFolder(chain, recipe->source);
    return claimed ? runStages(chain, {*source, *checks, request.timeLimitSeconds}, job)
                   : claimed.problem();
}

} // namespace gccai
