#include "core/project/project_toolchains.h"

#include "core/project/project_loader.h"

#include <QDir>
#include <QHash>

namespace gccai {
namespace {

Outcome<Toolchain> toolchainForDatabase(const QString& name, QStringList& notes, JobContext& job) {
    const Outcome<Compiler> compiler = identifyCompiler(name, job);
    if (compiler.cancelled()) {
        return cancellation();
    }
    if (compiler && compiler->family == Compiler::Family::Gcc) {
        return ensurePlugin(*compiler, job);
    }
    notes.append(QString("The project's compiler, %1, %2, so %3 stands in for it.")
                     .arg(compiler ? compiler->describe() : name,
                          compiler ? "cannot load GCC plugins" : "was not found", defaultCompiler));
    return prepareToolchain(defaultCompiler, job);
}

} // namespace

QString compilerNameFor(const Unit& unit, const Program& program) {
    const bool fromDatabase = program.compiler.isEmpty() && !unit.compiler.isEmpty();
    if (fromDatabase) {
        return unit.compiler.contains('/') ? QDir(unit.directory).absoluteFilePath(unit.compiler)
                                           : unit.compiler;
    }
    return program.compiler.isEmpty() ? defaultCompiler : program.compiler;
}

const Toolchain& PreparedProject::toolchainOf(const Unit& unit) const {
    return *std::find_if(toolchains.begin(), toolchains.end(), [&unit](const Toolchain& toolchain) {
        return toolchain.compiler.path == unit.compiler;
    });
}

std::vector<Compiler> PreparedProject::compilers() const {
    std::vector<Compiler> all(toolchains.size());
    std::ranges::transform(toolchains, all.begin(), &Toolchain::compiler);
    return all;
}

Outcome<PreparedProject> prepareProject(const Program& program, JobContext& job) {
    Outcome<Project> loaded = loadProject(program);
    if (!loaded) {
        return loaded.problem();
    }
    PreparedProject project{std::move(*loaded)};
    QHash<QString, QString> pathOfName;
    for (Unit& unit : project.units) {
        const QString name = compilerNameFor(unit, program);
        if (!pathOfName.contains(name)) {
            const Outcome<Toolchain> toolchain =
                program.compiler.isEmpty() && !unit.compiler.isEmpty()
                    ? toolchainForDatabase(name, project.notes, job)
                    : prepareToolchain(name, job);
            if (!toolchain) {
                return toolchain.problem();
            }
            if (!pathOfName.values().contains(toolchain->compiler.path)) {
                project.toolchains.push_back(*toolchain);
            }
            pathOfName.insert(name, toolchain->compiler.path);
        }
        unit.compiler = pathOfName[name];
    }
    return project;
}

} // namespace gccai
