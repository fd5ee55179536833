// How soon the window starts, and whether it grows while it stays open.

#include "core/project/examples.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/plugin_run.h"
#include "tests/support/window_driver.h"

#include <QtTest>

#include <span>
#include <unistd.h>

namespace gccai::test {
namespace {

constexpr int timedStarts = 11;
constexpr int recompiles = 200;
constexpr int warmingRecompiles = 20;

/// From before the process exists until it says that it has painted, and answers.
double millisecondsUntilReady(const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    const auto program = require(JobContext().startInteractive(
        {.program = "sh",
         .arguments =
             QStringList{"-c", "exec \"$0\" \"$@\" 2>&1", builtProgram("gcc-ai-workbench")} +
             arguments,
         .environment = {{"QT_LOGGING_RULES", "gccai.start.info=true"},
                         {"QT_FORCE_STDERR_LOGGING", "1"}}}));
    while (!require(program->readLine()).endsWith("ready")) {
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double residentKibibytes() {
    QFile pages("/proc/self/statm");
    pages.open(QIODevice::ReadOnly);
    return pages.readAll().split(' ').value(1).toDouble() * getpagesize() / 1024;
}

/// By least squares, for values that are one step apart.
double slopeOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    double offset = -(count - 1) / 2;
    double moment = 0;
    for (const double value : values) {
        moment += offset++ * value;
    }
    return moment / (count * (count * count - 1) / 12);
}

/// Each version has other code, so that no cache answers, and one function with a new name.
QByteArray versionOfFile(int version) {
    QString code;
    for (int function = 0; function < 10; ++function) {
        code += QString("int f%1(int* a, int n) {\n    int sum = 0;\n"
                        "    for (int i = 0; i < n; ++i) {\n        sum += a[i] > %2 ? i : %1;\n"
                        "    }\n    return sum;\n}\n")
                    .arg(function)
                    .arg(version);
    }
    return (code + QString("void version%1(void) {}\n").arg(version)).toUtf8();
}

void measureGrowth(const QString& mode) {
    const Sandbox sandbox;
    WindowDriver user;
    user.open(sandbox.write("a.c", versionOfFile(0)));
    user.window().showMode(mode);
    std::vector<double> sizes;
    for (int version = 1; version <= recompiles; ++version) {
        sandbox.write("a.c", versionOfFile(version));
        const QString name = QString("version%1").arg(version);
        if (!QTest::qWaitFor([&] { return user.column("Functions").contains(name); }, 600'000)) {
            qFatal("The window did not recompile");
        }
        user.waitUntilIdle();
        sizes.push_back(residentKibibytes());
    }
    const std::span<const double> warm = std::span(sizes).subspan(warmingRecompiles - 1);
    printFigure(
        "memory: in " + mode,
        QString::asprintf("%.1f MiB after %d recompiles, %.1f after %d; slope %+.1f KiB each",
                          warm.front() / 1024, warmingRecompiles, warm.back() / 1024, recompiles,
                          slopeOf(warm)));
}

} // namespace

void benchmarkStart() {
    testToolchain();
    for (const QStringList& arguments :
         {QStringList(), QStringList{require(installExample("loops"))}}) {
        std::vector<double> times(timedStarts);
        std::ranges::generate(times, [&arguments] { return millisecondsUntilReady(arguments); });
        printFigure(arguments.isEmpty() ? "start: no project" : "start: with a project",
                    QString::asprintf("ready in %.0f ms; the first of %d %.0f, the slowest %.0f",
                                      middleOf(times), timedStarts, times.front(),
                                      std::ranges::max(times)));
    }
}

void benchmarkMemory() {
    testToolchain();
    measureGrowth("inspect");
    measureGrowth("passes");
}

} // namespace gccai::test
