#include "native/python/capi/route_limits.h"

#include "native/python/capi/frame_layout.h"
#include "native/python/syntax/walk.h"

namespace gccai::python::capi {
namespace {

struct Limit {
    QStringList owners; ///< Modules. With none, these are attributes of anything.
    QStringList names;  ///< An empty one stands for the import itself.
    bool isRefused;
    const char* reason;
};

const std::vector<Limit>& knownLimits() {
    static const std::vector<Limit> limits = {
        {{"sys", "threading"},
         {"settrace", "setprofile"},
         true,
         "compiled code cannot be traced or profiled by the interpreter"},
        {{"cProfile", "profile", "pdb", "trace", "coverage", "numba", "cloudpickle", "dill"},
         {""},
         false,
         "this works on bytecode, which compiled functions do not have"},
        {{"dis"},
         {"dis", "get_instructions", "Bytecode"},
         false,
         "compiled functions have no bytecode to show"},
        {{},
         {"co_code", "co_consts", "co_names"},
         false,
         "the __code__ of a compiled function has only its signature"},
        {{"types"},
         {"FunctionType"},
         false,
         "a compiled function is an instance of FunctionType, but that is not its type(), and no "
         "function can be made from its __code__"},
        {{"inspect"},
         {"getsource", "getsourcelines"},
         false,
         "this finds the program's source only if it lies beside the executable"},
        {{"importlib", "runpy"},
         {"import_module", "run_module", "run_path"},
         false,
         "a module of the program's own is compiled in only if an import statement names it"},
        {{"multiprocessing"},
         {"set_start_method", "get_context"},
         false,
         "only processes that are started by 'fork' can run compiled functions"}};
    return limits;
}

} // namespace

void checkLimits(const Module& module, Translation& translation) {
    const auto check = [&](const QString& owner, const QString& name, Position at) {
        for (const Limit& limit : knownLimits()) {
            if (limit.names.contains(name) &&
                (limit.owners.isEmpty() || limit.owners.contains(owner))) {
                (limit.isRefused ? translation.refusals : translation.cautions)
                    .push_back(module.diagnostic(at, limit.reason));
            }
        }
    };
    const auto onStatement = [&](const Statement& statement) {
        if (!statement.module.isEmpty()) {
            check(statement.module.section('.', 0, 0), "", statement.at);
        }
        if (statement.kind == Statement::Kind::ImportFrom) {
            check(statement.module, statement.name, statement.at);
        }
        for (const Expression* target : statement.targets) {
            if (target->kind == Expression::Kind::Attribute && target->name == "__code__") {
                translation.cautions.push_back(module.diagnostic(
                    target->at, "replacing the __code__ of a compiled function raises TypeError"));
            }
        }
        return true;
    };
    const auto onExpression = [&](const Expression& part) {
        if (part.kind == Expression::Kind::Attribute) {
            check(part.parts[0]->name, part.name, part.at);
        }
        return true;
    };
    Walk{onStatement, onExpression, true}.over(module.top.body);
    for (const Position at : inspectorsHandedOn(module.top.body, true)) {
        translation.cautions.push_back(module.diagnostic(
            at, "unless a call in this function leads to it, this sees only a module's globals"));
    }
    translation.refusals.insert(translation.refusals.end(), module.limitations.begin(),
                                module.limitations.end());
}

} // namespace gccai::python::capi
