#include "core/files/json.h"
#include "core/files/wording.h"
#include "core/prune/workspace_usage.h"

namespace gccai {
namespace {

Json partAsJson(const WorkspacePart& part) {
    return {{"files", part.files}, {"bytes", part.bytes}, {"prunable_bytes", part.unneededBytes}};
}

QStringList rowOf(const WorkspacePart& part) {
    return {part.name, QString::number(part.files), readableSize(part.bytes),
            readableSize(part.unneededBytes)};
}

} // namespace

WorkspacePart WorkspaceUsage::total() const {
    WorkspacePart all{"total"};
    for (const WorkspacePart& part : parts) {
        all.files += part.files;
        all.bytes += part.bytes;
        all.unneededBytes += part.unneededBytes;
    }
    return all;
}

QList<QStringList> WorkspaceUsage::table() const {
    QList<QStringList> rows{{"Part", "Files", "Size", "Prunable"}};
    std::ranges::transform(parts, std::back_inserter(rows), rowOf);
    return rows << rowOf(total());
}

QString WorkspaceUsage::summary() const {
    QStringList lines;
    if (prunedBytes) {
        lines << QString("Pruned %1. Every run is kept.").arg(readableSize(*prunedBytes));
    } else if (unneeded.isEmpty()) {
        lines << "There is nothing to prune.";
    } else {
        lines << QString("Pruning frees %1, and keeps every run, undo record and setting.")
                     .arg(readableSize(total().unneededBytes));
    }
    if (!doubts.isEmpty()) {
        lines << "All telemetry and texts are kept, since these records may need them:"
              << doubts.mid(0, 5);
    }
    return lines.join('\n');
}

Json usageAsJson(const WorkspaceUsage& usage) {
    Json json{{"workspace", usage.directory}};
    json.update(partAsJson(usage.total()));
    for (const WorkspacePart& part : usage.parts) {
        json["parts"][part.name.toStdString()] = partAsJson(part);
    }
    json["unreadable"] = usage.doubts;
    json["pruned_bytes"] = usage.prunedBytes;
    return json;
}

} // namespace gccai
