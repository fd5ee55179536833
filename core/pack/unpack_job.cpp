#include "core/pack/unpack_job.h"

#include "core/archive/archive_reader.h"
#include "core/files/json.h"
#include "core/pack/relocation.h"
#include "core/pack/request_parts.h"
#include "core/workspace/project_settings.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace gccai::pack {
namespace {

constexpr auto ownFolder = "its folder";

Outcome<QByteArray> readEntry(ArchiveReader& reader, qint64 limit, const Problem& tooLong) {
    QByteArray bytes;
    const Outcome<> read = reader.readData([&](QByteArrayView more) {
        return bytes.append(more).size() > limit ? tooLong : Outcome<>(Done{});
    });
    return read ? Outcome(bytes) : read.problem();
}

/// It also refuses, before anything is written, what no pack holds: links, and doubles.
Outcome<QByteArray> readManifestText(const QString& pack) {
    ArchiveReader reader(pack, ownFolder);
    Outcome<QByteArray> text = reader.refusal(QString("it has no %1").arg(manifestName));
    QSet<QString> names;
    const Outcome<> read = reader.forEachEntry([&](const ArchiveEntry& entry) -> Outcome<> {
        if (entry.kind == ArchiveEntry::Kind::Folder) {
            return Done{};
        }
        if (entry.kind != ArchiveEntry::Kind::File) {
            return reader.refusal(QString("its entry %1 is a link").arg(entry.name));
        }
        if (names.contains(entry.name)) {
            return reader.refusal(QString("its entry %1 is there twice").arg(entry.name));
        }
        names.insert(entry.name);
        if (entry.name != manifestName) {
            return Done{};
        }
        text = readEntry(
            reader, largestManifest,
            reader.refusal(
                QString("its manifest is larger than %1 MiB").arg(largestManifest / mebibyte)));
        return text ? Outcome<>(Done{}) : text.problem();
    });
    return read ? text : read.problem();
}

bool isRelocated(const PackedFile& file) {
    return QStringList{role::record, role::telemetry, role::database, role::flags, role::policy}
        .contains(file.role);
}

Relocation relocationTo(const UnpackedFolder& target) {
    const PackOrigin& origin = target.manifest.origin;
    std::vector<Relocation::Move> moves;
    for (const QString& root : origin.roots) {
        moves.push_back({root, target.pathOf(origin.packedPath(root))});
    }
    moves.push_back({origin.workspace + "/runs", target.workspace().runsDirectory()});
    moves.push_back({origin.workspace, target.workspace().directory(), false});
    return Relocation(moves);
}

/// The window and reports offer a run's command line for copying, so a pack's is not believed.
Outcome<> replaceCommand(const RunInfo& run, const QString& command) {
    const Outcome<QByteArray> text = readFile(run.file(), mostPackedBytes);
    if (!text) {
        return text.problem();
    }
    QByteArrayList lines = text->split('\n');
    for (QByteArray& line : lines) {
        if (Outcome<Json> record = parseJson(line);
            record && stringField(*record, "event") == "run-started") {
            (*record)["command"] = command;
            line = toJsonLine(*record).chopped(1);
        }
    }
    return writeCacheFile(run.file(), lines.join('\n'));
}

/// Fills a hidden folder inside the target, and moves its parts up only when all is well.
class Unpacker {
public:
    Unpacker(const QString& pack, const UnpackedFolder& target, JobContext& job)
        : reader_(pack, ownFolder), target_(target), relocation_(relocationTo(target)),
          staging_(target.pathOf(".unpacking-XXXXXX")), job_(job) {
        for (const PackedFile& file : target.manifest.files) {
            awaited_.insert(composed(file.path), &file);
        }
    }

