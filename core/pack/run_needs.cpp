#include "core/pack/run_needs.h"

#include "core/files/json.h"
#include "core/files/wording.h"
#include "core/pack/include_scan.h"
#include "core/pack/manifest.h"
#include "core/pack/named_files.h"
#include "core/pack/request_parts.h"
#include "core/policy/model_file.h"
#include "core/project/project_loader.h"
#include "core/workspace/run_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai::pack {
namespace {

/// Only the compiles that the run used, an entry a line, with response files written out.
QByteArray databaseOf(const std::vector<Unit>& units) {
    QByteArrayList entries;
    for (const Unit& unit : units) {
        QStringList words = QStringList{unit.compiler} + unit.projectFlags;
        if (!unit.language.isEmpty()) {
            words << "-x" << unit.language;
        }
        words << "-c" << unit.input;
        entries << toJsonLine(
            {{"directory", unit.directory}, {"file", unit.input}, {"arguments", words}});
    }
    return "[\n" + entries.join(",\n") + "]\n";
}

/// Where a project looks for its database, which may be a link to it.
QString placeOfDatabase(const QString& project) {
    if (!QFileInfo(project).isDir()) {
        return project;
    }
    const QString atTop = project + "/compile_commands.json";
    return QFileInfo(atTop).isFile() ? atTop : project + "/build/compile_commands.json";
}

QString someOf(QStringList paths, qsizetype mostNamed = 12) {
    paths.removeDuplicates();
    paths.sort();
    return paths.mid(0, mostNamed).join(", ") +
           (paths.size() > mostNamed ? QString(" and %1 more").arg(paths.size() - mostNamed) : "");
}

class NeedsFinder {
public:
    NeedsFinder(const RecordedRun& run, JobContext& job)
        : run_(run), parts_(partsOf(run.request)), job_(job) {}

    Outcome<RunNeeds> find(const QStringList& added) {
        needs_.folders << parts_.directory;
        Outcome<> done = Done{};
        for (const Program& program : parts_.programs) {
            needs_.folders << program.home();
            for (const QString& file : responseFilesOf(program.flags, program.workingDirectory())) {
                add(file, role::flags);
            }
            if (done) {
                done = parts_.hasBuildCommand ? addBuildTree(program) : addProject(program);
            }
        }
        done = done ? addPolicies() : done;
        addNamedFiles();
        for (const QString& path : added) {
            done = done ? addByRequest(path) : done;
        }
        if (!done) {
            return done.problem();
        }
        noteWhatIsLeft();
        return needs_;
    }

private:
    void add(const QString& spelled, NeededFile file) {
        // A path that climbs out of a folder needs that folder.
        for (qsizetype climb = spelled.indexOf("/../"); climb > 0;
             climb = spelled.indexOf("/../", climb + 1)) {
            needs_.folders << QDir::cleanPath(spelled.left(climb));
        }
        file.from = resolvePath(spelled);
        // Records name a source with its links resolved, and the compiler as it is spelled.
        const bool isCode = file.role == role::source || file.role == role::header;
        for (const QString& path : {QDir::cleanPath(spelled), isCode ? file.from : QString()}) {
            if (!path.isEmpty() && !needs_.files.contains(path)) {
                needs_.files.insert(path, file);
            }
        }
    }

    void add(const QString& spelled, const char* role) { add(spelled, NeededFile{.role = role}); }

    void addUnlessTheSystems(const QString& spelled, const char* role) {
        if (isTheSystems(resolvePath(spelled))) {
            systemFiles_ << QDir::cleanPath(spelled);
        } else {
            add(spelled, role);
        }
    }

    [[nodiscard]] bool isTheSystems(const QString& path) const {
        static const QRegularExpression system(
            "^/(usr/(?!(local/)?src/)|(s?bin|lib(32|64)?|etc|dev|proc|sys)/)");
        const auto ownsIt = [&path](const Compiler& compiler) { return compiler.ownsHeader(path); };
        const auto holdsIt = [&path](const QString& root) {
            return root != "/" && isInside(path, root);
        };
        return std::ranges::any_of(needs_.compilers, ownsIt) ||
               (path.contains(system) && std::ranges::none_of(projectRoots_, holdsIt));
    }

