#include "core/repair/undo_log.h"

#include "core/files/file_io.h"
#include "core/project/project_loader.h"
#include "core/repair/repair_json.h"
#include "core/repair/text_store.h"

#include <QDir>
#include <QUuid>

namespace gccai {
namespace {

constexpr auto undoSchema = "gcc-ai.undo.v1";
constexpr auto openSuffix = ".undo.json";

bool holds(const QString& path, const QByteArray& bytes) {
    const Outcome<QByteArray> now = readFile(path);
    return now && *now == bytes;
}

/// Paths are stored from the workspace, so that a project that was moved or copied undoes its own
/// files.
Outcome<> saveRecord(const UndoRecord& record, const Workspace& workspace) {
    const TextStore store(workspace);
    const QDir base(resolvePath(workspace.directory()));
    std::vector<StoredChange> files;
    for (const FileChange& change : record.changes) {
        const Outcome<QString> before = store.put(change.before, true);
        const Outcome<QString> after = before ? store.put(change.after, true) : before;
        if (!after) {
            return after.problem();
        }
        files.push_back({base.relativeFilePath(change.path), *before, *after});
    }
    return writeFile(record.path,
                     toIndentedJson({{"schema", undoSchema},
                                     {"program", base.relativeFilePath(record.program)},
                                     {"time", record.time.toString(Qt::ISODateWithMs)},
                                     {"description", record.description},
                                     {"files", files}}));
}

Outcome<UndoRecord> loadRecord(const QString& path, const Workspace& workspace) {
    const Outcome<QByteArray> text = readFile(path, 16 * mebibyte);
    const Outcome<Json> json = text ? parseJson(*text) : text.problem();
    const Outcome<> known = json ? checkSchema(*json, undoSchema) : json.problem();
    const Outcome<std::vector<StoredChange>> files =
        known ? decode<std::vector<StoredChange>>(json->value("files", Json())) : known.problem();
    if (!files) {
        return failure(QString("Cannot read %1: %2.").arg(path, files.problem().message));
    }
    const QString base = resolvePath(workspace.directory());
    UndoRecord record{path, resolvePath(stringField(*json, "program"), base),
                      QDateTime::fromString(stringField(*json, "time"), Qt::ISODateWithMs),
                      stringField(*json, "description")};
    const TextStore store(workspace);
    for (const StoredChange& file : *files) {
        const Outcome<QByteArray> before = store.get(file.before);
        const Outcome<QByteArray> after = before ? store.get(file.after) : before;
        if (!after) {
            return after.problem();
        }
        record.changes.push_back({resolvePath(file.path, base), *before, *after});
    }
    return record;
}

/// A workspace may have come with a cloned project, so its records may name only what a repair of
/// that project could have written.
Outcome<> checkReach(const UndoRecord& record, const Program& program) {
    const QString home = resolvePath(program.home());
    const bool hasDatabase = !findCompileDatabase(program.project).isEmpty();
    const QString top = hasDatabase ? QFileInfo(home).path() : home;
    // A link or a database may lead anywhere.
    const auto isLedTo = [&](const QString& path) {
        const Outcome<Project> project = loadProject(program);
        const auto isCompiled = [&path](const Unit& unit) {
            return resolvePath(unit.source) == path;
        };
        return project && (std::ranges::any_of(project->units, isCompiled) ||
                           (hasDatabase && isInside(path, project->root)));
    };
    for (const FileChange& change : record.changes) {
        const bool isHidden = ('/' + displayPath(change.path, top)).contains("/.");
        const bool isOwn = isSourceOrHeader(change.path)
                               ? isInside(change.path, top) || isLedTo(change.path)
                               : isInside(change.path, top) && !isHidden;
        if (!isOwn) {
            return failure(QString("%1 names %2, which is no source of this project.")
                               .arg(record.path, change.path));
        }
    }
    return Done{};
}

Outcome<> checkUnchanged(const FileChange& change) {
    if (!holds(change.path, change.before)) {
        return failure(change.path +
                       " has changed since it was analysed, so it was not overwritten.");
    }
    return QFileInfo(change.path).isWritable() ? Outcome<>(Done{})
                                               : failure(change.path + " is read-only.");
}

} // namespace

Outcome<UndoRecord> writeWithUndo(const std::vector<FileChange>& changes,
                                  const QString& description, const Program& program) {
    const Workspace workspace = program.workspace();
    for (const FileChange& change : changes) {
        if (const Outcome<> unchanged = checkUnchanged(change); !unchanged) {
            return unchanged.problem();
        }
    }
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QString name =
        now.toString("yyyyMMdd-HHmmss-zzz-") + QUuid::createUuid().toString(QUuid::Id128).left(6);
    const UndoRecord record{workspace.repairsDirectory() + '/' + name + openSuffix,
                            resolvePath(program.anchor()), now, description, changes};
    Outcome<> done = workspace.create();
    done = done ? saveRecord(record, workspace) : done;
    if (!done) {
        return done.problem();
    }
    UndoRecord written = record;
    written.changes.clear();
    for (const FileChange& change : changes) {
        // Again, since saving the record took time.
        done = checkUnchanged(change);
        done = done ? writeFile(change.path, change.after) : done;
        if (!done) {
            const Outcome<> restored = undoRepair(written, workspace);
            return failure(done.problem().message +
                           (restored ? "" : ' ' + restored.problem().message));
        }
        written.changes.push_back(change);
    }
    return record;
}

RepairHistory repairsInEffect(const Program& program) {
    RepairHistory history;
    const Workspace workspace = program.workspace();
    const QString scope = resolvePath(program.anchor());
    const QDir folder(workspace.repairsDirectory());
    for (const QString& name :
         folder.entryList({QString("*") + openSuffix}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const Outcome<UndoRecord> record = loadRecord(folder.filePath(name), workspace);
        if (!record) {
            history.problem = record.problem().message;
            break;
        }
        const auto isInScope = [&scope](const FileChange& change) {
            return isInside(change.path, scope);
        };
        const auto isInEffect = [](const FileChange& change) {
            return !holds(change.path, change.before);
        };
        if ((record->program != scope && std::ranges::none_of(record->changes, isInScope)) ||
            std::ranges::none_of(record->changes, isInEffect)) {
            continue;
        }
        if (const Outcome<> allowed = checkReach(*record, program); !allowed) {
            history.problem = allowed.problem().message;
            break;
        }
        history.repairs.push_back(*record);
    }
    return history;
}

QString repairTitle(const QString& name) {
    return "Repair " + name;
}

Outcome<> undoRepair(const UndoRecord& record, const Workspace& workspace) {
    for (const FileChange& change : record.changes) {
        if (!holds(change.path, change.after) && !holds(change.path, change.before)) {
            return failure(
                QString("%1 was edited after the repair, so it was left alone. Its text from "
                        "before the repair is in %2.")
                    .arg(change.path, TextStore(workspace).pathOf(sha256(change.before))));
        }
    }
    for (const FileChange& change : record.changes) {
        if (Outcome<> restored =
                holds(change.path, change.before) ? Done{} : writeFile(change.path, change.before);
            !restored) {
            return restored;
        }
    }
    QFile::rename(record.path, record.path + ".undone");
    return Done{};
}

} // namespace gccai
