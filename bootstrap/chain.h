#pragma once

// A bootstrap's record. The seed compiles the source to stage 0, stage 0 compiles it to stage 1,
// and stage 1 to stage 2. Stages 1 and 2 both come from the source's own logic, so they must be
// equal, whichever seed it started from.

#include "bootstrap/recipe.h"
#include "core/targets/targets.h"

#include <optional>
#include <vector>

namespace gccai {

inline constexpr auto chainSchema = "gcc-ai.chain.v1";
inline constexpr auto chainFileName = "chain.json";
inline constexpr auto crossFolderName = "cross";
inline constexpr auto interpreterSeedName = "interpreter";
inline constexpr int stageCount = 3;

struct SeedIdentity {
    enum class Kind { Foreign, Pinned, Marked, Interpreted };

    QString name; ///< As the user gave it.
    Kind kind = Kind::Foreign;
    QString path;
    QString version;
    QString sha256;
};

struct ChainStage {
    enum class Status { Waiting, Running, Passed, Failed };

    QString name; ///< "stage0" to "stage2", or "checks".
    Status status = Status::Waiting;
    QStringList command; ///< It runs in the chain's `build` folder.
    QString path;        ///< This and `log` count from the chain's folder.
    QString log;
    QString sha256;
    double seconds = 0;
    QString detail;
};

struct Lane {
    SeedIdentity seed;
    std::vector<ChainStage> stages;
    ChainStage checks;

    [[nodiscard]] bool isBuilt() const;
    [[nodiscard]] bool reachesFixpoint() const;
};

/// The compiler that the one for `host` builds for `target`.
struct CrossCell {
    QString host;
    QString target;
    ChainStage stage;    ///< Once it has passed, its `detail` says how that is known.
    bool wasRun = false; ///< If not, the file and its hash are those that stage 2 built.

    [[nodiscard]] QString label() const { return "selfcc for " + target + ", built on " + host; }
};

struct StageIndex {
    int lane = 0;
    int stage = 0; ///< `stageCount` for the checks.

    bool operator==(const StageIndex&) const = default;
};

struct Chain {
    QString directory; ///< Not stored, so that the folder can move.
    Recipe recipe;
    QString sourceSha256;
    QString checksSha256;
    QString sourceCommit; ///< Empty if the source is the carried one, or is in no work tree.
    bool isSourceDirty = false;
    QString buildTriple;
    QString hostTriple;
    QString targetTriple;
    QString started;
    bool embedsTime = false;
    QString way = usualWay; ///< Of stages 1 and 2, and of all that they build.
    std::vector<Lane> lanes;
    std::vector<CrossCell> cross;

    [[nodiscard]] QStringList wayOptions() const;
    [[nodiscard]] QStringList hosts() const; ///< Of `cross`, as are the next two.
    [[nodiscard]] QStringList targets() const;
    [[nodiscard]] const CrossCell* findCell(const QString& host, const QString& target) const;
    [[nodiscard]] const CrossCell* firstFailedCell() const;

    [[nodiscard]] const ChainStage& at(StageIndex index) const;
    [[nodiscard]] QString pathOf(const QString& relative) const {
        return directory + '/' + relative;
    }
    [[nodiscard]] QString labelOf(StageIndex index) const;

    /// A letter for each hash of a stage, from A, in the order in which they first appear.
    [[nodiscard]] QChar letterOf(const QString& sha256) const;

    [[nodiscard]] bool reachesFixpoint() const; ///< In every lane.
    [[nodiscard]] bool seedsAgree() const;
    [[nodiscard]] bool isLesson() const;
    /// Each lane reaches the same fixpoint, and its stage 2 passes the checks.
    [[nodiscard]] bool holdsHere() const;
    /// So it does, and every cell of `cross` has passed.
    [[nodiscard]] bool holds() const;

    /// The first two stages that should be equal and are not.
    [[nodiscard]] std::optional<std::pair<StageIndex, StageIndex>> firstMismatch() const;
    [[nodiscard]] std::optional<StageIndex> firstFailure() const;
    [[nodiscard]] QString verdict() const;
};

/// `path` is the chain's folder, or its file.
Outcome<Chain> loadChain(const QString& path);
Outcome<> saveChain(const Chain& chain);

/// The end of the stage's log.
QString logOf(const Chain& chain, const ChainStage& stage);

QString describeStatus(ChainStage::Status status);
QString shortHash(const QString& sha256);

/// A chain is published whole each time that it changes, and keeps its own file.
inline QByteArray runLine(const Chain& /*chain*/) {
    return {};
}

} // namespace gccai
