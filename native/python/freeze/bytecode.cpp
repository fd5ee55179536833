#include "native/python/freeze/bytecode.h"

#include "core/files/json.h"
#include "native/python/interpreter/interpreter.h"

#include <QProcessEnvironment>

namespace gccai::freeze {
namespace {

/// Which strings CPython writes as shared depends on what it compiled before. So the batches are
/// the same, however many cores there are.
constexpr std::size_t batchCount = 8;

/// Not `-I`, which would ignore the seed, and so shuffle the sets in older bytecode.
QMap<QString, QString> neutralEnvironment() {
    QMap<QString, QString> environment;
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith("PYTHON") && name != "PYTHONHOME") {
            environment.insert(name, {});
        }
    }
    environment.insert("PYTHONHASHSEED", "0");
    environment.insert("PYTHONUTF8", "1");
    return environment;
}

} // namespace

QString findMatchingPython(const FreezeRequest& request, const Runtime& runtime, JobContext& job) {
    if (!runtime.askedInterpreter.isEmpty()) {
        return runtime.askedInterpreter;
    }
    for (const QString& name : {request.python, "python" + runtime.shortVersion()}) {
        const Outcome<PythonInterpreter> python = askInterpreter(name, job);
        if (python && python->minor == runtime.minor && python->abiFlags == runtime.abiFlags) {
            return python->executable;
        }
    }
    return {};
}

Outcome<QMap<QString, QString>> compileBytecode(const QStringList& places, const QString& folder,
                                                const QString& python, JobContext& job) {
    std::vector<QStringList> batches(batchCount);
    std::size_t count = 0;
    for (const QString& place : places) {
        if (place.endsWith(".py")) {
            batches[count++ % batchCount] << place;
        }
    }
    std::vector<Outcome<QByteArray>> answers(batchCount, cancellation());
    std::atomic<int> done = 0;
    job.forEachInParallel(batchCount, 0, [&](std::size_t index) {
        job.report({done, batchCount, "Compiling bytecode"});
        answers[index] = runCarriedScript(":/python/freeze/compile_bytecode.py",
                                          {.program = python,
                                           .arguments = {"-BSs", "-Wignore"},
                                           .directory = folder,
                                           .environment = neutralEnvironment(),
                                           .input = toJsonLine(batches[index])},
                                          job);
        ++done;
    });
    QMap<QString, QString> errors;
    for (const Outcome<QByteArray>& answer : answers) {
        const auto some = answer ? decodeText<QMap<QString, QString>>(*answer) : answer.problem();
        if (!some) {
            return some;
        }
        errors.insert(*some);
    }
    return errors;
}

} // namespace gccai::freeze
