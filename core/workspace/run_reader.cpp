#include "core/workspace/run_reader.h"

#include "core/files/file_io.h"
#include "core/files/json.h"

#include <QDir>

namespace gccai {
namespace {

using RecordVisitor = std::function<Outcome<>(const Json&)>;

/// The version that we know of the record's family of schemas.
QString expectedSchema(const Json& record) {
    const QString family = stringField(record, "schema").section('.', 0, -2);
    for (const QString schema : {evaluationSchema, labSchema, repairSchema, tuneSchema}) {
        if (schema.section('.', 0, -2) == family) {
            return schema;
        }
    }
    return runSchema;
}

Outcome<> applyRecord(const Json& record, RunInfo& info, const RecordVisitor& visit) {
    if (Outcome<> known = checkSchema(record, expectedSchema(record)); !known) {
        return known;
    }
    const QString event = stringField(record, "event");
    if (event == "run-started") {
        Outcome<RunInfo> header = decode<RunInfo>(record);
        if (!header) {
            return header.problem();
        }
        header->directory = info.directory;
        info = *header;
    } else if (event == "run-ended") {
        info.status = stringField(record, "status");
        info.summary = stringField(record, "summary");
    }
    return visit ? visit(record) : Outcome<>(Done{});
}

/// Without a visitor only the first and last records matter, and only they are parsed.
Outcome<RunInfo> readRunFile(const QString& path, const RecordVisitor& visit) {
    const QFileInfo given(resolvePath(path));
    RunInfo info{.directory = given.isFile() ? given.path() : given.filePath()};
    const QString file = given.isFile() ? given.filePath() : info.file();
    const Outcome<QByteArray> text = readFile(file, 1024 * mebibyte);
    if (!text) {
        return text.problem();
    }
    const QByteArrayList lines = text->trimmed().split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const bool isLast = index + 1 == lines.size();
        if (lines[index].trimmed().isEmpty() || (!visit && index > 0 && !isLast)) {
            continue;
        }
        const Outcome<Json> record = parseJson(lines[index]);
        if (!record && isLast) {
            break;
        }
        const Outcome<> applied = record ? applyRecord(*record, info, visit) : record.problem();
        if (!applied) {
            return failure(QString("Cannot read %1, line %2: %3.")
                               .arg(file, QString::number(index + 1), applied.problem().message));
        }
    }
    if (info.kind.isEmpty()) {
        return failure(QString("%1 does not start a run.").arg(file));
    }
    return info;
}

} // namespace

Outcome<RunInfo> readRun(const QString& path, const QString& kind, const RecordVisitor& visit) {
    Outcome<RunInfo> info = readRunFile(path, visit);
    if (info && info->kind != kind) {
        return failure(QString("%1 is a run of %2, not of %3.").arg(path, info->kind, kind));
    }
    return info;
}

RunInfo describeRun(const QString& directory) {
    const Outcome<RunInfo> info = readRunFile(directory, {});
    return info ? *info
                : RunInfo{.directory = directory,
                          .status = "unreadable",
                          .problem = info.problem().message};
}

std::vector<RunInfo> listRuns(const Workspace& workspace, qsizetype most, const QString& kind) {
    const QDir runs(workspace.runsDirectory());
    std::vector<RunInfo> listed;
    const QStringList names = runs.entryList({"*-" + kind}, QDir::Dirs | QDir::NoDotAndDotDot,
                                             QDir::Name | QDir::Reversed);
    for (const QString& name : names.mid(0, most)) {
        listed.push_back(describeRun(runs.filePath(name)));
    }
    return listed;
}

Workspace workspaceOfRun(const QString& directory) {
    return Workspace(resolvePath("../..", directory));
}

} // namespace gccai
