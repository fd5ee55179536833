#include "bootstrap/chain_folder.h"

#include "bootstrap/source_tree.h"
#include "core/files/file_io.h"
#include "core/files/remove_tree.h"

#include <QDateTime>
#include <QDir>

namespace gccai {
namespace {

QString laneFolder(int number) {
    return QString("seed%1").arg(number + 1);
}

/// By rule and not from the record, which could name any path. They are removed in this order: the
/// record goes last, since it is what says that the rest is ours.
QStringList entriesOf(const Chain& chain) {
    QStringList names{"build", "source", "checks", "marked-seed"};
    for (int lane = 0; lane < std::ssize(chain.lanes); ++lane) {
        names << laneFolder(lane);
    }
    if (!chain.cross.empty()) {
        names << crossFolderName;
    }
    return names << chainFileName;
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

/// Half of `source` or `checks` would pass for an edit, so each is deleted under another name.
Outcome<> removeChain(const Chain& earlier) {
    const QString build = earlier.pathOf("build");
    for (const QString& name : entriesOf(earlier)) {
        const QString path = earlier.pathOf(name);
        const bool hasMoved = (name == "source" || name == "checks") && QDir().rename(path, build);
        if (Outcome<> removed = removeTree(hasMoved ? build : path); !removed) {
            return removed;
        }
    }
    return Done{};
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
    if (Outcome<> removed = earlier ? removeChain(*earlier) : Done{}; !removed) {
        return removed;
    }
    if (!QDir().mkpath(chain.directory)) {
        return failure(QString("Cannot create %1: %2.").arg(chain.directory, qt_error_string()));
    }
    return Done{};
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
