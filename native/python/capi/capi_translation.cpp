// Puts the C file together: the runtime, the constants, the functions, and what starts them.

#include "native/python/capi/capi_translation.h"

#include "core/files/file_io.h"
#include "native/python/capi/function_writer.h"
#include "native/python/capi/route_limits.h"

#include <QDir>

namespace gccai::python {
namespace {

using capi::CSource;

constexpr auto capiRuntimeFolder = ":/python/capi_runtime/";

// Does the preprocessor's work for our own headers, so that the file needs nothing beside it.
void addRuntimeFile(const QString& name, QSet<QString>& included, CSource& source) {
    if (included.contains(name)) {
        return;
    }
    const QByteArray ownInclude = "#include \"";
    for (const QByteArray& line : readFile(capiRuntimeFolder + name)->split('\n')) {
        if (line == "#pragma once") {
            included.insert(name);
        } else if (line.startsWith(ownInclude)) {
            addRuntimeFile(line.mid(ownInclude.size()).chopped(1), included, source);
        } else {
            source.addVerbatim(line);
        }
    }
}

void addRuntime(CSource& source) {
    source.add(
        "// The runtime of the C-API route, under the 0BSD licence. The program follows it.");
    source.add("#define _GNU_SOURCE");
    QSet<QString> included;
    for (const QString& name :
         QDir(capiRuntimeFolder).entryList({"*.c"}, QDir::Files, QDir::Name)) {
        addRuntimeFile(name, included, source);
    }
}

void addStart(const Program& program, const QStringList& codes,
              const PythonInterpreter& interpreter, CSource& source) {
    source.origin = {};
    source.add("static const CompiledModule modules[] = {");
    for (size_t index = 0; index < program.modules.size(); ++index) {
        const Module& module = *program.modules[index];
        const bool hasCode = !module.path.isEmpty();
        const QString file = hasCode ? module.relativePath : QString(module.name).replace('.', '/');
        const QStringList fields = {cString(module.name), cString(file),
                                    module.isPackage ? "true" : "false", codes[qsizetype(index)]};
        source.add('{' + fields.join(", ") + "},");
    }
    source.add("{0}");
    source.add("};");
    source.add("");
    source.add("int main(int count, char** arguments) {");
    source.add("static const CompiledProgram compiled = {");
    source.add(QString(".minor_version = %1,").arg(interpreter.minor));
    source.add(".executable = " + cString(QFile::encodeName(interpreter.executable)) + ',');
    source.add(".library = " + cString(QFile::encodeName(interpreter.sharedLibrary)) + ',');
    source.add(".constants = constants,");
    source.add(".modules = modules");
    source.add("};");
    source.add("return py_main(&compiled, count, arguments);");
    source.add("}");
}

} // namespace

Translation translateForCApi(const Program& program, const PythonInterpreter& interpreter) {
    Translation translation;
    capi::ProgramParts parts;
    for (const Import& import : program.imports) {
        if (const Expression* target = import.statement->target()) {
            parts.importedNames[target->variable] = import.statement->name;
        }
    }
    QStringList codes;
    for (const auto& module : program.modules) {
        capi::checkLimits(*module, translation);
        codes.append(module->path.isEmpty()
                         ? "NULL"
                         : '&' + parts.enqueue(module->top, int(codes.size()), 1));
    }
    CSource functions;
    CSource declarations;
    for (size_t index = 0; index < parts.units.size(); ++index) { // It grows meanwhile.
        const capi::ProgramParts::Unit& unit = parts.units[index];
        capi::FunctionWriter(parts, unit).write(functions);
        declarations.add("static Code code_of_" + unit.symbol + ';');
        translation.functions.push_back(
            {unit.function->scope->qualifiedName, unit.symbol, {unit.module, unit.line}});
    }

    translation.refusals.insert(translation.refusals.end(), parts.refusals.begin(),
                                parts.refusals.end());
    program.putInOrder(translation.refusals);
    program.putInOrder(translation.cautions);
    if (!translation.refusals.empty()) {
        return {.refusals = translation.refusals};
    }

    CSource source;
    addRuntime(source);
    source.add("// The program.");
    source.add("");
    parts.constants.write(source);
    source.add("");
    source.add(declarations);
    source.add("");
    source.add(functions);
    addStart(program, codes, interpreter, source);
    translation.code = source.text();
    translation.origins = source.origins();
    return translation;
}

} // namespace gccai::python
