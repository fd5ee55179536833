#include "native/jobs/native_job.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/project/project_loader.h"
#include "core/targets/target_runner.h"
#include "native/jobs/gcc_code.h"
#include "native/jobs/selfcc_run.h"

#include <QFile>

namespace gccai {
namespace {

Outcome<std::vector<Unit>> cUnitsOf(const Project& project) {
    std::vector<Unit> units = project.units;
    std::erase_if(units, [](const Unit& unit) { return unit.isCxx(); });
    if (units.empty()) {
        return failure("selfcc compiles C, and this program has no C file.");
    }
    return units;
}

Outcome<MachineCode> codeBeside(const NativeRequest& request, const SelfccRun& selfcc,
                                const NativeBuild& build, JobContext& job) {
    if (request.beside == besideGcc) {
        return gccCodeOf(selfcc.unitOf(build.function), build.function.name, build.target,
                         request.level, job);
    }
    const Outcome<QString> other = resolveTarget(request.beside, request.way, job);
    return other ? selfcc.codeFor(*other, build.function) : other.problem();
}

Outcome<> complete(NativeBuild& build, const QString& directory) {
    if (build.steps.empty()) {
        return failure("These sources define no function.");
    }
    if (build.function.bytes == 0 && !build.image.isEmpty()) {
        build.notes << "The image does not hold " + build.function.name +
                           ": it is inlined wherever it is called, if it is called at all.";
    }
    const Outcome<TargetRunner> runner = build.image.isEmpty()
                                             ? failure("It is not linked.")
                                             : TargetRunner::find(build.target, build.isBare());
    build.whyNotRun = runner ? QString() : runner.problem().message;
    // A function of one of selfcc's own headers has no file.
    const Outcome<QByteArray> source = readFile(resolvePath(build.function.file, directory));
    build.source = source ? *source : QByteArray();
    return Done{};
}

} // namespace

bool lacksTheFunction(const Outcome<NativeBuild>& build) {
    return !build && build.problem().message.contains("define no function");
}

Outcome<NativeBuild> runNative(const NativeRequest& request, JobContext& job) {
    const Outcome<QString> target = resolveTarget(request.target, request.way, job);
    const Outcome<QString> beside =
        !target || request.beside.isEmpty() || request.beside == besideGcc
            ? target
            : resolveTarget(request.beside, usualWay, job);
    const Outcome<Project> project = beside ? loadProject(request.program) : beside.problem();
    const Outcome<std::vector<Unit>> units = project ? cUnitsOf(*project) : project.problem();
    if (!units) {
        return units.problem();
    }
    const SelfccRun selfcc(request, *project, *units, job);
    Outcome<NativeBuild> build = selfcc.build(*target);
    if (const Outcome<> whole =
            build ? complete(*build, selfcc.chosenUnit().directory) : build.problem();
        !whole) {
        return whole.problem();
    }
    if (!request.beside.isEmpty()) {
        const Outcome<MachineCode> code = codeBeside(request, selfcc, *build, job);
        build->beside =
            code ? *code
                 : MachineCode{.title = request.beside == besideGcc ? "GCC" : request.beside,
                               .problem = code.problem().message};
    }
    return job.stopRequested() ? cancellation() : build;
}

Outcome<> saveProgram(const NativeBuild& build, const QString& path) {
    if (isSourceOrHeader(path) || path.endsWith(".json")) {
        return failure(path + " has the name of a source or a database, and is not replaced.");
    }
    if (build.image.isEmpty()) {
        return failure((QStringList{"There is no program to save."} + build.notes).join('\n'));
    }
    Outcome<> saved = writeFile(path, build.image);
    if (saved) {
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup |
                                        QFile::ExeOther);
    }
    return saved;
}

Outcome<NativeRun> runProgram(const NativeBuild& build, JobContext& job) {
    const Outcome<TargetRunner> runner = TargetRunner::find(build.target, build.isBare());
    const ScratchFolder folder;
    const QString path = folder.filePath("program" + programSuffix(build.target));
    Outcome<> saved = runner ? folder.check() : runner.problem();
    saved = saved ? saveProgram(build, path) : saved;
    if (!saved) {
        return saved.problem();
    }
    const std::chrono::seconds limit(runner->neverEnds ? 3 : 10);
    const Outcome<ProcessResult> result = runner->run(
        {.program = path, .directory = folder.path(), .timeLimit = limit, .outputLimit = mebibyte},
        job);
    if (!result) {
        return result.problem();
    }
    if (runner->neverEnds && result->ending == ProcessResult::Ending::TimedOut) {
        return NativeRun{
            QString::fromUtf8(result->output),
            QString("It ran %1 for %2 seconds.").arg(runner->manner).arg(limit.count()), true};
    }
    return NativeRun{QString::fromUtf8(result->output + result->errors),
                     QString("It ran %1, and %2.").arg(runner->manner, result->describeEnding()),
                     result->succeeded()};
}

} // namespace gccai
