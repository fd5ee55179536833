#include "core/pack/repeat_job.h"

#include "core/files/machine_trouble.h"
#include "core/files/remove_tree.h"
#include "core/files/wording.h"
#include "core/pack/manifest.h"
#include "core/pack/recorded_run.h"
#include "core/pack/relocation.h"
#include "core/staging/confinement.h"
#include "core/variants/tree_copy.h"
#include "core/workspace/run_reader.h"
#include "core/workspace/workspace_lock.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QTemporaryDir>

namespace gccai::pack {
namespace {

/// One repeat. Its job works in a scratch folder in the cache, and only the plain files of its
/// runs come out of that. So nothing that a pack's command leaves there is ever obeyed or followed.
class Repeater {
public:
    Repeater(const RepeatPlan& plan, const Workspace& workspace, JobContext& job)
        : plan_(plan), workspace_(workspace),
          scratch_(workspace.cacheDirectory() + "/repeat-XXXXXX"),
          scratchWorkspace_(scratch_.filePath(workspaceName)), job_(job) {
        scratch_.setAutoRemove(false);
    }

    ~Repeater() { std::ignore = removeTree(scratch_.path()); } // What stays can be pruned.
    Q_DISABLE_COPY_MOVE(Repeater)

    Outcome<RepeatResult> repeat() {
        if (!scratch_.isValid() || !QDir().mkpath(scratchWorkspace_.directory())) {
            return failure(QString("Cannot write in %1: %2.")
                               .arg(workspace_.cacheDirectory(), scratch_.isValid()
                                                                     ? qt_error_string()
                                                                     : scratch_.errorString()));
        }
        const Outcome<ProcessSpec> spec = plan_.isPacked() ? confinedJob() : plainJob();
        job_.report({.activity = "Repeating the " + plan_.run.kind + " run"});
        const Outcome<ProcessResult> process = spec ? job_.run(*spec) : spec.problem();
        const Outcome<> kept = process ? keepRuns() : process.problem();
        if (!kept) {
            return kept.problem();
        }
        constexpr int checkFailed = 1;
        const bool hasRun =
            process->succeeded() ||
            (process->ending == ProcessResult::Ending::Exited && process->code == checkFailed);
        const QString said =
            printableLines(QString::fromUtf8(process->errors.right(1500)).trimmed().split('\n'));
        if (const QString trouble = machineTroubleIn(said); !hasRun && !trouble.isEmpty()) {
            return failure("The job could not run to its end. " + trouble);
        }
        const QFileInfoList runs = QDir(scratchWorkspace_.runsDirectory())
                                       .entryInfoList({"*-" + plan_.run.kind}, QDir::Dirs);
        if (runs.isEmpty() || earlierRuns_.contains(runs.first().fileName())) {
            return failure(
                QString("The job %1, and made no run:\n%2").arg(process->describeEnding(), said));
        }
        return compare(workspace_.runsDirectory() + '/' + runs.first().fileName(),
                       hasRun ? QString() : said);
    }

private:
    [[nodiscard]] ProcessSpec jobSpec() const {
        return {.program = QCoreApplication::applicationDirPath() + "/gcc-ai",
                .arguments = plan_.arguments,
                .directory = plan_.directory,
                .timeLimit = std::chrono::days(31)};
    }

    [[nodiscard]] Outcome<ProcessSpec> plainJob() const {
        ProcessSpec spec = jobSpec();
        spec.arguments[spec.arguments.indexOf("--workspace") + 1] = scratchWorkspace_.directory();
        return spec;
    }

    /// The copies are shown at the places of the folder's own parts, so all paths stay right.
    Outcome<ProcessSpec> confinedJob() {
        if (const Outcome<> possible = checkConfinement(job_); !possible) {
            Problem problem = possible.problem();
            problem.message.replace("Code from a model runs", "A packed run is repeated");
            return problem;
        }
        ProcessSpec spec = jobSpec();
        const QString files = plan_.unpackedFolder + '/' + filesName;
        Confinement confinement{
            .readable = {spec.program},
            .writable = {{files, scratch_.filePath(filesName)},
                         {workspace_.directory(), scratchWorkspace_.directory()}},
            .limitsMemory = false};
        Outcome<> ready = plan_.compiler.isEmpty() ? Done{} : admitCompiler(confinement);
        ready = ready ? copyTree(files, scratch_.filePath(filesName), {}, job_) : ready;
        spec.environment["XDG_CACHE_HOME"] = QFileInfo(userCacheDirectory()).path();
        return ready ? Outcome(confinement.wrap(spec)) : ready.problem();
    }

