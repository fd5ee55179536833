#include "native/python/syntax/program.h"

#include "native/python/syntax/lexer.h"
#include "native/python/syntax/walk.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace gccai::python {
namespace {

bool catchesImportError(const Clause& clause) {
    static const QStringList classes = {"ImportError", "ModuleNotFoundError", "Exception",
                                        "BaseException"};
    bool catches = !clause.test;
    Walk{.onExpression = [&](const Expression& part) {
        catches |= part.kind == Expression::Kind::Name && classes.contains(part.name);
        return true;
    }}.over(clause.test);
    return catches;
}

void listImports(const Block& block, Import context, std::vector<Import>& imports) {
    for (const Statement* statement : block) {
        Import inBody = context;
        inBody.isOptional |= statement->kind == Statement::Kind::Try &&
                             std::ranges::any_of(statement->clauses, catchesImportError);
        inBody.isForTypeCheckers |=
            statement->kind == Statement::Kind::If && isTypeCheckingTest(*statement->value);
        if (!statement->module.isEmpty()) {
            imports.push_back(context);
            imports.back().statement = statement;
        }
        listImports(statement->function ? statement->function->body : statement->body, inBody,
                    imports);
        for (const Clause& clause : statement->clauses) {
            listImports(clause.body, context, imports);
        }
        listImports(statement->otherwise, context, imports);
        listImports(statement->finally, context, imports);
    }
}

struct Loader {
    QString folder; // With its slash, or empty.
    Program program;
    std::optional<Problem> problem;

    void add(Module module, std::optional<QByteArray> bytes) {
        if (program.modules.size() == mostModules) {
            problem = failure(QString("A program may have %1 modules at most.").arg(mostModules));
            return;
        }
        QFile file(module.path);
        if (!bytes && !file.open(QIODevice::ReadOnly)) {
            problem = failure(QString("Cannot read %1: %2.").arg(module.path, file.errorString()));
            return;
        }
        Module& added = *program.modules.emplace_back(std::make_unique<Module>(std::move(module)));
        if (auto mistake = readModule(bytes ? *bytes : file.read(largestSource + 1), added);
            mistake) {
            program.mistake = program.mistake.value_or(*mistake);
            return;
        }
        listImports(added.top.body, {.importer = &added}, program.imports);
    }

    // A folder with no __init__.py gives way to any library of its name, so it counts as a package
    // only if `isContainer`: something in it is imported, and is there.
    bool load(const QString& name, bool isContainer = false) {
        static const QStringList builtIn = {"sys", "builtins", "time", "__main__"};
        if (program.find(name) || builtIn.contains(name)) {
            return !builtIn.contains(name);
        }
        const QString stem = QString(name).replace('.', '/');
        const bool isPackage = QFileInfo(folder + stem + "/__init__.py").isFile();
        const QString relative = stem + (isPackage ? "/__init__.py" : ".py");
        const bool hasFile = QFileInfo(folder + relative).isFile();
        if ((!hasFile && !isContainer) ||
            (name.contains('.') && !load(name.section('.', 0, -2), true))) {
            return false;
        }
        if (hasFile) {
            add({.name = name,
                 .path = folder + relative,
                 .relativePath = relative,
                 .isPackage = isPackage},
                {});
        } else {
            add({.name = name, .isPackage = true}, QByteArray());
        }
        return true;
    }

    void follow(size_t index) {
        const Statement& statement = *program.imports[index].statement;
        if (program.imports[index].isForTypeCheckers) {
            return;
        }
        load(statement.module);
        const Module* found = program.find(statement.module);
        if (statement.kind == Statement::Kind::ImportFrom && !problem && !program.mistake) {
            const bool takesAll = found && statement.name == "*";
            for (const QString& name :
                 takesAll ? publicNamesOf(*found) : QStringList{statement.name}) {
                load(statement.module + '.' + name);
            }
        }
    }
};

} // namespace

Module* Program::find(const QString& name) const {
    const auto found =
        std::ranges::find(modules, name, [](const auto& module) { return module->name; });
    return found == modules.end() ? nullptr : found->get();
}

void Program::putInOrder(std::vector<Diagnostic>& diagnostics) const {
    const auto place = [&](const Diagnostic& each) {
        const auto module = std::ranges::find(
            modules, each.path, [](const auto& candidate) { return candidate->path; });
        return std::tuple(module - modules.begin(), each.at.line, each.at.column);
    };
    std::ranges::stable_sort(diagnostics, {}, place);
    const auto isRepeat = [](const Diagnostic& left, const Diagnostic& right) {
        return left.path == right.path && left.at.line == right.at.line &&
               left.message == right.message;
    };
    diagnostics.erase(std::unique(diagnostics.begin(), diagnostics.end(), isRepeat),
                      diagnostics.end());
}

Outcome<Program> loadProgram(const QString& path, const std::optional<QByteArray>& script) {
    const QString fileName = QFileInfo(path).fileName();
    Loader loader = {.folder = path.chopped(fileName.size())};
    loader.add({.name = "__main__", .path = path, .relativePath = fileName}, script);
    Program& program = loader.program;
    for (size_t index = 0; index < program.imports.size() && !loader.problem && !program.mistake;
         ++index) {
        loader.follow(index);
    }
    if (loader.problem) {
        return *loader.problem;
    }
    for (Import& import : program.imports) {
        import.isOwn = program.find(import.statement->module) != nullptr;
    }
    return std::move(program);
}

QStringList publicNamesOf(const Module& module) {
    QStringList names;
    for (const Statement* statement : module.top.body) {
        const Expression* target = statement->target();
        if (statement->value && target && target->variable && target->name == "__all__") {
            if (statement->kind != Statement::Kind::Update) {
                names.clear();
            }
            for (const Expression* item : statement->value->parts) {
                names.append(item ? fromCodePoints(item->text) : QString());
            }
        }
    }
    if (module.top.scope->byName.contains("__all__")) {
        return names;
    }
    for (const Variable* variable : module.top.scope->variables) {
        if (variable->bindingCount > 0 && !variable->name.startsWith('_')) {
            names.append(variable->name);
        }
    }
    return names;
}

bool isTypeCheckingTest(const Expression& condition) {
    return condition.name == "TYPE_CHECKING";
}

} // namespace gccai::python
