#include "bootstrap/chain.h"

#include "bootstrap/chain_json.h"
#include "core/files/file_io.h"
#include "core/files/wording.h"

#include <QFileInfo>

namespace gccai {
namespace {

constexpr qsizetype mostLogShown = 64'000;

bool hasPassed(const ChainStage& stage) {
    return stage.status == ChainStage::Status::Passed;
}

QStringList distinct(const std::vector<CrossCell>& cells, QString CrossCell::*triple) {
    QStringList triples;
    for (const CrossCell& cell : cells) {
        triples << cell.*triple;
    }
    triples.removeDuplicates();
    return triples;
}

QString describeGrid(const Chain& chain) {
    QStringList ran;
    QStringList others;
    for (const QString& host : chain.hosts().mid(1)) {
        const CrossCell* own = chain.findCell(host, host);
        (own != nullptr && own->wasRun ? ran : others) << host;
    }
    QString text = " It builds itself for " + counted(chain.targets().size(), "target") + '.';
    text += ran.isEmpty() ? "" : " On " + ran.join(", ") + " it gives the same bytes.";
    return text +
           (others.isEmpty() ? "" : " Built and checked, not run: " + others.join(", ") + '.');
}

Outcome<> checkShape(const Chain& chain) {
    const auto hasAllStages = [](const Lane& lane) { return lane.stages.size() == stageCount; };
    if (chain.lanes.empty() || !std::ranges::all_of(chain.lanes, hasAllStages)) {
        return failure("it needs a lane, and three stages in each");
    }
    const auto isBuiltHere = [&chain](const QString& triple) {
        return knownTargets().contains(triple) &&
               chain.findCell(chain.buildTriple, triple) != nullptr;
    };
    if (!std::ranges::all_of(chain.hosts() + chain.targets(), isBuiltHere)) {
        return failure("each host and target must be a known one, and have been built by stage 2");
    }
    return chain.recipe.check();
}

} // namespace

bool Lane::isBuilt() const {
    return std::ranges::all_of(stages, hasPassed);
}

bool Lane::reachesFixpoint() const {
    return isBuilt() && stages[1].sha256 == stages[2].sha256;
}

const ChainStage& Chain::at(StageIndex index) const {
    return index.stage == stageCount ? lanes[index.lane].checks
                                     : lanes[index.lane].stages[index.stage];
}

QString Chain::labelOf(StageIndex index) const {
    const QString stage =
        index.stage == stageCount ? "the checks" : QString("stage %1").arg(index.stage);
    return stage + " from " + lanes[index.lane].seed.name;
}

QChar Chain::letterOf(const QString& sha256) const {
    QStringList hashes;
    for (const Lane& lane : lanes) {
        for (const ChainStage& stage : lane.stages) {
            if (!stage.sha256.isEmpty() && !hashes.contains(stage.sha256)) {
                hashes << stage.sha256;
            }
        }
    }
    return QChar::fromLatin1(static_cast<char>('A' + hashes.indexOf(sha256) % 26));
}

QStringList Chain::wayOptions() const {
    return way == usualWay ? QStringList() : QStringList{"--way", way};
}

QStringList Chain::hosts() const {
    return distinct(cross, &CrossCell::host);
}

QStringList Chain::targets() const {
    return distinct(cross, &CrossCell::target);
}

const CrossCell* Chain::findCell(const QString& host, const QString& target) const {
    const auto found = std::ranges::find_if(
        cross, [&](const CrossCell& cell) { return cell.host == host && cell.target == target; });
    return found == cross.end() ? nullptr : &*found;
}

const CrossCell* Chain::firstFailedCell() const {
    const auto found = std::ranges::find_if(cross, [](const CrossCell& cell) {
        return cell.stage.status == ChainStage::Status::Failed;
    });
    return found == cross.end() ? nullptr : &*found;
}

bool Chain::reachesFixpoint() const {
    return std::ranges::all_of(lanes, &Lane::reachesFixpoint);
}

bool Chain::seedsAgree() const {
    return std::ranges::all_of(lanes, [this](const Lane& lane) {
        return lane.isBuilt() && lane.stages[2].sha256 == lanes.front().stages[2].sha256;
    });
}

bool Chain::isLesson() const {
    return embedsTime || std::ranges::any_of(lanes, [](const Lane& lane) {
               return lane.seed.kind == SeedIdentity::Kind::Marked;
           });
}

bool Chain::holds() const {
    return holdsHere() && std::ranges::all_of(cross, hasPassed, &CrossCell::stage);
}

bool Chain::holdsHere() const {
    return reachesFixpoint() && seedsAgree() &&
           std::ranges::all_of(lanes, hasPassed, &Lane::checks);
}

std::optional<std::pair<StageIndex, StageIndex>> Chain::firstMismatch() const {
    std::vector<std::pair<StageIndex, StageIndex>> pairs;
    pairs.reserve(2 * lanes.size());
    for (int lane = 0; lane < std::ssize(lanes); ++lane) {
        pairs.emplace_back(StageIndex{lane, 1}, StageIndex{lane, 2});
    }
    for (int lane = 1; lane < std::ssize(lanes); ++lane) {
        pairs.emplace_back(StageIndex{0, 2}, StageIndex{lane, 2});
    }
    for (const auto& [left, right] : pairs) {
        if (hasPassed(at(left)) && hasPassed(at(right)) && at(left).sha256 != at(right).sha256) {
            return {{left, right}};
        }
    }
    return std::nullopt;
}

std::optional<StageIndex> Chain::firstFailure() const {
    for (int lane = 0; lane < std::ssize(lanes); ++lane) {
        for (int stage = 0; stage <= stageCount; ++stage) {
            if (at({lane, stage}).status == ChainStage::Status::Failed) {
                return StageIndex{lane, stage};
            }
        }
    }
    return std::nullopt;
}

QString Chain::verdict() const {
    if (const std::optional<StageIndex> failed = firstFailure()) {
        return QString("The chain stopped at %1. %2").arg(labelOf(*failed), at(*failed).detail);
    }
    if (const auto mismatch = firstMismatch()) {
        const QString claim = mismatch->first.lane == mismatch->second.lane
                                  ? "No fixpoint"
                                  : "Each seed reaches a fixpoint, but not the same one";
        return QString("%1: %2 differs from %3.")
            .arg(claim, labelOf(mismatch->second), labelOf(mismatch->first));
    }
    if (const CrossCell* failed = firstFailedCell()) {
        return QString("The chain stopped at %1. %2").arg(failed->label(), failed->stage.detail);
    }
    if (!holds()) {
        return "The chain is unfinished.";
    }
    return QString("Fixpoint%1: from %2, stages 1 and 2 are %3. %4%5")
        .arg(way == usualWay ? "" : " of the way " + way, counted(std::ssize(lanes), "seed"),
             shortHash(lanes.front().stages[2].sha256), lanes.front().checks.detail,
             cross.empty() ? "" : describeGrid(*this));
}

Outcome<Chain> loadChain(const QString& path) {
    const QFileInfo file(QFileInfo(path).isDir() ? path + '/' + chainFileName : path);
    const Outcome<QByteArray> text = readFile(file.filePath(), 16 * mebibyte);
    if (!text) {
        return text.problem();
    }
    const Outcome<Json> json = parseJson(*text);
    Outcome<> valid = json ? checkSchema(*json, chainSchema) : json.problem();
    Outcome<Chain> chain = valid ? decode<Chain>(*json) : valid.problem();
    valid = chain ? checkShape(*chain) : chain.problem();
    if (!valid) {
        return failure(
            QString("Cannot read %1: %2.").arg(file.filePath(), valid.problem().message));
    }
    chain->directory = resolvePath(file.absolutePath());
    return chain;
}

Outcome<> saveChain(const Chain& chain) {
    Json json{{"schema", chainSchema}};
    json.update(chain);
    return writeFile(chain.pathOf(chainFileName), toIndentedJson(json));
}

QString logOf(const Chain& chain, const ChainStage& stage) {
    const Outcome<QByteArray> log = readFile(chain.pathOf(stage.log));
    return log ? QString::fromUtf8(log->right(mostLogShown)) : QString();
}

QString describeStatus(ChainStage::Status status) {
    return Json(status).get<QString>();
}

QString shortHash(const QString& sha256) {
    return sha256.left(12);
}

} // namespace gccai
