// Compiled Python beside CPython and Cython, and its memory over a minute.

#include "core/files/file_io.h"
#include "core/jobs/peak_memory.h"
#include "core/stats/paired.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/python_runs.h"

#include <QDirIterator>

#include <cmath>

namespace gccai::test {
namespace {

QString pythonBenchmark(const QString& name) {
    return QString(pythonPrograms) + "benchmarks/" + name + ".py";
}

// English prose that Debian has everywhere.
QString writeLongText(const Sandbox& sandbox) {
    constexpr qsizetype size = 40 << 20;
    QByteArray licences;
    for (const QFileInfo& file :
         QDir("/usr/share/common-licenses").entryInfoList(QDir::Files | QDir::NoSymLinks)) {
        licences += require(readFile(file.filePath()));
    }
    return sandbox.write("text.txt", licences.repeated(size / licences.size()));
}

void mustSucceed(const ProcessResult& run) {
    if (!run.succeeded()) {
        qFatal("%s", run.errors.constData());
    }
}

void buildAllWays(const Sandbox& sandbox, const QString& source) {
    const QString problem = buildByRoute(sandbox, "native", source) +
                            buildByRoute(sandbox, "capi", source, Route::Capi);
    if (!problem.isEmpty()) {
        qFatal("%s", qUtf8Printable(problem));
    }
    mustSucceed(sandbox.run("cython3", {"-3", "--embed", source, "-o", "cython.c"}));
    mustSucceed(sandbox.run("gcc", {"-O2", "cython.c", "-I/usr/include/python3.11", "-lpython3.11",
                                    "-lm", "-o", "cython"}));
}

void benchmarkPythonMemory(const Sandbox& sandbox) {
    buildByRoute(sandbox, "churn", pythonBenchmark("churn"));
    for (const char* seconds : {"2", "60"}) {
        const ProcessResult run = require(runMeasuringMemory(
            {.program = sandbox.path("churn"), .arguments = {seconds}}, JobContext()));
        mustSucceed(run);
        printFigure(QString("python: allocating for %1 s").arg(seconds),
                    QString("%1 KiB at most; %2")
                        .arg(run.peakMemoryBytes.value_or(0) >> 10)
                        .arg(QString(run.errors.trimmed())));
    }
    buildByRoute(sandbox, "hello", sandbox.write("hello.py", "print('Hello, world')\n"));
    printFigure("python: hello world", QString("%1 bytes").arg(sandbox.read("hello").size()));
}

} // namespace

void benchmarkPython() {
    constexpr int rounds = 7;
    const Sandbox sandbox;
    const QStringList ways = {"native", "capi", "cython"};
    const std::vector<std::pair<QString, QString>> programs = {
        {"nbody", "200000"},
        {"spectral_norm", "400"},
        {"fannkuch", "9"},
        {"binary_trees", "15"},
        {"word_count", writeLongText(sandbox)}};
    std::vector<double> logSums(ways.size());
    for (const auto& [name, argument] : programs) {
        buildAllWays(sandbox, pythonBenchmark(name));
        std::vector<std::vector<double>> ratios(ways.size());
        for (int round = 0; round < rounds; ++round) {
            std::vector<ProcessResult> runs(ways.size() + 1);
            for (const std::size_t side : shuffledOrder(runs.size(), round)) {
                runs[side] = side == runs.size() - 1
                                 ? sandbox.run(testPython, {"-B", pythonBenchmark(name), argument})
                                 : sandbox.run(sandbox.path(ways[qsizetype(side)]), {argument});
                mustSucceed(runs[side]);
            }
            for (std::size_t way = 0; way < ratios.size(); ++way) {
                if (runs[way].output != runs.back().output) {
                    qFatal("%s differs from CPython", qUtf8Printable(name));
                }
                ratios[way].push_back(inSeconds(runs.back().cpuTime) /
                                      inSeconds(runs[way].cpuTime));
            }
        }
        for (std::size_t way = 0; way < ratios.size(); ++way) {
            printFigure(QString("python: %1, %2").arg(name, ways[qsizetype(way)]),
                        describeRatios(ratios[way]) + " times as fast as CPython");
            logSums[way] += std::log(middleOf(ratios[way]));
        }
    }
    for (std::size_t way = 0; way < logSums.size(); ++way) {
        printFigure("python: geometric mean, " + ways[qsizetype(way)],
                    QString::number(std::exp(logSums[way] / double(programs.size())), 'f', 2));
    }
    benchmarkPythonMemory(sandbox);
}

} // namespace gccai::test
