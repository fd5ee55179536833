#include "core/pack/repeat_plan.h"

#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/pack/request_parts.h"
#include "core/pack/unpacked_folder.h"
#include "core/policy/policy_check.h"
#include "core/project/project_loader.h"
#include "core/workspace/run_reader.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gccai::pack {
namespace {

/// A database may name a driver for C and one for C++. The first can stand for both.
std::optional<Compiler> mainCompilerOf(const std::vector<Compiler>& compilers) {
    for (const Compiler& compiler : compilers) {
        if (!QFileInfo(compiler.path).fileName().contains("++")) {
            return compiler;
        }
    }
    return compilers.empty() ? std::nullopt : std::optional(compilers.front());
}

/// A pack chooses only among the GCC drivers that are installed here, and only by name.
QString installedCompilerLike(const std::optional<Compiler>& recorded) {
    static const QRegularExpression driver(R"(\A(\w+-)*(gcc|g\+\+|cc|c\+\+)(-[\d.]+)?\z)");
    const QString name = recorded ? QFileInfo(recorded->path).fileName() : QString();
    const QString same = name.contains(driver) ? QStandardPaths::findExecutable(name) : QString();
    return same.isEmpty() ? defaultCompiler : same;
}

Outcome<> checkStaysInside(const RequestParts& parts, const UnpackedFolder& folder) {
    QStringList paths = parts.inputs + parts.models + parts.policies.keys();
    for (const Program& program : parts.programs) {
        paths << program.sources << program.anchor();
    }
    if (parts.directory.size() > 1) {
        paths << parts.directory;
    }
    for (const QString& path : paths) {
        if (!path.startsWith('/') || !isInside(QDir::cleanPath(path), folder.pathOf(filesName))) {
            return failure(QString("The run names %1, which is outside its folder. If that folder "
                                   "was moved, unpack the pack again.")
                               .arg(path));
        }
    }
    return Done{};
}

QStringList describeFlags(const RequestParts& parts) {
    QStringList lines;
    for (const Program& program : parts.programs) {
        lines << "Flags: " + (program.flags.isEmpty() ? "none" : joinWords(program.flags));
        const Outcome<Project> project = loadProject(program);
        if (!project || parts.hasBuildCommand) {
            continue;
        }
        const bool hasDatabase = !findCompileDatabase(program.project).isEmpty();
        for (const Unit& unit : project->units) {
            if (hasDatabase && !unit.projectFlags.isEmpty()) {
                lines << "Flags from the database: " + joinWords(unit.projectFlags);
            }
        }
        if (!program.flags.filter(QRegularExpression("^@")).isEmpty()) {
            lines << "Flags, with their files read: " + joinWords(project->linkFlags);
        }
    }
    for (const QString& flags : parts.flagSets) {
        lines << "Flags that are tried: " + flags;
    }
    lines.removeDuplicates();
    return lines;
}

QStringList describeChanges(const RecordedRun& run, const RequestParts& parts, bool isPacked) {
    QStringList changed;
    const QMap<QString, QString> now = digestsOf(run.digests.keys());
    for (auto digest = run.digests.begin(); digest != run.digests.end(); ++digest) {
        if (now.value(digest.key()) != *digest) {
            changed << digest.key();
        }
    }
    for (auto each = parts.policies.begin(); each != parts.policies.end(); ++each) {
        if (const Outcome<QString> text = readPolicyFile(each.key()); !text || *text != *each) {
            changed << each.key();
        }
    }
    QStringList lines;
    if (!changed.isEmpty()) {
        lines << "Changed since the run: " + changed.join(", ") + '.';
    }
    if (std::holds_alternative<RepairRequest>(run.request)) {
        lines << "No model is asked, and no repair is applied.";
    }
    lines << (isPacked ? "All of it runs in a sandbox, with no network and without your files. It "
                         "writes only in a copy of its folder, from which the new run is kept."
                       : "It keeps a new run, and writes no policy or journal.");
    return lines;
}

QString describePlan(const RepeatPlan& plan, const RecordedRun& run) {
    const RequestParts parts = partsOf(run.request);
    QStringList lines{
        QString("This repeats the %1 run of %2.")
            .arg(run.info.kind, run.info.started.toLocalTime().toString("yyyy-MM-dd HH:mm:ss")),
        {},
        "Command: gcc-ai " + joinWords(plan.arguments)};
    if (!parts.programs.empty()) {
        const QString own = parts.programs.front().compiler;
        const QString compiler = plan.compiler.isEmpty() ? own : plan.compiler;
        lines << "Compiler: " + (compiler.isEmpty() ? "the project's own, or gcc" : compiler);
    }
    lines += describeFlags(parts);
    for (const NamedCommand& command : parts.commands) {
        lines << command.purpose + ": " + command.line;
    }
    for (const QString& binary : parts.binaries) {
        lines << "Program that is run: " + binary;
    }
    lines << QString();
    if (!parts.programs.empty() && run.info.kind != inspectRunKind) {
        lines << "The programs that it builds may be run too.";
    }
    return printableLines(lines + describeChanges(run, parts, plan.isPacked()));
}

Outcome<RepeatPlan> planFor(const RecordedRun& run, QString compiler,
                            const std::optional<UnpackedFolder>& unpacked) {
    const auto* repair = std::get_if<RepairRequest>(&run.request);
    if (repair != nullptr && repair->optimizes) {
        return failure("Only a model proposes faster code, and a repeat asks no model.");
    }
    const RequestParts parts = partsOf(run.request);
    RepeatPlan plan{.run = run.info,
                    .directory =
                        QDir::cleanPath(parts.directory.size() > 1 ? parts.directory : "/"),
                    .recordedCompiler = mainCompilerOf(run.compilers),
                    .findings = run.findings};
    Workspace workspace = workspaceOfRun(run.info.directory);
    if (unpacked) {
        if (const Outcome<> inside = checkStaysInside(parts, *unpacked); !inside) {
            return inside.problem();
        }
        plan.unpackedFolder = unpacked->directory;
        workspace = unpacked->workspace();
        if (!plan.recordedCompiler) {
            plan.recordedCompiler = mainCompilerOf(unpacked->manifest.compilers);
        }
        compiler = compiler.isEmpty() ? installedCompilerLike(plan.recordedCompiler) : compiler;
    }
    plan.compiler = parts.programs.empty() ? QString() : compiler;
    const Outcome<QStringList> words =
        splitWords(commandWithoutOutputs(run.request, workspace, plan.compiler));
    if (!words) {
        return words.problem();
    }
    plan.arguments = words->mid(1);
    plan.description = describePlan(plan, run);
    return plan;
}

} // namespace

