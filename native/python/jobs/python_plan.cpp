#include "native/python/jobs/python_plan.h"

#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "native/python/interpreter/interpreter.h"
#include "native/python/syntax/program.h"

namespace gccai {
namespace {

/// By top-level name, the first import of each that must succeed.
QMap<QString, python::Diagnostic> requiredImports(const python::Program& program) {
    QMap<QString, python::Diagnostic> imports;
    for (const python::Import& import : program.imports) {
        const QString name = import.statement->module.section('.', 0, 0);
        if (!import.isOwn && !import.isOptional && !import.isForTypeCheckers &&
            program.find(name) == nullptr && !imports.contains(name)) {
            imports.insert(name, import.importer->diagnostic(import.statement->at, {}));
        }
    }
    return imports;
}

Outcome<> noteMissingImports(PythonPlan& plan, const QString& path,
                             const PythonInterpreter& interpreter, JobContext& job) {
    const Outcome<python::Program> program = loadPythonProgram(path);
    if (!program) {
        return program.problem();
    }
    QMap<QString, python::Diagnostic> imports = requiredImports(*program);
    const Outcome<QByteArray> answer = runCarriedScript(":/python/jobs/find_missing.py",
                                                        {.program = interpreter.executable,
                                                         .arguments = {"-B"},
                                                         .input = imports.keys().join(' ').toUtf8(),
                                                         .timeLimit = std::chrono::minutes(1)},
                                                        job);
    if (!answer) {
        return answer.problem();
    }
    // The result is built all the same: the import may never run, or be there where it does.
    RouteVerdict& capi = plan.routes.at(static_cast<int>(Route::Capi));
    for (auto [name, place] : imports.asKeyValueRange()) {
        if (answer->contains("\nmissing " + name.toUtf8() + '\n')) {
            plan.missingImports << name;
            place.message = QString("'%1' is not installed for %2, so this import would fail")
                                .arg(name, interpreter.executable);
            capi.cautions.push_back(place);
        }
    }
    return Done{};
}

Outcome<RouteVerdict> judgeCapi(PythonRequest request, JobContext& job) {
    request.route = Route::Capi;
    const Outcome<PythonCode> code = translatePython(request, job);
    if (code.cancelled()) {
        return code.problem();
    }
    return code ? verdictOf(*code)
                : RouteVerdict{
                      .route = Route::Capi,
                      .refusals = {{.path = request.program, .message = code.problem().message}}};
}

Outcome<RouteVerdict> judgeFreezing(const PythonRequest& request,
                                    const std::vector<PythonSource>& sources, JobContext& job) {
    const Outcome<PythonDiagnostics> refusals = findFreezeRefusals(request, sources, job);
    if (!refusals) {
        return refusals.problem();
    }
    return RouteVerdict{.route = Route::Freeze,
                        .refusals = *refusals,
                        .needs = refusals->empty() ? needsOf(Route::Freeze) : ""};
}

} // namespace

RouteVerdict verdictOf(const PythonCode& code) {
    return {.route = code.route,
            .refusals = code.translation.refusals,
            .cautions = code.translation.cautions,
            .needs = code.isRefused() ? QString() : code.needs};
}

QString RouteVerdict::answer() const {
    if (!canTake()) {
        return "no, for " + counted(std::ssize(refusals), "reason");
    }
    return cautions.empty() ? "yes" : "yes, with " + counted(std::ssize(cautions), "caution");
}

std::vector<Route> PythonPlan::openRoutes() const {
    std::vector<Route> open;
    std::ranges::copy_if(allRoutes, std::back_inserter(open),
                         [this](Route route) { return of(route).canTake(); });
    return open;
}

QList<QStringList> PythonPlan::typeTable() const {
    QList<QStringList> rows{{"Line", "Scope", "Name", "In C", "Type"}};
    for (const python::InferredType& type : types) {
        const QString file =
            type.origin.module == 0 ? "" : sources.at(type.origin.module).relativePath + ':';
        rows.append({file + QString::number(type.origin.line), type.scope, type.name, type.heldAs,
                     type.type});
    }
    return rows;
}

Outcome<PythonDiagnostics> findFreezeRefusals(const PythonRequest& request,
                                              const std::vector<PythonSource>& sources,
                                              JobContext& job) {
    const Outcome<std::vector<FreezeObstacle>> obstacles =
        findFreezeObstacles(request.forFreezing({}), job);
    if (!obstacles) {
        return obstacles.problem();
    }
    PythonDiagnostics refusals;
    for (const FreezeObstacle& obstacle : *obstacles) {
        python::Diagnostic& refusal = refusals.emplace_back(
            python::Diagnostic{.path = obstacle.file.isEmpty() ? request.program : obstacle.file,
                               .at = {obstacle.line, std::max(obstacle.column, 1)},
                               .message = obstacle.reason});
        for (const PythonSource& source : sources) {
            if (resolvePath(source.path) == resolvePath(refusal.path)) {
                refusal.path = source.path;
                refusal.lineText = source.lines.value(obstacle.line - 1);
            }
        }
    }
    return refusals;
}

Outcome<PythonPlan> planPython(const PythonRequest& request, JobContext& job) {
    const Outcome<PythonCode> typed =
        translatePython({.program = request.program, .target = request.target}, job);
    const Outcome<RouteVerdict> capi = typed ? judgeCapi(request, job) : typed.problem();
    const Outcome<RouteVerdict> frozen =
        capi ? judgeFreezing(request, typed->sources, job) : capi.problem();
    if (!frozen) {
        return frozen.problem();
    }
    RouteVerdict portable = verdictOf(*typed);
    portable.route = Route::PortableC;
    portable.needs = portable.canTake() ? needsOf(Route::PortableC) : "";
    PythonPlan plan{.target = typed->target,
                    .sources = typed->sources,
                    .routes = {verdictOf(*typed), portable, *capi, *frozen},
                    .types = typed->translation.types};

    // The routes that need an interpreter have said so if there is none.
    if (const Outcome<PythonInterpreter> interpreter = askInterpreter(request.python, job)) {
        plan.interpreter =
            QString("CPython %1 (%2)").arg(interpreter->version(), interpreter->executable);
        if (const Outcome<> noted = noteMissingImports(plan, request.program, *interpreter, job);
            !noted) {
            return noted.problem();
        }
    }
    return job.stopRequested() ? Outcome<PythonPlan>(cancellation()) : plan;
}

} // namespace gccai
