#include "native/python/interpreter/interpreter.h"

#include "core/files/file_io.h"
#include "core/files/json_fields.h"

#include <QFileInfo>

namespace gccai {

auto jsonFields(PythonInterpreter& python) {
    return std::tuple(
        field("major", python.major), field("minor", python.minor), field("micro", python.micro),
        field("abi_flags", python.abiFlags), field("executable", python.executable),
        field("base_executable", python.baseExecutable), field("prefix", python.prefix),
        field("base_prefix", python.basePrefix), field("standard_library", python.standardLibrary),
        field("search_path", python.searchPath), field("shared_library", python.sharedLibrary),
        field("builtin_modules", python.builtinModules), field("markers", python.markers));
}

QString PythonInterpreter::version() const {
    return QString("%1.%2.%3").arg(major).arg(minor).arg(micro);
}

Outcome<QByteArray> runCarriedScript(const QString& resource, ProcessSpec spec, JobContext& job) {
    const Outcome<QByteArray> script = readFile(resource);
    if (!script) {
        return script.problem();
    }
    spec.arguments << "-c" << QString::fromUtf8(*script);
    const Outcome<ProcessResult> result = job.run(spec);
    if (!result) {
        return result.problem();
    }
    if (!result->succeeded()) {
        const QString lastLine = QString::fromUtf8(result->errors).trimmed().section('\n', -1);
        return failure(
            QString("%1 %2. %3").arg(spec.program, result->describeEnding(), lastLine).trimmed());
    }
    return result->output;
}

Outcome<PythonInterpreter> askInterpreter(const QString& program, JobContext& job) {
    constexpr int oldestMinor = 8;
    QString command = program.isEmpty() ? "python3" : program;
    if (!program.isEmpty() && QFileInfo(program + "/bin/python3").isFile()) {
        command += "/bin/python3";
    }
    const Outcome<QByteArray> output = runCarriedScript(
        ":/python/interpreter/describe.py",
        {.program = command, .arguments = {"-B"}, .timeLimit = std::chrono::minutes(1)}, job);
    if (!output) {
        return output.problem();
    }
    // A `sitecustomize` may have printed something first.
    const Outcome<Json> facts = parseJson(output->trimmed().split('\n').last());
    Outcome<PythonInterpreter> python = facts ? decode<PythonInterpreter>(*facts) : facts.problem();
    if (!python) {
        return failure(command + " does not answer as a Python would.");
    }
    const QString implementation = stringField(*facts, "implementation");
    if (implementation != "CPython" || python->major != 3 || python->minor < oldestMinor) {
        return failure(QString("%1 is %2 %3, and this needs CPython 3.%4 or later.")
                           .arg(command, implementation, python->version())
                           .arg(oldestMinor));
    }
    return python;
}

} // namespace gccai
