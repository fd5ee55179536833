#include "native/python/freeze/freeze_job.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/targets/targets.h"
#include "native/python/freeze/application_seal.h"
#include "native/python/freeze/bytecode.h"
#include "native/python/freeze/gathering.h"
#include "native/python/freeze/launchers.h"
#include "native/python/freeze/output_folder.h"

#include <QDir>
#include <QTemporaryDir>

namespace gccai {
namespace freeze {
namespace {

Outcome<> checkProgramFile(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir()) {
        return failure(path + " is a folder. Name the program's main file.");
    }
    return file.isFile() ? Outcome<>(Done{}) : failure("There is no file " + path + '.');
}

Outcome<FreezePlan> makePlan(const FreezeRequest& request, Runtime runtime, JobContext& job) {
    FreezePlan plan{.runtime = std::move(runtime)};
    plan.matchingPython = findMatchingPython(request, plan.runtime, job);
    job.report({.activity = "Following imports"});
    const Outcome<ProgramImports> program =
        findImports(request, plan.runtime, plan.matchingPython, job);
    if (!program) {
        return program.problem();
    }
    plan.program = *program;
    plan.selection = selectDistributions(request, plan.runtime, plan.program.wants, job);
    for (const QString& folder : request.wheelFolders) {
        if (!QFileInfo(folder).isDir()) {
            plan.program.obstacles.push_back({{.message = "There is no folder " + folder + '.'}});
        }
    }
    return job.stopRequested() ? cancellation() : Outcome(plan);
}

std::vector<Obstacle> obstaclesOf(const FreezePlan& plan) {
    std::vector<Obstacle> obstacles = plan.program.obstacles;
    std::ranges::copy(plan.selection.obstacles, std::back_inserter(obstacles));
    return obstacles;
}

Outcome<> refuseIfObstructed(const FreezePlan& plan) {
    QStringList messages;
    for (const Obstacle& obstacle : obstaclesOf(plan)) {
        const python::Diagnostic& diagnostic = obstacle.diagnostic;
        messages << (diagnostic.path.isEmpty() ? diagnostic.message : diagnostic.spelled());
    }
    return messages.isEmpty() ? Outcome<>(Done{}) : failure(messages.join('\n').trimmed());
}

FreezeResult describe(const FreezePlan& plan, const Gathered& gathered) {
    FreezeResult result{.target = plan.runtime.target,
                        .pythonVersion = plan.runtime.version(),
                        .libraries = gathered.libraries,
                        .notes = plan.program.notes + plan.selection.notes + gathered.notes};
    for (const auto& [distribution, reason] : plan.selection.distributions) {
        const QString wheel = QFileInfo(distribution.wheel).fileName();
        result.distributions.push_back({distribution.name, distribution.version,
                                        wheel.isEmpty() ? "installed" : wheel, reason});
    }
    std::ranges::sort(result.distributions, {},
                      [](const FrozenDistribution& each) { return each.name.toLower(); });
    for (const QString& path : plan.selection.looseModules) {
        result.notes << path + " is carried as it stands: no distribution lists its files.";
    }
    return result;
}

Outcome<> addBytecode(const FreezePlan& plan, const Contents& contents, const QString& folder,
                      FreezeResult& result, JobContext& job) {
    if (plan.matchingPython.isEmpty()) {
        result.notes << "There is no bytecode, so the program starts slowly. Name a CPython " +
                            plan.runtime.shortVersion() + " of this machine with --python.";
        return Done{};
    }
    const Outcome<QMap<QString, QString>> errors =
        compileBytecode(contents.keys(), folder, plan.matchingPython, job);
    if (!errors) {
        return errors.problem();
    }
    for (const QString& module : plan.program.modules) {
        if (const QString error = errors->value("program/" + module); !error.isEmpty()) {
            return failure(QString("CPython %1 cannot compile %2. %3")
                               .arg(plan.runtime.shortVersion(), module, error));
        }
    }
    return Done{};
}

/// Writes the whole bundle at `root`.
Outcome<FreezeResult> writeBundle(const FreezeRequest& request, const FreezePlan& plan,
                                  const Layout& layout, const QString& root, const QString& scratch,
                                  JobContext& job) {
    const Outcome<Gathered> gathered = gatherContents(request, plan, scratch, job);
    if (!gathered) {
        return gathered.problem();
    }
    FreezeResult result = describe(plan, *gathered);
    const QString folder = root + '/' + layout.privateFolder;
    const bool isSealed = isForMacOs(plan.runtime.target);
    const QStringList sealFiles{layout.contents + '/' + infoPlistPath,
                                layout.contents + '/' + sealPath};

    Outcome<> step = writeContents(gathered->contents, folder, job);
    step = step && request.bytecode ? addBytecode(plan, gathered->contents, folder, result, job)
                                    : step;
    step =
        step ? writeLaunchers(root, layout, plan.runtime, plan.program.script, scratch, job) : step;
    step = step ? writeManifest(root, layout, result, isSealed ? sealFiles : QStringList()) : step;
    step = step && isSealed ? sealApplication(root + '/' + layout.contents, layout.name) : step;
    step = step ? measureBundle(root, result) : step;
    return step ? Outcome(result) : step.problem();
}

/// The bundle is made beside the output, since only there can it be renamed into place.
Outcome<FreezeResult> writeAndReplace(const FreezeRequest& request, const FreezePlan& plan,
                                      const QString& output, const QString& scratch,
                                      JobContext& job) {
    const Outcome<Layout> layout = Layout::choose(plan.program.folder + '/' + plan.program.script,
                                                  output, plan.runtime.target);
    if (!layout) {
        return layout.problem();
    }
    const QString parent = QFileInfo(output).path();
    QDir().mkpath(parent);
    const QTemporaryDir staging(parent + "/.gcc-ai-freeze-XXXXXX");
    if (!staging.isValid()) {
        return failure(QString("Cannot write in %1: %2.").arg(parent, staging.errorString()));
    }
    const QString root = staging.filePath("bundle");
    Outcome<FreezeResult> result = writeBundle(request, plan, *layout, root, scratch, job);
    if (!result || job.stopRequested()) {
        return result ? cancellation() : result;
    }
    result->bundle = output;
    result->launcher = output + '/' + layout->launcher;
    Outcome<> step = checkReplaceable(output); // Again, since time has passed.
    step = step ? replaceFolder(output, root) : step;
    return step ? result : step.problem();
}

Outcome<> checkOutput(const FreezeRequest& request, const QString& output) {
    if (request.output.isEmpty()) {
        return failure("Name a folder for the bundle.");
    }
    if (isInside(resolvePath(request.program), output)) {
        return failure(output + " holds the program itself, so it is not replaced.");
    }
    return checkReplaceable(output);
}

} // namespace
} // namespace freeze