    /// The plugin is built out here, since the sandbox cannot write the user's cache.
    Outcome<> admitCompiler(Confinement& confinement) {
        const Outcome<Compiler> compiler = identifyCompiler(plan_.compiler, job_);
        if (!compiler) {
            return compiler.problem();
        }
        compiler_ = *compiler;
        for (const QString& folder :
             {resolvePath(compiler->prefix()), QFileInfo(compiler->path).path()}) {
            if (folder != "/" && !isInside(resolvePath(folder), "/usr")) {
                confinement.readable << folder;
            }
        }
        if (plan_.run.kind == repairRunKind) {
            return Done{};
        }
        const Outcome<Toolchain> toolchain = ensurePlugin(*compiler, job_);
        if (!toolchain) {
            return toolchain.problem();
        }
        confinement.readable << toolchain->plugin;
        return Done{};
    }

    Outcome<> keepRuns() {
        earlierRuns_ = QDir(workspace_.runsDirectory()).entryList(QDir::Dirs);
        QStringList names;
        QDirIterator files(scratchWorkspace_.directory(), QDir::Files | QDir::NoSymLinks,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            names << displayPath(files.next(), scratchWorkspace_.directory());
        }
        // A run appears only after all that it refers to.
        std::stable_partition(names.begin(), names.end(),
                              [](const QString& name) { return !name.endsWith("/run.jsonl"); });
        const Relocation relocation(
            std::vector{Relocation::Move{scratchWorkspace_.directory(), workspace_.directory()}});
        for (const QString& name : names) {
            const QString target = workspace_.directory() + '/' + name;
            if (!mayBePacked(".gcc-ai/" + name) || QFile::exists(target) ||
                earlierRuns_.contains(name.section('/', 1, 1))) {
                continue;
            }
            Outcome<QByteArray> bytes =
                readFile(scratchWorkspace_.directory() + '/' + name, mostPackedBytes);
            if (bytes && name.endsWith("/run.jsonl")) {
                bytes = relocation.inJsonLines(*bytes);
            }
            if (Outcome<> written = bytes ? writeCacheFile(target, *bytes) : bytes.problem();
                !written) {
                return written;
            }
        }
        return Done{};
    }

    Outcome<RepeatResult> compare(const QString& directory, const QString& complaint) {
        const Outcome<RecordedRun> repeated = loadRecordedRun(directory, job_);
        if (!repeated) {
            return repeated.problem();
        }
        for (const Compiler& compiler :
             plan_.isPacked() ? std::vector<Compiler>() : repeated->compilers) {
            if (!compiler_ ||
                (plan_.recordedCompiler && compiler.path == plan_.recordedCompiler->path)) {
                compiler_ = compiler;
            }
        }
        return RepeatResult{.run = repeated->info,
                            .recordedCompiler = plan_.recordedCompiler,
                            .compiler = compiler_,
                            .findings = plan_.findings.size(),
                            .differences = differencesBetween(plan_.findings, repeated->findings),
                            .complaint = complaint};
    }

    const RepeatPlan& plan_;
    Workspace workspace_;
    QTemporaryDir scratch_;
    Workspace scratchWorkspace_;
    JobContext& job_;
    std::optional<Compiler> compiler_;
    QStringList earlierRuns_;
};

} // namespace

Outcome<RepeatResult> runRepeat(const RepeatPlan& plan, JobContext& job) {
    const Workspace workspace = plan.isPacked()
                                    ? Workspace(plan.unpackedFolder + '/' + workspaceName)
                                    : workspaceOfRun(plan.run.directory);
    const Descriptor lock = shareWorkspace(workspace);
    QDir().mkpath(workspace.cacheDirectory());
    return Repeater(plan, workspace, job).repeat();
}

} // namespace gccai::pack
