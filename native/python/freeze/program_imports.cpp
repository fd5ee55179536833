#include "native/python/freeze/program_imports.h"

#include "core/files/file_io.h"
#include "core/files/json.h"
#include "native/python/freeze/import_conditions.h"
#include "native/python/interpreter/interpreter.h"
#include "native/python/syntax/program.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai::freeze {
namespace {

constexpr int parsedMinor = 11; // The Python whose grammar our parser knows.

class ImportFinder {
public:
    ImportFinder(const FreezeRequest& request, const Runtime& runtime, const QString& python,
                 JobContext& job)
        : request_(request), runtime_(runtime), python_(python), job_(job) {}

    Outcome<ProgramImports> find() {
        // Python looks for modules beside the real file, and not beside a link to it.
        const QFileInfo script(QFileInfo(request_.program).isSymLink()
                                   ? resolvePath(request_.program)
                                   : request_.program);
        scriptPath_ = script.filePath();
        found_.folder = resolvePath(script.path());
        found_.script = script.fileName();
        Outcome<> loaded = load(std::nullopt);
        for (const QString& name : request_.includes) {
            include(name);
        }
        while (loaded && !pending_.isEmpty()) {
            const QString name = pending_.takeFirst();
            if (!found_.modules.contains(ownFileOf(name))) {
                loaded = load(("import " + name).toUtf8());
            }
        }
        found_.notes.removeDuplicates();
        return loaded ? Outcome(found_) : loaded.problem();
    }

private:
    /// Loads the script, or a stand-in for it that imports one more module.
    Outcome<> load(const std::optional<QByteArray>& standIn) {
        const Outcome<python::Program> program = python::loadProgram(scriptPath_, standIn);
        if (!program) {
            return program.problem();
        }
        if (program->mistake && !isAcceptedByPython(*program->mistake)) {
            pending_.clear();
            return Done{};
        }
        for (const auto& module : program->modules) {
            const bool isStandIn = standIn && module == program->modules.front();
            if (isStandIn || module->path.isEmpty() || !addModuleFile(module->relativePath)) {
                continue;
            }
            if (!program->mistake) {
                takeImports(*module, *program);
            } else if (const Outcome<> guessed = guessImports(*module); !guessed) {
                return guessed;
            }
        }
        return Done{};
    }

    bool isAcceptedByPython(python::Diagnostic mistake) {
        const Outcome<QByteArray> source = readFile(mistake.path, python::largestSource);
        const Outcome<QByteArray> answer =
            source && !python_.isEmpty()
                ? runCarriedScript(":/python/freeze/check_syntax.py",
                                   {.program = python_, .arguments = {"-IBS"}, .input = *source},
                                   job_)
                : QByteArray();
        const Outcome<Json> error = answer ? parseJson(*answer) : answer.problem();
        if (error && error->empty()) {
            found_.notes << "Only CPython can parse " + mistake.path +
                                ", so some imports were found by their look, and not checked.";
            return true;
        }
        if (error && runtime_.minor > parsedMinor) {
            mistake.at = {error->value("line", 1), error->value("column", 1)};
            mistake.message = stringField(*error, "text");
            mistake.lineText = QString(*source).remove('\r').section('\n', mistake.at.line - 1,
                                                                     mistake.at.line - 1);
        }
        if (!error && runtime_.minor > parsedMinor) {
            mistake.message += "; for newer syntax, name a CPython " + runtime_.shortVersion() +
                               " of this machine with --python";
        }
        found_.obstacles.push_back({mistake});
        return false;
    }

    void takeImports(const python::Module& module, const python::Program& program) {
        const QSet<const python::Statement*> conditional = conditionalStatementsOf(module);
        for (const python::Import& import : program.imports) {
            const python::Statement& statement = *import.statement;
            if (import.importer != &module || import.isForTypeCheckers) {
                continue;
            }
            const bool isFrom = statement.kind == python::Statement::Kind::ImportFrom;
            const bool isCertain = !import.isOptional && !conditional.contains(&statement);
            if (isCertain && statement.module.startsWith("__main__.")) {
                found_.obstacles.push_back({module.diagnostic(
                    statement.at,
                    "A script is in no package, so it can have no relative import.")});
            }
            consider({statement.module, isFrom ? statement.name : QString()},
                     isCertain ? Want::Need::Certain : Want::Need::Possible, module, statement.at);
        }
        for (const DynamicImport& call : dynamicImportsOf(module)) {
            if (!call.name.isEmpty()) {
                consider({absoluteModule(call.name, module.relativePath)}, Want::Need::Possible,
                         module, call.at);
            } else if (request_.includes.isEmpty()) {
                found_.notes << module.relativePath + ':' + QString::number(call.at.line) +
                                    " imports a module whose name is computed. Declare each that "
                                    "it may be with --include.";
            }
        }
    }

