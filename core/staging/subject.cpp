#include "core/staging/subject.h"

#include "core/files/file_io.h"
#include "core/project/project_loader.h"
#include "core/project/project_toolchains.h"
#include "core/staging/entry_point.h"

#include <QDir>

#include <map>

namespace gccai {
namespace {

Outcome<Compiler> findGcc(const QString& name, bool mayStandIn, JobContext& job) {
    Outcome<Compiler> compiler = identifyCompiler(name, job);
    if (compiler.cancelled() || (compiler && compiler->family == Compiler::Family::Gcc)) {
        return compiler;
    }
    if (mayStandIn) {
        job.log(
            QString("The project's compiler, %1, is missing or is not GCC, so %2 stands in for it.")
                .arg(name, defaultCompiler));
        return findGcc(defaultCompiler, false, job);
    }
    return compiler ? failure(compiler->describe() + " is not GCC. Choose one with --compiler.")
                    : compiler.problem();
}

Outcome<QMap<QString, Compiler>> assignCompilers(std::vector<Unit>& units, const Program& program,
                                                 JobContext& job) {
    QMap<QString, QString> pathOfName;
    QMap<QString, Compiler> compilers;
    for (Unit& unit : units) {
        const QString name = compilerNameFor(unit, program);
        if (!pathOfName.contains(name)) {
            const Outcome<Compiler> compiler =
                findGcc(name, program.compiler.isEmpty() && !unit.compiler.isEmpty(), job);
            if (!compiler) {
                return compiler.problem();
            }
            pathOfName[name] = compiler->path;
            compilers[compiler->path] = *compiler;
        }
        unit.compiler = pathOfName[name];
    }
    return compilers;
}

/// A database usually lies at the top of its project, or one folder below.
QString rootOf(const Program& program, const Project& project) {
    const QString home = resolvePath(program.home());
    if (QFileInfo(program.project).isDir() || findCompileDatabase(program.project).isEmpty()) {
        return home;
    }
    for (const QString& folder : {home, QFileInfo(home).path()}) {
        if (isInside(project.root, folder) && folder != "/") {
            return folder;
        }
    }
    return project.root;
}

/// Adds the programs that `whole.units`, all of which lie in `folder`, make up.
void takeApart(const Subject& whole, const QString& folder, const QString& top,
               std::vector<Subject>& into) {
    const auto part = [&](const QString& path, const QString& root, std::vector<Unit> units) {
        Subject subject = whole;
        subject.name = path == top ? QFileInfo(top).fileName() : displayPath(path, top);
        subject.root = root;
        subject.units = std::move(units);
        return subject;
    };
    if (countPrograms(whole.units) <= 1) {
        into.push_back(part(whole.units.size() == 1 ? whole.units.front().input : folder, folder,
                            whole.units));
        return;
    }
    std::vector<Unit> direct;
    std::map<QString, std::vector<Unit>> below;
    for (const Unit& unit : whole.units) {
        const QString path = displayPath(unit.input, folder);
        (path.contains('/') ? below[folder + '/' + path.section('/', 0, 0)] : direct)
            .push_back(unit);
    }
    if (direct.size() > 1 && countPrograms(direct) == 1) {
        into.push_back(part(folder, folder, std::exchange(direct, {})));
    }
    for (const Unit& unit : direct) {
        into.push_back(part(unit.input, folder, {unit}));
    }
    for (const auto& [subfolder, units] : below) {
        takeApart(part(subfolder, subfolder, units), subfolder, top, into);
    }
}

Outcome<std::vector<Subject>> narrowedTo(const QString& focus, std::vector<Subject> subjects) {
    const QString file = resolvePath(focus);
    const auto isInFocus = [&file](const Unit& unit) { return unit.source == file; };
    for (Subject& subject : subjects) {
        subject.namedFiles.append(file);
        if (std::ranges::any_of(subject.units, isInFocus)) {
            subject.neighbours = subject.units;
            std::erase_if(subject.neighbours, isInFocus);
            std::erase_if(subject.units, std::not_fn(isInFocus));
            subject.name = subject.units.front().label;
            return std::vector{subject};
        }
    }
    // A header is compiled only through the files that include it.
    if (isSourceFile(file) || !QFileInfo(file).isFile()) {
        return failure(QString("%1 is not among the files that the project compiles.").arg(focus));
    }
    return subjects;
}

} // namespace

bool Subject::mayEdit(const QString& path) const {
    const auto ownsIt = [&path](const Compiler& compiler) { return compiler.ownsHeader(path); };
    return namedFiles.contains(path) ||
           (isInside(path, root) && std::ranges::none_of(compilers, ownsIt));
}

Outcome<std::vector<Subject>> findSubjects(const Program& program, const QString& focus,
                                           JobContext& job) {
    Outcome<Project> project = loadProject(program);
    const Outcome<QMap<QString, Compiler>> compilers =
        project ? assignCompilers(project->units, program, job) : project.problem();
    if (!compilers) {
        return compilers.problem();
    }
    Subject whole{.root = rootOf(program, *project),
                  .units = project->units,
                  .linkFlags = project->linkFlags,
                  .compilers = *compilers};
    const bool isDatabase = !findCompileDatabase(program.project).isEmpty();
    std::vector<Subject> subjects;
    if (!isDatabase && QFileInfo(program.project).isDir()) {
        takeApart(whole, program.project, program.project, subjects);
    } else {
        whole.name = QFileInfo(isDatabase ? whole.root : program.anchor()).fileName();
        for (const Unit& unit : isDatabase ? std::vector<Unit>() : whole.units) {
            whole.namedFiles.append(unit.source);
        }
        subjects.push_back(whole);
    }
    return focus.isEmpty() ? subjects : narrowedTo(focus, subjects);
}

} // namespace gccai
