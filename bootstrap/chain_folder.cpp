#include "bootstrap/chain_folder.h"

#include "bootstrap/source_tree.h"
#include "core/files/file_io.h"

#include <QDateTime>
#include <QDir>

namespace gccai {
namespace {

QString laneFolder(int number) {
    return QString("seed%1").arg(number + 1);
}

/// By rule and not from the record, which could name any path.
QStringList entriesOf(const Chain& chain) {
    QStringList names{"source", "build", "checks", "marked-seed", chainFileName};
    for (int lane = 0; lane < std::ssize(chain.lanes); ++lane) {
        names << laneFolder(lane);
    }
    return chain.cross.empty() ? names : names << crossFolderName;
}

Outcome<> checkUnedited(const Chain& earlier) {
    for (const auto& [name, digest] :
         {std::pair("source", earlier.sourceSha256), {"checks", earlier.checksSha256}}) {
        const Outcome<SourceTree> tree = readSourceTree(earlier.pathOf(name));
        if (tree && digestOf(*tree) != digest) {
            return failure(QString("%1 was edited after that chain was built. Move it away, or "
                                   "choose another folder.")
                               .arg(earlier.pathOf(name)));
        }
    }
    return Done{};
}

void removeEntry(const QFileInfo& entry) {
    if (entry.isDir() && !entry.isSymLink()) {
        QDir(entry.filePath()).removeRecursively();
    } else {
        QFile::remove(entry.filePath());
    }
}

} // namespace

Lane newLane(const SeedIdentity& seed, int number) {
    const auto stageNamed = [number](const QString& name) {
        const QString path = laneFolder(number) + '/' + name;
        return ChainStage{.name = name, .path = path, .log = path + ".log"};
    };
    return {seed,
            {stageNamed("stage0"), stageNamed("stage1"), stageNamed("stage2")},
            stageNamed("checks")};
}

Outcome<> claimFolder(const Chain& chain, const QString& source) {
    if (isInside(chain.directory, source)) {
        return failure(
            QString("%1 lies inside the source. Choose another folder.").arg(chain.directory));
    }
    const Outcome<Chain> earlier = loadChain(chain.directory);
    if (!earlier && QFileInfo::exists(chain.pathOf(chainFileName))) {
        return failure(earlier.problem().message + " Choose another folder.");
    }
    const QStringList replaced = earlier ? entriesOf(*earlier) : QStringList();
    QStringList inputs{source};
    for (const Lane& lane : chain.lanes) {
        inputs << resolvePath(lane.seed.path);
    }
    for (const QString& name : entriesOf(chain) + replaced) {
        const QString path = chain.pathOf(name);
        if (QFileInfo::exists(path) && !replaced.contains(name)) {
            return failure(
                QString("%1 exists, and is not part of an earlier chain. Choose another folder.")
                    .arg(path));
        }
        if (std::ranges::any_of(inputs,
                                [&path](const QString& input) { return isInside(input, path); })) {
            return failure(QString("The seed or the source lies in %1, which would be replaced. "
                                   "Choose another folder.")
                               .arg(path));
        }
    }
    if (Outcome<> unedited = earlier ? checkUnedited(*earlier) : Done{}; !unedited) {
        return unedited;
    }
    for (const QString& name : replaced) {
        removeEntry(QFileInfo(chain.pathOf(name)));
    }
    return QDir().mkpath(chain.directory) ? Outcome<>(Done{})
                                          : failure("Cannot create " + chain.directory + '.');
}

QStringList keptChainFolders() {
    QStringList folders;
    for (const QFileInfo& folder :
         QDir(userDataDirectory() + "/chains")
             .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        folders << folder.filePath();
    }
    return folders;
}

QString newKeptChainFolder() {
    return userDataDirectory() + "/chains/" +
           QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz");
}

} // namespace gccai
