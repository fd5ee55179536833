#include "core/pack/pack_job.h"

#include "core/archive/zip_writer.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/pack/request_parts.h"
#include "core/pack/run_needs.h"
#include "core/pack/unpacked_folder.h"
#include "core/workspace/run_reader.h"

#include <QDirIterator>

namespace gccai::pack {
namespace {

/// The fewest places that hold it all. The name of their common folder is kept, since programs
/// are named after it.
PackOrigin originOf(const RunNeeds& needs, const Workspace& workspace) {
    QStringList places = needs.folders;
    for (const QString& path : needs.files.keys()) {
        const QString folder = QFileInfo(path).path();
        places << (folder == "/" ? path : folder);
    }
    places.removeIf([](const QString& place) { return place.size() < 2; });
    places.removeDuplicates();
    places.sort();
    PackOrigin origin{.base = QFileInfo(places.value(0, "/")).path(),
                      .workspace = workspace.directory()};
    for (const QString& place : places) {
        if (std::ranges::none_of(origin.roots,
                                 [&](const QString& root) { return isInside(place, root); })) {
            origin.roots << place;
        }
        while (place.startsWith('/') && !isInside(place, origin.base)) {
            origin.base = QFileInfo(origin.base).path();
        }
    }
    if (origin.roots.size() > 1) {
        origin.base = QFileInfo(origin.base).path();
    }
    return origin;
}

QString projectToOpen(const RunRequest& request, const PackOrigin& origin) {
    const std::vector<Program> programs = partsOf(request).programs;
    if (programs.empty()) {
        return filesName;
    }
    const Program& first = programs.front();
    const QString path = first.sources.size() > 1 ? first.home() : first.anchor();
    return path == "/" ? filesName : origin.packedPath(path);
}

class Packer {
public:
    Packer(const PackRequest& request, JobContext& job) : request_(request), job_(job) {}

    Outcome<PackResult> pack() {
        // The record is read first: if its job is still at work, more is stored than it names.
        const RunInfo info = describeRun(request_.run);
        Outcome<> done = info.problem.isEmpty() ? addRunFolder(info.directory) : Done{};
        const Outcome<RecordedRun> run =
            done ? loadRecordedRun(request_.run, job_) : done.problem();
        const Outcome<RunNeeds> needs = run ? findNeeds(*run, request_.added, job_) : run.problem();
        if (!needs) {
            return needs.problem();
        }
        describe(*run, *needs);
        done = addStored(*run);
        done = done ? addNeeded(*run, *needs) : done;
        return done ? write() : done.problem();
    }

private:
    void describe(const RecordedRun& run, const RunNeeds& needs) {
        manifest_.madeBy = "gcc-ai " GCC_AI_VERSION;
        manifest_.kind = run.info.kind;
        manifest_.run = QFileInfo(run.info.directory).fileName();
        manifest_.origin = originOf(needs, workspaceOfRun(run.info.directory));
        manifest_.project = projectToOpen(run.request, manifest_.origin);
        manifest_.compilersAreRecorded = !run.compilers.empty();
        for (const Compiler& compiler : run.compilers.empty() ? needs.compilers : run.compilers) {
            if (std::ranges::count(manifest_.compilers, compiler.path, &Compiler::path) == 0) {
                manifest_.compilers.push_back(compiler);
            }
        }
        manifest_.notes = needs.notes;
        for (const QString& folder : needs.folders) {
            if (folder.size() > 1) {
                manifest_.folders << manifest_.origin.packedPath(folder);
            }
        }
        manifest_.folders.removeDuplicates();
        manifest_.folders.sort();
    }

    Outcome<> add(const QString& path, const QString& role, const Outcome<QByteArray>& bytes,
                  bool isExecutable = false) {
        if (!bytes) {
            return bytes.problem();
        }
        if (!files_.contains(path)) {
            packedBytes_ += bytes->size();
            files_[path] = {{path, role, sha256(*bytes), bytes->size(), isExecutable}, *bytes};
        }
        if (packedBytes_ > mostPackedBytes) {
            return failure(QString("With %1, the pack would hold more than its limit of %2 MiB.")
                               .arg(path, QString::number(mostPackedBytes / mebibyte)));
        }
        return job_.stopRequested() ? Outcome<>(cancellation()) : Done{};
    }

