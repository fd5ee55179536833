// A NumPy program, frozen by us and by PyInstaller from the same virtual environment.

#include "core/stats/paired.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/frozen_programs.h"

#include <QDirIterator>
#include <QElapsedTimer>

namespace gccai::test {
namespace {

constexpr auto frozenSource = "import numpy\n"
                              "print('%.3f' % numpy.linalg.det([[2, 1], [1, 3]]))\n";

struct Bundle {
    QString name;
    QStringList command;
    QString folder; ///< What would be shipped. Empty for the program as it is.
    double buildSeconds = 0;
    std::vector<double> seconds;
};

Bundle frozenByUs(const Sandbox& sandbox, const QString& environment, bool isCompact) {
    const QString name = isCompact ? "freeze --compact" : "freeze";
    QElapsedTimer timer;
    timer.start();
    const FreezeResult result = require(freezeNow({.program = sandbox.path("app.py"),
                                                   .output = sandbox.path(name),
                                                   .python = environment,
                                                   .compact = isCompact}));
    return {name, {result.launcher}, result.bundle, static_cast<double>(timer.elapsed()) / 1e3};
}

Bundle frozenByPyInstaller(const Sandbox& sandbox, const QString& environment,
                           const QString& mode) {
    const double seconds = secondsFor(sandbox, environment + "/bin/pyinstaller",
                                      {"--" + mode, "--clean", "--distpath", mode, "app.py"});
    const QString launcher = sandbox.path(mode + (mode == "onedir" ? "/app/app" : "/app"));
    return {"PyInstaller --" + mode, {launcher}, sandbox.path(mode), seconds};
}

double megabytesIn(const QString& folder) {
    double bytes = 0;
    QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        bytes += static_cast<double>(files.nextFileInfo().size());
    }
    return bytes / 1e6;
}

double packedMegabytes(const Sandbox& sandbox, const QString& folder) {
    secondsFor(sandbox, "tar", {"czf", "packed.tar.gz", "-C", folder, "."});
    return static_cast<double>(QFileInfo(sandbox.path("packed.tar.gz")).size()) / 1e6;
}

/// In rounds, each in an order of its own. The first round only warms the caches.
void timeStarts(const Sandbox& sandbox, std::vector<Bundle>& bundles) {
    constexpr int rounds = 31;
    for (int round = 0; round <= rounds; ++round) {
        for (const std::size_t index : shuffledOrder(bundles.size(), round)) {
            Bundle& bundle = bundles[index];
            const ProcessResult run = sandbox.run(bundle.command[0], bundle.command.mid(1));
            if (run.output != "5.000\n") {
                qFatal("%s: %s", qUtf8Printable(bundle.name), run.errors.constData());
            }
            if (round > 0) {
                bundle.seconds.push_back(inSeconds(run.wallTime));
            }
        }
    }
}

} // namespace

void benchmarkFreeze() {
    const QString environment = qEnvironmentVariable("GCC_AI_PYINSTALLER");
    if (!QFileInfo::exists(environment + "/bin/pyinstaller")) {
        qFatal("PyInstaller has not been fetched; use ./dev benchmark freeze");
    }
    const Sandbox sandbox;
    const QString python = environment + "/bin/python";
    sandbox.write("app.py", frozenSource);
    const QString versions =
        "import numpy, platform, PyInstaller; print(platform.python_version(), "
        "numpy.__version__, PyInstaller.__version__, sep=', ')";
    printFigure("freeze: CPython, NumPy, PyInstaller",
                sandbox.run(python, {"-c", versions}).output.trimmed());

    std::vector<Bundle> bundles{frozenByPyInstaller(sandbox, environment, "onedir"),
                                frozenByPyInstaller(sandbox, environment, "onefile"),
                                frozenByUs(sandbox, environment, false),
                                frozenByUs(sandbox, environment, true),
                                {"not frozen", {python, "app.py"}}};
    timeStarts(sandbox, bundles);
    for (const Bundle& bundle : bundles) {
        std::vector<double> ratios;
        std::ranges::transform(bundle.seconds, bundles.front().seconds, std::back_inserter(ratios),
                               std::divides());
        QString figure = QString::asprintf("starts in %.0f ms, ", 1e3 * median(bundle.seconds)) +
                         describeRatios(ratios) + " of --onedir's time";
        if (!bundle.folder.isEmpty()) {
            figure += QString::asprintf(
                "; %.1f MB, %.1f MB gzipped; built in %.1f s", megabytesIn(bundle.folder),
                packedMegabytes(sandbox, bundle.folder), bundle.buildSeconds);
        }
        printFigure("freeze: " + bundle.name, figure);
    }
}

} // namespace gccai::test
