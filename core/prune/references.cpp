#include "core/prune/references.h"

#include "core/files/file_io.h"
#include "core/files/json.h"
#include "core/workspace/run_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

void collectDigests(const Json& json, QSet<QString>& digests) {
    static const QRegularExpression digest("[0-9a-f]{12,}");
    if (json.is_string()) {
        for (const QRegularExpressionMatch& match : digest.globalMatch(json.get<QString>())) {
            digests.insert(match.captured());
        }
    } else if (json.is_structured()) {
        for (const Json& member : json) {
            collectDigests(member, digests);
        }
    }
}

Problem isALink(const QString& path) {
    return failure(path + " is a link, which is not followed.");
}

Outcome<> collectFromRun(const QFileInfo& run, QSet<QString>& digests) {
    for (const QString& path : {run.filePath(), run.filePath() + "/run.jsonl"}) {
        if (QFileInfo(path).isSymLink()) {
            return isALink(path);
        }
    }
    const Outcome<RunInfo> read =
        readRun(run.filePath(), describeRun(run.filePath()).kind, [&digests](const Json& record) {
            collectDigests(record, digests);
            return Outcome<>(Done{});
        });
    return read ? Outcome<>(Done{}) : read.problem();
}

Outcome<> collectFromUndoRecord(const QFileInfo& record, QSet<QString>& digests) {
    const Outcome<QByteArray> text =
        record.isSymLink() ? isALink(record.filePath()) : readFile(record.filePath());
    if (!text) {
        return text.problem();
    }
    const Outcome<Json> json = parseJson(*text);
    const Outcome<> known = json ? checkSchema(*json, "gcc-ai.undo.v1") : json.problem();
    if (!known) {
        return failure(
            QString("Cannot read %1: %2.").arg(record.filePath(), known.problem().message));
    }
    collectDigests(*json, digests);
    return Done{};
}

} // namespace

Outcome<StoreReferences> findStoreReferences(const Workspace& workspace, const JobContext& job) {
    StoreReferences references;
    const auto note = [&references](const Outcome<>& read) {
        if (!read) {
            references.doubts << read.problem().message;
        }
    };
    for (const QString& path : {workspace.runsDirectory(), workspace.repairsDirectory()}) {
        if (const QFileInfo folder(path); folder.isSymLink()) {
            note(isALink(path));
        } else if (folder.exists() && !folder.isReadable()) {
            note(failure("Cannot read " + path + '.'));
        }
    }
    for (const QFileInfo& run : entriesWithin(workspace.runsDirectory())) {
        if (job.stopRequested()) {
            return cancellation();
        }
        if (!isEmptyRun(run)) {
            note(collectFromRun(run, references.digests));
        }
    }
    for (const QFileInfo& record : entriesWithin(workspace.repairsDirectory())) {
        if (record.fileName().endsWith(".json") || record.fileName().endsWith(".json.undone")) {
            note(collectFromUndoRecord(record, references.digests));
        }
    }
    return references;
}

QFileInfoList entriesWithin(const QString& folder) {
    constexpr auto all = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    return QFileInfo(folder).isSymLink() ? QFileInfoList() : QDir(folder).entryInfoList(all);
}

bool isEmptyRun(const QFileInfo& run) {
    static const QRegularExpression runName(R"(^\d{8}-\d{6}-\d{3}-[a-z]+$)");
    const auto isBlankRecord = [](const QFileInfo& file) {
        return file.fileName() == "run.jsonl" && !file.isSymLink() && file.size() == 0;
    };
    return run.isDir() && !run.isSymLink() && run.isReadable() &&
           run.fileName().contains(runName) &&
           std::ranges::all_of(entriesWithin(run.filePath()), isBlankRecord);
}

} // namespace gccai