    Outcome<> addProject(const Program& program) {
        Outcome<Project> project = loadProject(program);
        if (!project && run_.info.kind == evaluationRunKind) {
            needs_.folders << program.home(); // It was skipped then, too.
            return Done{};
        }
        if (!project) {
            return project.problem();
        }
        projectRoots_ << project->root;
        const QSet<QString> compiled(run_.sources.begin(), run_.sources.end());
        std::erase_if(project->units, [&compiled](const Unit& unit) {
            return !compiled.isEmpty() && !compiled.contains(unit.source);
        });
        const Outcome<IncludeScan> scan =
            scanIncludes(project->units, program, parts_.flagSets, run_, job_);
        if (!scan) {
            return scan.problem();
        }
        std::ranges::copy(scan->compilers, std::back_inserter(needs_.compilers));
        if (!findCompileDatabase(program.project).isEmpty()) {
            add(placeOfDatabase(program.project),
                NeededFile{.role = role::database, .text = databaseOf(project->units)});
        }
        QStringList named = filesNamedByFlags(project->linkFlags, program.workingDirectory());
        for (const Unit& unit : project->units) {
            needs_.folders << unit.directory;
            add(QDir(unit.directory).absoluteFilePath(unit.input), role::source);
            named += filesNamedByFlags(unit.projectFlags + unit.userFlags, unit.directory);
        }
        for (const QString& file : scan->files + run_.digests.keys()) {
            addUnlessTheSystems(file, role::header);
        }
        for (const QString& file : named) {
            addUnlessTheSystems(file, role::build);
        }
        return Done{};
    }

    /// Only the build knows what it reads, so this takes all that looks like a part of it.
    Outcome<> addBuildTree(const Program& program) {
        const Outcome<Compiler> compiler =
            identifyCompiler(program.compiler.isEmpty() ? defaultCompiler : program.compiler, job_);
        const Outcome<QStringList> files = compiler ? filesIn(program.home()) : compiler.problem();
        if (!files) {
            return files.problem();
        }
        needs_.compilers.push_back(*compiler);
        for (const QString& file : *files + run_.digests.keys()) {
            if (isSourceOrHeader(file) && !file.contains("/CMakeFiles/")) {
                add(file, isSourceFile(file) ? role::source : role::header);
            } else if (isBuildFile(file)) {
                add(file, role::build);
            }
        }
        return Done{};
    }

    Outcome<> addPolicies() {
        for (auto each = parts_.policies.begin(); each != parts_.policies.end(); ++each) {
            add(each.key(),
                NeededFile{.role = role::policy, .text = each->toUtf8(), .mustBeUnchanged = false});
            const Outcome<std::vector<ModelFile>> pinned = modelsOfPolicy(*each);
            if (!pinned) {
                return pinned.problem();
            }
            for (const ModelFile& model : *pinned) {
                add(model.path, NeededFile{.role = role::model, .mustBeUnchanged = false});
            }
        }
        return Done{};
    }

    void addNamedFiles() {
        for (const QString& file : parts_.models) {
            add(file, role::model);
        }
        for (const QString& file : parts_.inputs) {
            add(file, role::input);
        }
        for (const QString& file : parts_.binaries) {
            addUnlessTheSystems(file, role::program);
        }
    }

    Outcome<> addByRequest(const QString& given) {
        const QFileInfo path(QDir().absoluteFilePath(given));
        if (!path.exists()) {
            return failure(given + " does not exist.");
        }
        const Outcome<QStringList> files =
            path.isDir() ? filesIn(resolvePath(given)) : QStringList{path.filePath()};
        if (!files) {
            return files.problem();
        }
        for (const QString& file : *files) {
            if (path.isDir() && looksLikeAKey(file)) {
                keys_ << file;
            } else {
                add(file, NeededFile{.role = role::added, .mustBeUnchanged = false});
            }
        }
        return Done{};
    }

    [[nodiscard]] Outcome<QStringList> filesIn(const QString& folder) const {
        const QString runs = workspaceOfRun(run_.info.directory).runsDirectory();
        return visibleFilesIn(
            folder, [&runs](const QString& path) { return path == runs || isPackFile(path); });
    }

    void noteWhatIsLeft() {
        systemFiles_.removeDuplicates();
        if (!systemFiles_.isEmpty()) {
            needs_.notes << QString("Not packed: %1 of the system's or the compiler's: %2.")
                                .arg(counted(systemFiles_.size(), "file"), someOf(systemFiles_, 4));
        }
        for (const NamedCommand& command : parts_.commands) {
            QStringList files = filesNamedByCommand(command.line, parts_.directory);
            files.removeIf([this](const QString& file) {
                return needs_.files.contains(QDir::cleanPath(file)) ||
                       isTheSystems(resolvePath(file));
            });
            needs_.notes << (files.isEmpty()
                                 ? QString("Not packed: any other file that the %1 may need.")
                                       .arg(command.purpose.toLower())
                                 : QString("Not packed: %1, named by the %2. Add with --with.")
                                       .arg(someOf(files), command.purpose.toLower()));
        }
        keys_.removeIf([this](const QString& key) { return needs_.files.contains(key); });
        if (!keys_.isEmpty()) {
            needs_.notes << "Not packed, since they may be keys: " + someOf(keys_) + '.';
        }
    }

    const RecordedRun& run_;
    const RequestParts parts_;
    JobContext& job_;
    RunNeeds needs_;
    QStringList projectRoots_;
    QStringList systemFiles_;
    QStringList keys_;
};

} // namespace

Outcome<RunNeeds> findNeeds(const RecordedRun& run, const QStringList& added, JobContext& job) {
    return NeedsFinder(run, job).find(added);
}

} // namespace gccai::pack
