#include "tests/support/python_runs.h"

#include "native/python/jobs/python_build.h"
#include "tests/support/python_generator.h"
#include "tests/support/selfcc_runs.h"

#include <QtTest>

namespace gccai::test {
namespace {

QString describePythonRun(const ProcessResult& run) {
    return QString::fromUtf8(run.output) + '\n' + run.describeEnding();
}

} // namespace

void addPythonRows(const Sandbox& sandbox, quint32 firstSeed, quint32 seedCount) {
    QTest::addColumn<QString>("path");
    for (const QFileInfo& entry :
         QDir(pythonPrograms).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        const QString path = entry.filePath() + (entry.isDir() ? "/main.py" : "");
        if (QFileInfo::exists(path)) {
            QTest::newRow(qPrintable(entry.baseName())) << path;
        }
    }
    for (quint32 seed = firstSeed; seed < firstSeed + seedCount; ++seed) {
        QTest::addRow("seed %u", seed)
            << sandbox.write(QString("seed_%1.py").arg(seed), generatePythonProgram(seed).toUtf8());
    }
}

PythonCode translated(const QString& path, Route route, const QString& target) {
    JobContext job;
    return require(translatePython(
        {.program = path, .route = route, .target = target, .python = testPython}, job));
}

QString behaviourInCPython(const QString& path) {
    return describePythonRun(Sandbox().run(testPython, {"-B", "-X", "utf8", path}));
}

QString buildByRoute(const Sandbox& sandbox, const QString& name, const QString& path, Route route,
                     const QString& target) {
    const PythonCode code = translated(path, route, target);
    if (code.isRefused()) {
        return spellEach(code.translation.refusals, "error");
    }
    JobContext job;
    const Outcome<WrittenFile> built =
        buildPython(code, sandbox.path(name), formOf(route, name), job);
    return built ? QString() : built.problem().message;
}

QString behaviourByRoute(const QString& path, Route route, const QString& target) {
    const Sandbox sandbox;
    const QString triple = target.isEmpty() ? machineTriple() : target;
    const QString name = "program" + programSuffix(triple);
    const QString problem = buildByRoute(sandbox, name, path, route, target);
    return problem.isEmpty() ? describePythonRun(runOn(triple, sandbox, name)) : problem;
}

QString behaviourAsC(const QString& path, const QString& compiler, const QStringList& flags) {
    const Sandbox sandbox;
    if (QString problem = buildByRoute(sandbox, "program.c", path, Route::PortableC);
        !problem.isEmpty()) {
        return problem;
    }
    const ProcessResult built =
        sandbox.run(compiler, flags + QStringList{"program.c", "-o", "program", "-lm"});
    return built.succeeded() ? describePythonRun(sandbox.run(sandbox.path("program"), {}))
                             : QString(built.errors);
}

QString firstDifference(const QString& expected, const QString& actual) {
    const QStringList wanted = expected.split('\n');
    const QStringList given = actual.split('\n');
    const qsizetype line = std::ranges::mismatch(wanted, given).in1 - wanted.begin();
    return expected == actual ? QString()
                              : QString("line %1\nCPython: %2\nours:    %3")
                                    .arg(QString::number(line + 1), wanted.value(line),
                                         given.mid(line, 4).join('\n'));
}

} // namespace gccai::test