    Outcome<> unpack(const QByteArray& manifestText) {
        if (!staging_.isValid()) {
            return failure(
                QString("Cannot write in %1: %2.").arg(target_.directory, staging_.errorString()));
        }
        const UnpackedFolder staged{staging_.path(), target_.manifest};
        Outcome<> done = staged.workspace().create();
        done = done ? write(manifestName, manifestText, false) : done;
        done = done
                   ? reader_.forEachEntry([this](const ArchiveEntry& entry) { return take(entry); })
                   : done;
        if (done && !awaited_.isEmpty()) {
            return reader_.refusal("it lacks " + awaited_.first()->path);
        }
        for (const QString& folder : target_.manifest.folders + QStringList{filesName}) {
            if (done && !QDir().mkpath(staged.pathOf(folder))) {
                return reader_.refusal(QString("its folder %1 cannot be made").arg(folder));
            }
        }
        done = done ? prepareForOpening(staged) : done;
        // The manifest goes first, since it is what marks the rest as somebody else's.
        for (const char* part : {manifestName, filesName, workspaceName}) {
            if (done && !QDir().rename(staged.pathOf(part), target_.pathOf(part))) {
                return failure(
                    QString("Cannot make %1: %2.").arg(target_.pathOf(part), qt_error_string()));
            }
        }
        return done;
    }

private:
    /// libarchive composes the accents in a name.
    static QString composed(const QString& name) {
        return name.normalized(QString::NormalizationForm_C);
    }

    Outcome<> take(const ArchiveEntry& entry) {
        if (entry.kind == ArchiveEntry::Kind::Folder || entry.name == manifestName) {
            return Done{};
        }
        const PackedFile* file = awaited_.take(composed(entry.name));
        if (file == nullptr) {
            return reader_.refusal(QString("its manifest does not list %1").arg(entry.name));
        }
        const Problem damaged =
            reader_.refusal(QString("%1 is damaged: it does not have its digest").arg(file->path));
        const Outcome<QByteArray> bytes = readEntry(reader_, file->bytes, damaged);
        if (!bytes || sha256(*bytes) != file->sha256) {
            return bytes ? damaged : bytes.problem();
        }
        const Outcome<QByteArray> moved = relocated(*file, *bytes);
        if (!moved) {
            return reader_.refusal(file->path + " cannot be relocated: " + moved.problem().message);
        }
        if (file->path.startsWith(".gcc-ai/telemetry/")) {
            return write(file->path + ".z", qCompress(*moved, 1), false);
        }
        return write(file->path, *moved, file->isExecutable);
    }

    [[nodiscard]] Outcome<QByteArray> relocated(const PackedFile& file,
                                                const QByteArray& bytes) const {
        if (file.role == role::flags) {
            return relocation_.inShellLine(QString::fromUtf8(bytes)).toUtf8();
        }
        if (file.role == role::policy) {
            return relocation_.inText(QString::fromUtf8(bytes)).toUtf8();
        }
        return isRelocated(file) ? relocation_.inJsonLines(bytes) : bytes;
    }

    Outcome<> write(const QString& name, const QByteArray& bytes, bool isExecutable) {
        writtenBytes_ += bytes.size();
        if (Outcome<> fits = reader_.checkSize(writtenBytes_); !fits) {
            return fits;
        }
        QFile file(staging_.filePath(name));
        QDir().mkpath(QFileInfo(file).path());
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered) ||
            file.write(bytes) != bytes.size()) {
            return failure(
                QString("Cannot write %1: %2.").arg(target_.pathOf(name), file.errorString()));
        }
        if (isExecutable) {
            file.setPermissions(file.permissions() | QFile::ExeOwner);
        }
        // With one time for all, Make remakes no source, and `#pragma once` knows a link's copy.
        file.setFileTime(started_, QFile::FileModificationTime);
        return job_.stopRequested() ? Outcome<>(cancellation()) : Done{};
    }

    /// The run must open. Its flags become the project's, for the day that the user trusts it.
    Outcome<> prepareForOpening(const UnpackedFolder& staged) {
        const Outcome<RecordedRun> run = loadRecordedRun(staged.run(), job_);
        if (run.cancelled()) {
            return cancellation();
        }
        if (!run) {
            QString reason = run.problem().message;
            return reader_.refusal("its run does not open (" +
                                   reason.remove(staged.directory + '/') + ')');
        }
        if (run->info.kind != staged.manifest.kind) {
            return reader_.refusal("its run is not of the kind that its manifest says");
        }
        const std::vector<Program> programs = partsOf(run->request).programs;
        Outcome<> replaced =
            replaceCommand(run->info, commandWithoutOutputs(run->request, target_.workspace()));
        if (!replaced || programs.empty()) {
            return replaced;
        }
        return saveSettings(
            staged.workspace(), staged.project(),
            {QFileInfo(programs.front().compiler).fileName(), programs.front().flags});
    }

    ArchiveReader reader_;
    const UnpackedFolder& target_;
    Relocation relocation_;
    QTemporaryDir staging_;
    JobContext& job_;
    QMap<QString, const PackedFile*> awaited_;
    qint64 writtenBytes_ = 0;
    QDateTime started_ = QDateTime::currentDateTimeUtc();
};