    Outcome<> guessImports(const python::Module& module) {
        const Outcome<QByteArray> source = readFile(module.path);
        if (!source) {
            return source.problem();
        }
        for (const ImportLine& import : importLinesOf(*source, module.relativePath)) {
            consider(import, Want::Need::Possible, module, {import.line, 1});
        }
        return Done{};
    }

    /// A package of the program's own comes with all of its modules.
    void include(const QString& name) {
        static const QRegularExpression dottedName("^\\w+(\\.\\w+)*$",
                                                   QRegularExpression::UseUnicodePropertiesOption);
        if (!name.contains(dottedName)) {
            found_.obstacles.push_back(
                {{.message =
                      "--include takes a module's name, such as a.b, and not " + name + '.'}});
            return;
        }
        const QString folder = QString(name).replace('.', '/');
        const Outcome<QStringList> files = filesUnder(found_.folder + '/' + folder, isHiddenPath);
        for (const QString& file : files ? *files : QStringList()) {
            if (const QString module = moduleOfFile(folder + '/' + file);
                module.contains(dottedName)) {
                addOwnModule(module);
            }
        }
        consider({.import = {name}, .reason = "--include " + name});
    }

    void consider(const ImportLine& import, Want::Need need, const python::Module& importer,
                  python::Position at) {
        consider({import, need,
                  QString("%1:%2 imports %3")
                      .arg(importer.relativePath, QString::number(at.line), import.module),
                  importer.diagnostic(at, {})});
    }

    void consider(Want want) {
        const QString& module = want.import.module;
        if (module.isEmpty() || isExcluded(module, request_)) {
            return;
        }
        const QString top = module.section('.', 0, 0);
        const bool hasOwnTop = addOwnModule(top);
        const bool isOwn = addOwnModule(module);
        const bool hasOwnMember = addOwnModule(want.import.deepestName());
        const bool isFolder =
            QFileInfo(found_.folder + '/' + QString(module).replace('.', '/')).isDir();
        if (!hasOwnTop && !isOwn && !hasOwnMember) {
            // A folder with no __init__.py can be imported, but gives way to any library.
            want.need = isFolder && want.import.member.isEmpty() ? Want::Need::Guessed : want.need;
            found_.wants.push_back(want);
        } else if (!isOwn && !isFolder && want.need == Want::Need::Certain &&
                   found_.packages.contains(top)) {
            want.place.message =
                QString("The program's package %1 has no module %2.").arg(top, module);
            found_.obstacles.push_back({want.place, module});
        }
    }

    /// Whether it is one. A source is loaded later, unless it has been.
    bool addOwnModule(const QString& name) {
        const QString file = ownFileOf(name);
        if (file.endsWith("/__init__.py") && !found_.packages.contains(QFileInfo(file).path())) {
            found_.packages << QFileInfo(file).path();
        }
        if (file.endsWith(".py")) {
            pending_ << name;
        } else if (!file.isEmpty()) {
            addModuleFile(file);
        }
        return !file.isEmpty();
    }

    /// Whether it is new.
    bool addModuleFile(const QString& file) {
        const bool isNew = !found_.modules.contains(file);
        found_.modules += isNew ? QStringList{file} : QStringList();
        return isNew;
    }

    /// In Python's order: a package, an extension, a source, and bytecode alone.
    [[nodiscard]] QString ownFileOf(const QString& name) const {
        const QString stem = QString(name).replace('.', '/');
        const QString tag = QString("3%1").arg(runtime_.minor) + runtime_.abiFlags;
        const QString machine = runtime_.markers["platform_machine"].toLower();
        const QStringList endings{"/__init__.py",
                                  ".cpython-" + tag + '-' + runtime_.target + ".so",
                                  ".cpython-" + tag + "-darwin.so",
                                  ".cp" + tag + "-win_" + machine + ".pyd",
                                  ".abi3.so",
                                  ".so",
                                  ".pyd",
                                  ".py",
                                  ".pyc"};
        for (const QString& ending : endings) {
            if (QFileInfo(found_.folder + '/' + stem + ending).isFile()) {
                return stem + ending;
            }
        }
        return {};
    }

    const FreezeRequest& request_;
    const Runtime& runtime_;
    QString python_;
    JobContext& job_;
    QString scriptPath_;
    QStringList pending_;
    ProgramImports found_;
};

} // namespace

bool isExcluded(const QString& module, const FreezeRequest& request) {
    return std::ranges::any_of(request.excludes, [&module](const QString& excluded) {
        return isWithinModule(module, excluded);
    });
}

Outcome<ProgramImports> findImports(const FreezeRequest& request, const Runtime& runtime,
                                    const QString& python, JobContext& job) {
    return ImportFinder(request, runtime, python, job).find();
}

} // namespace gccai::freeze
