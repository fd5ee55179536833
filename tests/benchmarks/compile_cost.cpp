// What the plugin and Inspect add to a compile.

#include "tests/benchmarks/benchmarks.h"
#include "tests/support/plugin_run.h"
#include "tests/support/policy_trials.h"

#include <atomic>

namespace gccai::test {
namespace {

constexpr int timingRounds = 7;

/// Of cc1 alone: the driver and the assembler would only thin the figure.
double instructionsToCompile(const QStringList& files, const QStringList& flags) {
    std::atomic<qint64> sum = 0;
    JobContext().forEachInParallel(files.size(), 0, [&](std::size_t index) {
        const ProcessResult result = Sandbox().run(
            testCompiler(),
            flags + QStringList{"-wrapper", "valgrind,--tool=cachegrind,--cache-sim=no", "-S",
                                files[index]});
        sum += instructionsByCachegrind(result);
    });
    return static_cast<double>(sum);
}

void timeInspect(const QString& package, const QString& level) {
    QStringList make{"-j2", "CC=" + testCompiler(), "CFLAGS=" + level,
                     "VPATH=" + sourceFolder(package)};
    for (const QString& file : sourceFiles(package)) {
        make.append(QFileInfo(file).baseName() + ".o");
    }
    const QStringList inspect{
        "inspect", "--project", sourceFolder(package), "--workspace", "w", "-j2", "--", level};
    std::vector<double> plain;
    std::vector<double> fresh;
    std::vector<double> reopened;
    for (int round = 0; round < timingRounds; ++round) {
        const Sandbox sandbox;
        plain.push_back(secondsFor(sandbox, "make", make));
        fresh.push_back(secondsFor(sandbox, builtProgram("gcc-ai"), inspect) / plain.back());
        reopened.push_back(secondsFor(sandbox, builtProgram("gcc-ai"), inspect) / plain.back());
    }
    printFigure(QString("inspect: %1 %2").arg(package, level),
                QString::asprintf("make -j2 %.2f s; inspect %.2f times that; reopen %.1f%%",
                                  middleOf(plain), middleOf(fresh), 100 * middleOf(reopened)));
}

void printAddedInstructions(const QString& subject, const QStringList& plugin,
                            const QStringList& levels) {
    for (const QString package : {"lua5.4", "zlib"}) {
        for (const QString& level : levels) {
            const double pure = instructionsToCompile(sourceFiles(package), {level});
            const double observed =
                instructionsToCompile(sourceFiles(package), plugin + QStringList{level});
            printFigure(QString("%1: %2 %3").arg(subject, package, level),
                        QString::asprintf("%+.2f%% of %.2f G instructions",
                                          100 * (observed / pure - 1), pure / 1e9));
        }
    }
}

} // namespace

void benchmarkTelemetry() {
    printAddedInstructions("telemetry", pluginFlags(testToolchain(), {.output = "run.jsonl"}),
                           {"-O2", "-O0"});
}

void benchmarkModel() {
    const QString file = GCC_AI_SOURCE_DIR "/resources/policies/size.policy";
    printAddedInstructions("size.policy", pluginFlags(testToolchain(), {}, {.file = file}),
                           {"-Os"});
}

/// A rule that fired would save GCC work and hide the cost. So each fails on its last condition.
void benchmarkPolicy() {
    QStringList rules;
    for (const policy::PassInfo& pass : passCatalog()) {
        if (pass.allowed && pass.perFunction && rules.size() < 100) {
            rules.append(
                QString("disable_pass=%1 if basic_blocks>0 && function!=\"none\" && calls<0")
                    .arg(pass.family.c_str()));
        }
    }
    const Sandbox sandbox;
    const QString file = sandbox.write("policy", rules.join('\n').toUtf8());
    printAddedInstructions(QString("policy of %1 rules").arg(rules.size()),
                           pluginFlags(testToolchain(), {}, {.file = file}), {"-O2"});
}

void benchmarkInspect() {
    testToolchain();
    for (const QString package : {"lua5.4", "zlib"}) {
        timeInspect(package, "-O2");
        timeInspect(package, "-O0");
    }
}

} // namespace gccai::test