bool isFree(const QString& folder) {
    const QFileInfo place(folder);
    constexpr auto all = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    return place.isDir() ? QDir(folder).isEmpty(all) : !place.exists() && !place.isSymLink();
}

/// False once the user has edited a file there: a pack opens as it was packed.
bool holdsWholePack(const QString& folder, const QString& digest) {
    const Outcome<UnpackedFolder> unpacked = readUnpackedFolder(folder + '/' + manifestName);
    const auto isIntact = [&unpacked](const PackedFile& file) {
        const QString path = unpacked->pathOf(file.path);
        return isRelocated(file) || digestOfFile(path) == file.sha256;
    };
    return unpacked && unpacked->digest == digest && QFile::exists(unpacked->run()) &&
           std::ranges::all_of(unpacked->manifest.files, isIntact);
}

QString usualFolderFor(const QString& digest) {
    const QString first = resolvePath(userDataDirectory()) + "/packs/" + digest.left(12);
    QString folder = first;
    for (int number = 2; !isFree(folder) && !holdsWholePack(folder, digest); ++number) {
        folder = first + '-' + QString::number(number);
    }
    return folder;
}

Outcome<> unpackInto(const QString& pack, const QByteArray& manifestText, UnpackedFolder& target,
                     JobContext& job) {
    static const QRegularExpression unquotable(R"(["\\\x00-\x1f])");
    if (target.directory.contains(unquotable)) {
        return failure("The folder's path may hold no \", \\ or control character, since it is "
                       "written into policies and commands.");
    }
    if (!isFree(target.directory)) {
        return failure(target.directory + " exists, and is not an empty folder. Nothing is "
                                          "unpacked over other files.");
    }
    const bool isNew = !QFile::exists(target.directory);
    if (!QDir().mkpath(target.directory)) {
        return failure(
            QString("Cannot make the folder %1: %2.").arg(target.directory, qt_error_string()));
    }
    target.directory = resolvePath(target.directory);
    Outcome<> unpacked = Unpacker(pack, target, job).unpack(manifestText);
    if (!unpacked && isNew) {
        QDir().rmdir(target.directory);
    }
    return unpacked;
}

} // namespace

Outcome<UnpackedFolder> unpackRun(const QString& pack, const QString& folder, JobContext& job) {
    const Outcome<QByteArray> text = readManifestText(pack);
    if (!text) {
        return text.problem();
    }
    const Outcome<Manifest> manifest = parseManifest(*text);
    if (!manifest) {
        return failure(QString("%1 is refused: %2.")
                           .arg(QFileInfo(pack).fileName(), manifest.problem().message));
    }
    UnpackedFolder target{.manifest = *manifest, .digest = sha256(*text)};
    target.directory = resolvePath(folder.isEmpty() ? usualFolderFor(target.digest) : folder);
    if (folder.isEmpty() && !isFree(target.directory)) {
        return target;
    }
    const Outcome<> unpacked = unpackInto(pack, *text, target, job);
    return unpacked ? Outcome(target) : unpacked.problem();
}

} // namespace gccai::pack