bool RepeatPlan::mayMeasureTime() const {
    return run.kind == labRunKind || run.kind == tuneRunKind || run.kind == evaluationRunKind;
}

Outcome<RepeatPlan> planRepeat(const QString& path, const QString& compiler, JobContext& job) {
    std::optional<UnpackedFolder> unpacked;
    if (const QString manifest = findPackManifest(path); !manifest.isEmpty()) {
        Outcome<UnpackedFolder> folder = readUnpackedFolder(manifest);
        if (!folder) {
            return folder.problem();
        }
        unpacked = std::move(*folder);
    }
    const bool namesFolder = unpacked && unpacked->directory == resolvePath(path);
    const Outcome<RecordedRun> run = loadRecordedRun(namesFolder ? unpacked->run() : path, job);
    if (!run) {
        return run.problem();
    }
    return planFor(*run, compiler.contains('/') ? QDir().absoluteFilePath(compiler) : compiler,
                   unpacked);
}

Outcome<QString> commandOfRequest(const QString& run, JobContext& job) {
    const Outcome<RecordedRun> recorded = loadRecordedRun(run, job);
    if (!recorded) {
        return recorded.problem();
    }
    return commandWithoutOutputs(recorded->request, workspaceOfRun(run), {});
}

QString commandThatRepeats(const RunInfo& run) {
    return findPackManifest(run.directory).isEmpty()
               ? run.command
               : joinWords({"gcc-ai", "repeat", run.directory});
}

} // namespace gccai::pack
