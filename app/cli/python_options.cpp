#include "app/cli/python_options.h"

#include "core/files/wording.h"
#include "native/python/jobs/python_json.h"

namespace gccai {
namespace {

void tellEach(const PythonDiagnostics& diagnostics, const QString& kind) {
    for (const python::Diagnostic& diagnostic : diagnostics) {
        tell(diagnostic.spelled(kind));
    }
}

Answer answerRefusal(const PythonCode& code) {
    const std::vector<Route> others = routesInstead(code);
    tellEach(code.translation.refusals, "error");
    tell(describeRefusal(code));
    for (const Route route : others) {
        tell(
            QString("The %1 route can: gcc-ai py %2").arg(titleOf(route), verbOf(route).join(' ')));
    }
    if (!others.empty()) {
        tell("gcc-ai py plan also checks the interpreter, and that it has the imports.");
    }
    return {.json = {{"route", nameOf(code.route)},
                     {"refusals", diagnosticsAsJson(code.translation.refusals)},
                     {"routes_instead", routesAsJson(others)}},
            .checkHeld = false};
}

} // namespace

PythonCommand::PythonCommand(CLI::App& parent, const char* name, const char* description,
                             const char* file)
    : Command(parent, name, description) {
    addText(options(), "FILE", request_.program, file)->type_name("")->required();
    options().add_flag("--json")->description("Print one JSON object");
}

void PythonCommand::addTargetOption() {
    addText(options(), "--target", request_.target, "[this machine]")->type_name("TRIPLE");
}

CLI::Option* PythonCommand::addPythonOption() {
    return addText(options(), "--python", request_.python,
                   "A CPython, or an environment's folder [python3]")
        ->type_name("PATH");
}

void PythonCommand::addRouteOptions() {
    std::vector<std::string> names;
    names.reserve(allRoutes.size());
    for (const Route route : allRoutes) {
        names.push_back(nameOf(route).toStdString());
    }
    const auto choose = [this, names](const std::string& name) {
        request_.route = allRoutes.at(std::ranges::find(names, name) - names.begin());
    };
    CLI::Option* routes = options()
                              .add_option_function<std::string>(
                                  "--route", choose, "native, c, capi or freeze [native]")
                              ->type_name("ROUTE")
                              ->check(CLI::IsMember(names).description(""));
    options()
        .add_flag_callback(
            "--capi", [this] { request_.route = Route::Capi; }, "The same as --route capi")
        ->excludes(routes);
}

void PythonCommand::addBundleOptions() {
    constexpr auto group = "For a frozen bundle; lists may be repeated";
    FreezeRequest& bundle = request_.bundle;
    const auto add = [this](const char* name, const char* value, QStringList& list,
                            const char* description) {
        addList(options(), name, list, description)->type_name(value)->group(group);
    };
    addText(options(), "--runtime", bundle.runtime,
            "A folder or archive with a CPython; its target becomes the default")
        ->type_name("PATH")
        ->group(group);
    add("--wheel", "FILE", bundle.wheels, "Carry this wheel, whatever is imported");
    add("--wheels", "DIR", bundle.wheelFolders, "Choose from this folder's wheels first");
    add("--distribution", "REQUIREMENT", bundle.distributions, "Carry this distribution too");
    add("--include", "MODULE", bundle.includes, "A module that is imported dynamically");
    add("--exclude", "MODULE", bundle.excludes, "Do not follow imports of this module");
    add("--data", "PATH", bundle.data, "A file or folder within the program's folder");
    add("--library", "NAME", bundle.libraries, "A shared library that is loaded by name");
    options()
        .add_flag("--compact", bundle.compact, "Leave out tests and build-only files")
        ->group(group);
    options()
        .add_flag_callback(
            "--no-bytecode", [&bundle] { bundle.bytecode = false; }, "Compile no .pyc files")
        ->group(group);
}

Outcome<Answer>
PythonCommand::withCode(JobContext& job,
                        const std::function<Outcome<Answer>(const PythonCode&)>& use) {
    const Outcome<PythonCode> code = translatePython(request_, job);
    if (!code) {
        return code.problem();
    }
    if (code->isRefused()) {
        return answerRefusal(*code);
    }
    tellEach(code->translation.cautions, "caution");
    Outcome<Answer> answer = use(*code);
    if (answer) {
        answer->json["route"] = nameOf(code->route);
        answer->json["cautions"] = diagnosticsAsJson(code->translation.cautions);
    }
    return answer;
}

Outcome<Answer>
PythonCommand::withBundle(JobContext& job,
                          const std::function<Outcome<Answer>(const PythonCode&)>& use) {
    return withCode(job, [&](const PythonCode& code) -> Outcome<Answer> {
        Outcome<Answer> answer = use(code);
        if (answer || answer.cancelled() || code.route != Route::Freeze) {
            return answer;
        }
        const Outcome<PythonDiagnostics> refusals = findFreezeRefusals(request_, code.sources, job);
        const auto isInTheProgram = [](const python::Diagnostic& refusal) {
            return refusal.at.line > 0;
        };
        if (!refusals || std::ranges::none_of(*refusals, isInTheProgram)) {
            return answer;
        }
        PythonCode refused = code;
        refused.translation.refusals = *refusals;
        return answerRefusal(refused);
    });
}

Answer answerWritten(const WrittenFile& file, const QString& what) {
    return {
        .text =
            QString("Wrote %1: %2 %3\n").arg(file.path, counted(file.bytes, "byte"), what).toUtf8(),
        .json = {{"output", file.path}, {"bytes", file.bytes}, {"sha256", file.sha256}}};
}

} // namespace gccai
