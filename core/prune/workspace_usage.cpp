#include "core/prune/workspace_usage.h"

#include "core/files/file_io.h"
#include "core/files/remove_tree.h"
#include "core/prune/references.h"
#include "core/workspace/workspace_lock.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

/// Settings and policies are saved outside any job, so a younger draft may still be in use.
constexpr int secondsUntilADraftIsStale = 3600;

/// The folders that hold what may be pruned, and not only things of their own.
bool isStoreFolder(const QString& name) {
    static const QRegularExpression stores(
        "^(runs|telemetry|policies|cache(/compiles|/tune)?|repairs(/texts|/rewrites)?)$");
    return name.contains(stores);
}

QString partOf(const QString& name) {
    const QString top = name.section('/', 0, 0);
    return QStringList{"runs", "telemetry", "repairs", "cache"}.contains(top) ? top : "other";
}

/// Only names that we make are matched: `--workspace` may be a folder with the user's own files.
bool isUnneeded(const QString& name, const QFileInfo& entry, const StoreReferences& references) {
    static const QRegularExpression cached(
        R"(^cache/(compiles/[0-9a-f]{32}\.json|tune/[0-9a-f]{16}|repeat-[A-Za-z0-9]{6})$)");
    static const QRegularExpression stored(R"(^(?|telemetry/([0-9a-f]{32})\.[a-z]+\.z|)"
                                           "repairs/texts/([0-9a-f]{64})|"
                                           "repairs/rewrites/([0-9a-f]{12}))$");
    static const QRegularExpression draftOfAJob(
        R"(^(cache/compiles|telemetry|repairs/texts)/[0-9a-f]{32}.*)"
        R"(\.([0-9a-f]{32}|[A-Za-z]{6})$|^repairs/[^/]+\.undo\.json\.[A-Za-z]{6}$)");
    static const QRegularExpression otherDraft(R"(^policies/.+\.policy\.[0-9a-f]{32}$)");
    if (const QRegularExpressionMatch match = stored.match(name); match.hasMatch()) {
        return !references.mayNeed(match.captured(1));
    }
    if (name.contains(otherDraft)) {
        return entry.lastModified().secsTo(QDateTime::currentDateTime()) >
               secondsUntilADraftIsStale;
    }
    return name.contains(cached) || name.contains(draftOfAJob) ||
           (name.startsWith("runs/") && isEmptyRun(entry));
}

void addSizeOf(const QFileInfo& entry, WorkspacePart& part) {
    if (entry.isDir() && !entry.isSymLink()) {
        for (const QFileInfo& inner : entriesWithin(entry.filePath())) {
            addSizeOf(inner, part);
        }
    } else {
        ++part.files;
        part.bytes += entry.isSymLink() ? 0 : entry.size();
    }
}

void survey(const QString& folder, const StoreReferences& references, WorkspaceUsage& usage) {
    for (const QFileInfo& entry : entriesWithin(folder)) {
        const QString name = displayPath(entry.filePath(), usage.directory);
        if (isStoreFolder(name) && entry.isDir() && !entry.isSymLink()) {
            survey(entry.filePath(), references, usage);
            continue;
        }
        WorkspacePart& part = *std::ranges::find(usage.parts, partOf(name), &WorkspacePart::name);
        const qint64 before = part.bytes;
        addSizeOf(entry, part);
        if (isUnneeded(name, entry, references)) {
            part.unneededBytes += part.bytes - before;
            usage.unneeded << entry.filePath();
        }
    }
}

Outcome<> checkIsWorkspace(const Workspace& workspace) {
    const QDir folder(workspace.directory());
    if (!folder.exists()) {
        return failure(QString("There is no workspace at %1.").arg(folder.path()));
    }
    const auto holds = [](const QString& path, const char* text) {
        const Outcome<QByteArray> bytes = readFile(path, 16 * mebibyte);
        return bytes && bytes->contains(text);
    };
    const auto isRun = [](const QFileInfo& run) {
        QFile file(run.filePath() + "/run.jsonl");
        return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) &&
               file.read(200).contains("\"gcc-ai.");
    };
    const bool hasOurStore = holds(folder.filePath(".gitignore"), "*\n") &&
                             folder.exists("telemetry") && folder.exists("cache/compiles");
    if (folder.dirName() == ".gcc-ai" || hasOurStore ||
        holds(workspace.settingsFile(), "\"gcc-ai.project.") ||
        std::ranges::any_of(entriesWithin(workspace.runsDirectory()), isRun)) {
        return Done{};
    }
    return failure(QString("%1 is not a workspace: it holds no run and no settings of ours.")
                       .arg(folder.path()));
}

} // namespace

Outcome<WorkspaceUsage> measureWorkspace(const Workspace& workspace, const JobContext& job) {
    const Workspace resolved(resolvePath(workspace.directory()));
    const Outcome<> isOurs = checkIsWorkspace(resolved);
    const Outcome<StoreReferences> references =
        isOurs ? findStoreReferences(resolved, job) : isOurs.problem();
    if (!references) {
        return references.problem();
    }
    WorkspaceUsage usage{.directory = resolved.directory(),
                         .parts = {{"runs"}, {"telemetry"}, {"repairs"}, {"cache"}, {"other"}},
                         .doubts = references->doubts};
    survey(usage.directory, *references, usage);
    return usage;
}

Outcome<WorkspaceUsage> pruneWorkspace(const Workspace& workspace, const JobContext& job) {
    const Outcome<> isOurs = checkIsWorkspace(workspace);
    const Outcome<Descriptor> lock = isOurs ? claimWorkspace(workspace, job) : isOurs.problem();
    const Outcome<WorkspaceUsage> before = lock ? measureWorkspace(workspace, job) : lock.problem();
    if (!before) {
        return before;
    }
    for (const QString& path : before->unneeded) {
        if (const Outcome<> removed = removeTree(path); !removed) {
            return failure(removed.problem().message + " No run has lost anything.");
        }
    }
    Outcome<WorkspaceUsage> after = measureWorkspace(workspace, job);
    if (after) {
        after->prunedBytes = before->total().unneededBytes;
    }
    return after;
}

} // namespace gccai
