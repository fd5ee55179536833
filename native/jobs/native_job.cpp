#include "native/jobs/native_job.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/project/project_loader.h"
#include "core/targets/target_runner.h"
#include "native/jobs/gcc_code.h"
#include "native/jobs/selfcc_report.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr qsizetype mostMessageBytes = 4000;

/// Of flags that are meant for GCC, those that say what the source means or what it links to.
QStringList flagsForSelfcc(const QStringList& flags) {
    static const QRegularExpression takesNext("^-([IDULl]|include|isystem)$");
    static const QRegularExpression isWanted(
        "^-([IDULl]|include$|isystem|std=|f(un)?signed-char$|pthread$|w$|fgnu89-inline$|"
        "fwrapv$|fno-strict-overflow$)");
    QStringList kept;
    for (qsizetype index = 0; index < flags.size(); ++index) {
        const qsizetype count = flags[index].contains(takesNext) ? 2 : 1;
        kept += flags[index].contains(isWanted) ? flags.mid(index, count) : QStringList();
        index += count - 1;
    }
    return kept;
}

std::vector<Unit> withFirst(std::vector<Unit> units, const QString& file) {
    std::stable_partition(units.begin(), units.end(),
                          [&file](const Unit& unit) { return unit.source == file; });
    return units;
}

/// The chosen one comes first.
Outcome<std::vector<Unit>> cUnitsOf(const Project& project, const QString& file) {
    std::vector<Unit> units = project.units;
    std::erase_if(units, [](const Unit& unit) { return unit.isCxx(); });
    if (units.empty()) {
        return failure("selfcc compiles C, and this program has no C file.");
    }
    return withFirst(units, file);
}

class SelfccRun {
public:
    SelfccRun(const NativeRequest& request, const Project& project, std::vector<Unit> units,
              JobContext& job)
        : request_(request), units_(std::move(units)), job_(job), linkFlags_(project.linkFlags) {}

    Outcome<NativeBuild> build(const QString& target) const {
        const Outcome<NativeBuild> whole = buildWhole(target);
        if (whole || whole.cancelled()) {
            return whole;
        }
        for (const Unit& unit : units_) {
            Outcome<NativeBuild> part =
                units_.size() == 1 ? whole : compile(target, {unit}, request_.function, true);
            if (!part && !lacksTheFunction(part)) {
                part = compile(target, {unit}, request_.function, false);
            }
            if (part) {
                const QString outcome = part->image.isEmpty()
                                            ? "It is not linked"
                                            : QFileInfo(unit.source).fileName() + " is built alone";
                part->notes << outcome + ": " + whole.problem().message.section('\n', 0, 0);
            }
            if (!lacksTheFunction(part)) {
                return part;
            }
        }
        return whole;
    }

    /// The same function for another target, where a different one may be the usual.
    Outcome<MachineCode> codeFor(const QString& target, const NativeFunction& function) const {
        Outcome<NativeBuild> other = build(target);
        if (other && other->function.name != function.name) {
            other = compile(target, {unitOf(function)}, function.name, false);
        }
        return other ? Outcome(other->code) : other.problem();
    }

    /// A function of a header is looked for in the chosen file.
    [[nodiscard]] const Unit& unitOf(const NativeFunction& function) const {
        const auto found = std::ranges::find(units_, function.file, &Unit::source);
        return found == units_.end() ? units_.front() : *found;
    }

private:
    [[nodiscard]] QStringList flagsOf(const Unit& unit) const {
        return flagsForSelfcc(unit.projectFlags + linkFlags_);
    }

    /// selfcc takes one set of flags, so they are those of the function's own file.
    Outcome<NativeBuild> buildWhole(const QString& target) const {
        Outcome<NativeBuild> whole = compile(target, units_, request_.function, true);
        const auto isAsTheFirst = [this](const Unit& unit) {
            return flagsOf(unit) == flagsOf(units_.front());
        };
        if (!whole || std::ranges::all_of(units_, isAsTheFirst)) {
            return whole;
        }
        const Unit& own = unitOf(whole->function);
        if (!isAsTheFirst(own)) {
            whole = compile(target, withFirst(units_, own.source), whole->function.name, true);
        }
        if (whole) {
            whole->notes << "The files have different flags. All are compiled with those of " +
                                QFileInfo(own.source).fileName() +
                                ", so the program may behave differently.";
        }
        return whole;
    }

    Outcome<NativeBuild> compile(const QString& target, const std::vector<Unit>& units,
                                 const QString& function, bool links) const {
        const ScratchFolder folder;
        QStringList sources;
        for (const Unit& unit : units) {
            sources << unit.source;
        }
        sources.removeDuplicates();
        QStringList arguments = flagsOf(units.front()) + sources;
        arguments << "--target" << target << "--way" << request_.way << request_.level << "--report"
                  << folder.filePath("report");
        for (const QString& optimisation : request_.without) {
            arguments << "-fno-" + optimisation;
        }
        if (!request_.specialised.isEmpty()) {
            arguments << "--specialise" << request_.specialised;
        }
        arguments += function.isEmpty() ? QStringList() : QStringList{"--function", function};
        arguments +=
            links ? QStringList{"-o", folder.filePath("program")} : QStringList{"-fsyntax-only"};
        const Outcome<ProcessResult> result = folder.check()
                                                  ? job_.run({.program = ownSelfcc(),
                                                              .arguments = arguments,
                                                              .directory = units.front().directory})
                                                  : folder.check().problem();
        if (!result) {
            return result.problem();
        }
        const QString messages = QString::fromUtf8(result->errors.right(mostMessageBytes))
                                     .remove(request_.program.home() + '/')
                                     .trimmed();
        if (!result->succeeded()) {
            const qsizetype error = messages.lastIndexOf('\n', messages.lastIndexOf("error: "));
            return failure(messages.isEmpty() ? "selfcc " + result->describeEnding() + '.'
                                              : messages.mid(error + 1));
        }
        const Outcome<QByteArray> report = readFile(folder.filePath("report"));
        Outcome<NativeBuild> build = report ? readSelfccReport(*report) : report.problem();
        const Outcome<QByteArray> image =
            build && links ? readFile(folder.filePath("program")) : QByteArray();
        if (build && image) {
            build->image = *image;
            build->notes = messages.split('\n').filter(": warning: ");
        }
        return image ? build : image.problem();
    }

    const NativeRequest& request_;
    std::vector<Unit> units_;
    JobContext& job_;
    QStringList linkFlags_;
};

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
    const Outcome<std::vector<Unit>> units =
        project ? cUnitsOf(*project, request.file) : project.problem();
    if (!units) {
        return units.problem();
    }
    const SelfccRun selfcc(request, *project, *units, job);
    Outcome<NativeBuild> build = selfcc.build(*target);
    if (const Outcome<> whole =
            build ? complete(*build, units->front().directory) : build.problem();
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
