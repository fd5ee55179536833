#include "bootstrap/verification.h"

#include "bootstrap/chain_folder.h"
#include "bootstrap/cross_grid.h"
#include "bootstrap/stage_runner.h"
#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/files/shell_words.h"

namespace gccai {
namespace {

using Goal = VerifyRequest::Goal;

Outcome<> checkGoal(Goal goal, const SeedStore& store) {
    const Outcome<Lineage> lineage = goal == Goal::Verify ? Lineage() : store.lineage();
    if (!lineage) {
        return lineage.problem();
    }
    if (goal == Goal::Pin && !lineage->empty()) {
        return failure("A seed is pinned already. Replace it with --refresh.");
    }
    return goal == Goal::Refresh && lineage->empty() ? failure("No seed is pinned yet. Use --pin.")
                                                     : Outcome<>(Done{});
}

QStringList objectionsToFiles(const Chain& chain, const SourceTree& source,
                              const SourceTree& checks) {
    if (!chain.holds()) {
        return {chain.verdict()};
    }
    if (chain.isLesson()) {
        return {"It was built with a teaching switch."};
    }
    QStringList objections;
    const QStringList built = chain.targets() << machineTriple();
    if (chain.buildTriple != machineTriple() || !built.contains(chain.hostTriple) ||
        !built.contains(chain.targetTriple)) {
        objections << QString("It is not recorded as built on and for %1.").arg(machineTriple());
    }
    if (digestOf(source) != chain.sourceSha256) {
        objections << chain.pathOf("source") + " is not the source that the record names.";
    }
    if (digestOf(checks) != chain.checksSha256) {
        objections << chain.pathOf("checks") + " does not hold the checks that the record names.";
    }
    std::vector<ChainStage> stages;
    for (const Lane& lane : chain.lanes) {
        stages.insert(stages.end(), lane.stages.begin(), lane.stages.end());
    }
    std::ranges::transform(chain.cross, std::back_inserter(stages), &CrossCell::stage);
    for (const ChainStage& stage : stages) {
        const QString path = chain.pathOf(stage.path);
        if (digestOfFile(path) != stage.sha256) {
            objections << path + " is missing, or does not have the recorded hash.";
        }
    }
    return objections;
}

Outcome<SeedIdentity> findAgain(SeedIdentity seed, const SeedStore& store, JobContext& job) {
    if (seed.kind == SeedIdentity::Kind::Pinned) {
        const Outcome<QString> path = store.pathOf(seed.sha256);
        seed.path = path ? *path : QString();
        return path ? Outcome(seed) : path.problem();
    }
    Outcome<SeedIdentity> found =
        identifySeed(seed.kind == SeedIdentity::Kind::Interpreted ? seed.name : seed.path, job);
    if (found) {
        found->name = seed.name;
    }
    return found;
}

void compareWithRebuilt(Verification& verification, const Chain& rebuilt) {
    const Chain& chain = verification.chain;
    if (!rebuilt.holds()) {
        verification.objections << "Built again: " + rebuilt.verdict();
    }
    for (int lane = 0; lane < std::ssize(chain.lanes) && rebuilt.holds(); ++lane) {
        if (rebuilt.lanes[lane].seed.sha256 != chain.lanes[lane].seed.sha256) {
            verification.notes
                << QString("The seed %1 has changed since.").arg(chain.lanes[lane].seed.name);
        }
        for (StageIndex index{lane, 0}; index.stage < stageCount; ++index.stage) {
            // Stage 0's first word is the seed, which may have moved.
            const int first = index.stage == 0 ? 1 : 0;
            if (rebuilt.at(index).command.mid(first) != chain.at(index).command.mid(first)) {
                verification.objections
                    << QString("The recorded command of %1 is not the recipe's.")
                           .arg(chain.labelOf(index));
            }
            if (rebuilt.at(index).sha256 != chain.at(index).sha256) {
                (index.stage == 0 ? verification.notes : verification.objections)
                    << QString("Built again, %1 is %2 and not %3.")
                           .arg(chain.labelOf(index), shortHash(rebuilt.at(index).sha256),
                                shortHash(chain.at(index).sha256));
            }
        }
    }
    for (std::size_t cell = 0; cell < chain.cross.size() && rebuilt.holds(); ++cell) {
        const CrossCell& recorded = chain.cross[cell];
        if (rebuilt.cross[cell].stage.sha256 != recorded.stage.sha256) {
            verification.objections << "Built again, " + recorded.label() + " has another hash.";
        } else if (recorded.wasRun && !rebuilt.cross[cell].wasRun) {
            verification.notes << "Nothing here runs " + recorded.host +
                                      ", so that host was not tried.";
        }
    }
    verification.notes.removeDuplicates();
}

Outcome<Chain> rebuild(Chain chain, const ChainInput& input, const SeedStore& store,
                       const QString& folder, JobContext& job) {
    chain.directory = resolvePath(folder);
    for (int lane = 0; lane < std::ssize(chain.lanes); ++lane) {
        const Outcome<SeedIdentity> seed = findAgain(chain.lanes[lane].seed, store, job);
        if (!seed) {
            return seed.problem();
        }
        chain.lanes[lane] = newLane(*seed, lane);
    }
    chain.cross = planGridAgain(chain.cross);
    JobContext inner = job.nested();
    return runStages(chain, input, inner);
}

} // namespace

QString VerifyRequest::commandLine() const {
    static const QStringList options{"--verify", "--pin", "--refresh"};
    return joinWords({"gcc-ai", "bootstrap", options[static_cast<int>(goal)], record});
}

QString Verification::describe() const {
    const QString verdict =
        holds() ? "Verified: built again, stages 1 and 2 have the recorded hash." : "Not verified.";
    QStringList sentences = QStringList{verdict} + objections + notes;
    if (pinned) {
        sentences << QString("The seed is now %1.").arg(shortHash(pinned->sha256));
    }
    return sentences.join(' ');
}

Outcome<Verification> verifyChain(const VerifyRequest& request, JobContext& job) {
    const Outcome<Chain> chain = loadChain(request.record);
    if (!chain) {
        return chain.problem();
    }
    const SeedStore store(request.seedHome, chain->recipe.name);
    const Outcome<> sensible = checkGoal(request.goal, store);
    const Outcome<SourceTree> source =
        sensible ? readSourceTree(chain->pathOf("source")) : sensible.problem();
    const Outcome<SourceTree> checks =
        !source ? source
                : (chain->recipe.checks.isEmpty() ? SourceTree()
                                                  : readSourceTree(chain->pathOf("checks")));
    if (!checks) {
        return checks.problem();
    }
    Verification verification{*chain, objectionsToFiles(*chain, *source, *checks)};
    if (!verification.holds()) {
        return verification;
    }
    const ScratchFolder folder;
    if (const Outcome<> made = folder.check(); !made) {
        return made.problem();
    }
    const Outcome<Chain> rebuilt =
        rebuild(*chain, {*source, *checks, request.timeLimitSeconds}, store, folder.path(), job);
    if (!rebuilt) {
        return rebuilt.problem();
    }
    compareWithRebuilt(verification, *rebuilt);
    if (verification.holds() && request.goal != Goal::Verify) {
        const Outcome<Lineage> lineage = store.add(*rebuilt);
        if (!lineage) {
            return lineage.problem();
        }
        verification.pinned = lineage->back();
    }
    return verification;
}

} // namespace gccai
