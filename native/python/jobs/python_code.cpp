#include "native/python/jobs/python_code.h"

#include "core/targets/targets.h"
#include "native/python/capi/capi_translation.h"
#include "native/python/jobs/container.h"
#include "native/python/typed/typed_translation.h"

#include <QFileInfo>

namespace gccai {
namespace {

Outcome<> translateWithCapi(PythonCode& code, const python::Program& program,
                            const QString& chosenPython, JobContext& job) {
    const Outcome<PythonInterpreter> interpreter = askInterpreter(chosenPython, job);
    Outcome<> usable =
        interpreter ? python::checkCApiSetting(*interpreter, code.target) : interpreter.problem();
    if (usable) {
        code.translation = python::translateForCApi(program, *interpreter);
        code.selfccOptions = python::capiLinkOptions();
        code.needs = python::describeCApiNeeds(*interpreter);
    }
    return usable;
}

/// Whether that route has nothing against the program itself.
bool acceptsSource(Route route, const PythonCode& code) {
    Outcome<python::Program> program = loadPythonProgram(code.sources.front().path);
    if (!program || program->mistake) {
        return false;
    }
    if (route == Route::Capi) {
        return !isForWindows(code.target) && !isForMacOs(code.target) &&
               python::translateForCApi(*program, {}).refusals.empty();
    }
    return route == Route::Freeze || python::translateTyped(*program).refusals.empty();
}

} // namespace

Outcome<python::Program> loadPythonProgram(const QString& path) {
    if (isContainerFile(path)) {
        return failure(path + " is a container, which holds C and no Python. It can be verified, "
                              "unpacked, and compiled by the native route.");
    }
    if (const QFileInfo file(path); file.exists() && !file.isFile()) {
        return failure(path + " is not a regular file. Name the program's main Python file.");
    }
    // As in CPython, modules are looked for beside the file itself, and not beside a link to it.
    return python::loadProgram(QFileInfo(path).isSymLink() && QFileInfo::exists(path)
                                   ? QFileInfo(path).canonicalFilePath()
                                   : path);
}

QString needsOf(Route route) {
    return QStringList{"It needs no Python.", "It needs a C compiler, and no Python.",
                       "It needs a CPython on the target.", "It carries its own CPython."}
        .at(static_cast<int>(route));
}

Outcome<PythonCode> translatePython(const PythonRequest& request, JobContext& job) {
    job.report({.activity = "Reading the Python"});
    const Outcome<QString> target = resolveTarget(request.target, usualWay, job);
    Outcome<python::Program> program =
        target ? loadPythonProgram(request.program) : target.problem();
    if (!program) {
        return program.problem();
    }
    PythonCode code{.route = request.route, .target = *target, .needs = needsOf(request.route)};
    for (const auto& module : program->modules) {
        code.sources.push_back({module->path, module->relativePath, module->lines});
    }
    if (request.route == Route::Freeze) {
        return code;
    }
    if (program->mistake) {
        code.translation.refusals = {*program->mistake};
        code.hasSyntaxError = true;
    } else if (request.route != Route::Capi) {
        code.translation = python::translateTyped(*program);
    } else if (const Outcome<> done = translateWithCapi(code, *program, request.python, job);
               !done) {
        return done.problem();
    }
    return code;
}

Outcome<PythonCode> translateOrFail(const PythonRequest& request, JobContext& job) {
    Outcome<PythonCode> code = translatePython(request, job);
    if (code && code->isRefused()) {
        return failure(describeRefusal(*code) + '\n' + code->translation.refusals[0].spelled());
    }
    return code;
}

std::vector<Route> routesInstead(const PythonCode& refused) {
    const auto isTyped = [](Route route) {
        return route == Route::Native || route == Route::PortableC;
    };
    std::vector<Route> others;
    for (const Route route : allRoutes) {
        const bool isTheSame = route == refused.route || (isTyped(route) && isTyped(refused.route));
        if (!isTheSame && acceptsSource(route, refused)) {
            others.push_back(route);
        }
    }
    return others;
}

QString describeRefusal(const PythonCode& refused) {
    return refused.hasSyntaxError
               ? "The program cannot be read as Python 3.11."
               : QString("The %1 route cannot take this program.").arg(titleOf(refused.route));
}

QString spellEach(const PythonDiagnostics& diagnostics, const QString& kind) {
    QString text;
    for (const python::Diagnostic& diagnostic : diagnostics) {
        text += diagnostic.spelled(kind) + '\n';
    }
    return text;
}

} // namespace gccai