    Outcome<> addRunFolder(const QString& directory) {
        if (QFileInfo(directory).dir().dirName() != "runs") {
            return failure(directory + " is not the folder of a run, in a workspace's runs/.");
        }
        Outcome<> done = Done{};
        QDirIterator files(directory, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
        while (done && files.hasNext()) {
            const QFileInfo file = files.nextFileInfo();
            done = add(".gcc-ai/runs/" + displayPath(file.filePath(), QFileInfo(directory).path()),
                       file.fileName() == "run.jsonl" ? role::record : role::evidence,
                       readFile(file.filePath(), mostPackedBytes), file.isExecutable());
        }
        return done;
    }

    Outcome<> addStored(const RecordedRun& run) {
        const Workspace workspace = workspaceOfRun(run.info.directory);
        const QDir folder(workspace.directory());
        const QString nested =
            workspace.runsDirectory() + '/' + QFileInfo(run.nestedRun).fileName();
        Outcome<> done = QFile::exists(nested + "/run.jsonl") ? addRunFolder(nested) : Done{};
        for (const QString& digest : run.textDigests) {
            const QString name = "repairs/texts/" + digest;
            done = done ? add(".gcc-ai/" + name, role::repairText, readFile(folder.filePath(name)))
                        : done;
        }
        // It is packed as text, so that the limits of a pack hold for what it really is.
        for (const QString& id : run.telemetryIds) {
            for (const char* part : {".functions", ".details"}) {
                const QString name = "telemetry/" + id + part;
                Outcome<QByteArray> lines = readFile(folder.filePath(name + ".z"));
                if (lines) {
                    *lines = qUncompress(*lines);
                }
                done = done ? add(".gcc-ai/" + name, role::telemetry, lines) : done;
            }
        }
        return done;
    }

    /// Notes the file among `changed_` or `newer_` if it is not as the run found it.
    Outcome<QByteArray> textAtTheRun(const NeededFile& file, const RecordedRun& run) {
        Outcome<QByteArray> bytes = file.text ? *file.text : readFile(file.from, mostPackedBytes);
        if (run.originals.contains(file.from)) {
            return run.originals[file.from];
        }
        if (!bytes || !file.mustBeUnchanged) {
            return bytes;
        }
        if (!run.digests.contains(file.from)) {
            const bool isNewer = QFileInfo(file.from).metadataChangeTime() > run.info.started;
            newer_ += isNewer ? QStringList{file.from} : QStringList();
        } else if (run.digests[file.from] != sha256(*bytes)) {
            changed_ << file.from;
        }
        return bytes;
    }

    Outcome<> addNeeded(const RecordedRun& run, const RunNeeds& needs) {
        for (auto file = needs.files.begin(); file != needs.files.end(); ++file) {
            if (Outcome<> added =
                    add(manifest_.origin.packedPath(file.key()), file->role,
                        textAtTheRun(*file, run), QFileInfo(file->from).isExecutable());
                !added) {
                return added;
            }
        }
        changed_.removeDuplicates();
        newer_.removeDuplicates();
        if (!changed_.isEmpty()) {
            return failure("Changed since the run: " + changed_.join(", ") +
                           ". Restore that text, or make the run again.");
        }
        if (!newer_.isEmpty() && !request_.acceptsNewer) {
            return failure("Changed since the run: " + newer_.join(", ") +
                           ". Only the time shows it, since the run has no digest of that. If the "
                           "text is the same, accept newer files (--accept-newer).");
        }
        if (!newer_.isEmpty()) {
            manifest_.notes << "Newer than the run, and perhaps changed: " + newer_.join(", ") +
                                   '.';
        }
        return Done{};
    }

    Outcome<PackResult> write() {
        std::vector<ZipMember> members{{manifestName}};
        for (const auto& [file, bytes] : std::as_const(files_)) {
            manifest_.files.push_back(file);
            members.push_back({file.path, bytes});
        }
        members.front().bytes = manifestText(manifest_);
        if (const Outcome<Manifest> valid = parseManifest(members.front().bytes); !valid) {
            return failure("Nobody could unpack it: " + valid.problem().message + '.');
        }
        job_.report({.activity = "Compressing"});
        const Outcome<QByteArray> zip = makeZip(members, job_);
        if (const Outcome<> written = zip ? writeFile(request_.output, *zip) : zip.problem();
            !written) {
            return written.problem();
        }
        return PackResult{resolvePath(request_.output), sha256(*zip), zip->size(), manifest_};
    }

    const PackRequest& request_;
    JobContext& job_;
    Manifest manifest_;
    QMap<QString, std::pair<PackedFile, QByteArray>> files_;
    qint64 packedBytes_ = 0;
    QStringList changed_;
    QStringList newer_;
};

} // namespace

QString PackRequest::commandLine() const {
    QStringList words{"gcc-ai", "pack", run, "-o", output};
    for (const QString& path : added) {
        words << "--with" << path;
    }
    addOption(words, "--accept-newer", acceptsNewer, false);
    addOption(words, "--trust", trustsRun, false);
    return joinWords(words);
}

QList<QStringList> PackResult::table() const {
    QList<QStringList> rows{{"Role", "Size", "File"}};
    for (const PackedFile& packed : manifest.files) {
        rows.append({packed.role, readableSize(packed.bytes), packed.path});
    }
    return rows;
}

QString PackResult::summary() const {
    const QString written =
        QString("Packed %1 into %2 (%3).")
            .arg(counted(std::ssize(manifest.files), "file"), file, readableSize(bytes));
    return (manifest.notes + QStringList{written}).join('\n');
}

Outcome<PackResult> packRun(const PackRequest& request, JobContext& job) {
    if (!isPackFile(request.output)) {
        return failure(QString("The name of a pack must end in .%1.").arg(packSuffix));
    }
    if (!request.trustsRun && !findPackManifest(request.run).isEmpty()) {
        return failure("This run came in a pack, and packing runs the compiler with its flags. "
                       "Pass on the file that it came in, or trust it first (--trust).");
    }
    return Packer(request, job).pack();
}

} // namespace gccai::pack
