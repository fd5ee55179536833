#include "tests/benchmarks/benchmarks.h"

#include "core/stats/paired.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>

namespace gccai::test {

int runBenchmarks(int argc, char** argv) {
    // The window comes first: its peak memory is that of this whole process.
    const QList<std::pair<QString, void (*)()>> benchmarks{{"window", benchmarkWindow},
                                                           {"start", benchmarkStart},
                                                           {"memory", benchmarkMemory},
                                                           {"table", benchmarkTable},
                                                           {"palette", benchmarkPalette},
                                                           {"inspect", benchmarkInspect},
                                                           {"telemetry", benchmarkTelemetry},
                                                           {"policy", benchmarkPolicy},
                                                           {"calibration", benchmarkCalibration},
                                                           {"capture", benchmarkCapture},
                                                           {"stepping", benchmarkStepping},
                                                           {"tuned-size", benchmarkTunedSize},
                                                           {"size-by-flags", benchmarkSizeByFlags},
                                                           {"tuned-speed", benchmarkTunedSpeed},
                                                           {"model", benchmarkModel},
                                                           {"training", benchmarkTraining},
                                                           {"repair", benchmarkRepair},
                                                           {"selfcc", benchmarkSelfcc},
                                                           {"scaling", benchmarkSelfccScaling},
                                                           {"specialiser", benchmarkSpecialiser},
                                                           {"python", benchmarkPython},
                                                           {"freeze", benchmarkFreeze}};
    const PrivateUserFolders folders;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("gcc-ai");
    QStringList known;
    for (const auto& [name, measure] : benchmarks) {
        known.append(name);
    }
    for (const QString& name : argc > 1 ? QApplication::arguments().mid(1) : known) {
        if (!known.contains(name)) {
            qWarning("The benchmarks are: %s", qUtf8Printable(known.join(' ')));
            return 2;
        }
        benchmarks[known.indexOf(name)].second();
    }
    return 0;
}

QString sourceFolder(const QString& package) {
    return qEnvironmentVariable("GCC_AI_SOURCES") + '/' + package;
}

QStringList sourceFiles(const QString& package) {
    QStringList files;
    for (const QFileInfo& file : QDir(sourceFolder(package)).entryInfoList({"*.c"})) {
        files.append(file.filePath());
    }
    if (files.isEmpty()) {
        qFatal("%s has not been fetched; use ./dev benchmark", qUtf8Printable(package));
    }
    return files;
}

double secondsFor(const Sandbox& sandbox, const QString& program, const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    if (const ProcessResult result = sandbox.run(program, arguments); !result.succeeded()) {
        qFatal("%s", result.errors.constData());
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

qint64 instructionsByCachegrind(const ProcessResult& run) {
    static const QRegularExpression total(R"(I\s+refs:\s+([\d,]+))");
    const QRegularExpressionMatch count = total.match(QString::fromUtf8(run.errors));
    if (!run.succeeded() || !count.hasMatch()) {
        qFatal("%s", run.errors.constData());
    }
    return count.captured(1).remove(',').toLongLong();
}

double middleOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

QString describeRatios(const std::vector<double>& ratios) {
    constexpr double tail = 0.025;
    const Interval interval =
        MedianBootstrap(ratios, MedianBootstrap::resamplesFor(tail), 1).interval(tail);
    return QString::asprintf("%.2f [%.2f, %.2f]", median(ratios), interval.low, interval.high);
}

void printFigure(const QString& subject, const QString& figure) {
    std::printf("%-50s %s\n", qUtf8Printable(subject), qUtf8Printable(figure));
    std::fflush(stdout);
}

} // namespace gccai::test