Outcome<FreezeResult> runFreeze(const FreezeRequest& request, JobContext& job) {
    using namespace freeze;
    const QString output = resolvePath(request.output);
    const ScratchFolder scratch;
    if (const Outcome<> made = scratch.check(); !made) {
        return made.problem();
    }
    Outcome<> step = checkProgramFile(request.program);
    step = step ? checkOutput(request, output) : step;
    const Outcome<Runtime> runtime =
        step ? findRuntime(request, scratch.path(), job) : step.problem();
    const Outcome<FreezePlan> plan = runtime ? makePlan(request, *runtime, job) : runtime.problem();
    step = plan ? refuseIfObstructed(*plan) : plan.problem();
    return step ? writeAndReplace(request, *plan, output, scratch.path(), job) : step.problem();
}

Outcome<std::vector<FreezeObstacle>> findFreezeObstacles(const FreezeRequest& request,
                                                         JobContext& job) {
    using namespace freeze;
    const ScratchFolder scratch;
    if (const Outcome<> made = scratch.check(); !made) {
        return made.problem();
    }
    if (const Outcome<> checked = checkProgramFile(request.program); !checked) {
        return checked.problem();
    }
    const Outcome<Runtime> runtime = findRuntime(request, scratch.path(), job);
    if (!runtime && !runtime.cancelled()) {
        return std::vector<FreezeObstacle>{{.reason = runtime.problem().message}};
    }
    const Outcome<FreezePlan> plan = runtime ? makePlan(request, *runtime, job) : runtime.problem();
    if (!plan) {
        return plan.problem();
    }
    std::vector<FreezeObstacle> found;
    for (const auto& [diagnostic, module] : obstaclesOf(*plan)) {
        found.push_back({diagnostic.path, diagnostic.at.line, diagnostic.at.column, module,
                         diagnostic.message});
    }
    return found;
}

} // namespace gccai
