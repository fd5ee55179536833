// What a capture costs, and how fast Passes mode steps.

#include "tests/benchmarks/benchmarks.h"
#include "tests/support/plugin_run.h"
#include "tests/support/window_driver.h"
#include "views/passes/ir_text.h"
#include "views/passes/tour_view.h"

#include <QtTest>

#include <sys/resource.h>

namespace gccai::test {
namespace {

constexpr int captureRounds = 5;

/// Of each file of Lua, the function of median size among those that keep their own code.
std::vector<std::pair<QString, QString>> ordinaryFunctions() {
    std::vector<std::pair<QString, QString>> chosen;
    for (const QString& file : sourceFiles("lua5.4")) {
        const Sandbox sandbox;
        const PluginRun run = runWithPlugin(sandbox, {"-O2", "-S", "-o-", file});
        std::vector<std::pair<int, QString>> functions;
        for (const Json& record : run.all("function-ir")) {
            if (run.process.output.contains('\n' + stringField(record, "symbol").toUtf8() +
                                            ":\n")) {
                functions.emplace_back(record["gimple_statements"], record["symbol"]);
            }
        }
        std::ranges::sort(functions);
        if (!functions.empty()) {
            chosen.emplace_back(file, functions[functions.size() / 2].second);
        }
    }
    return chosen;
}

void printSpread(const QString& subject, std::vector<double> ratios) {
    std::ranges::sort(ratios);
    printFigure(
        "passes: " + subject,
        QString::asprintf("median %.2f, from %.2f to %.2f; %td of %zu above 1.3", middleOf(ratios),
                          ratios.front(), ratios.back(),
                          std::ranges::count_if(ratios, [](double ratio) { return ratio > 1.3; }),
                          ratios.size()));
}

/// From the command to step until the new text is painted, and until the graph is too.
void timeSteps(WindowDriver& user, const QString& function) {
    QElapsedTimer timer;
    timer.start();
    user.type("Function name", function, true);
    user.waitUntilIdle();
    const qint64 opening = timer.elapsed();
    auto& view = user.find<TourView>();
    auto& text = user.find<IrText>("Code");
    std::vector<double> shown;
    std::vector<double> settled;
    for (timer.restart(); view.step(1); timer.restart()) {
        text.viewport()->repaint();
        shown.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        QTest::qWait(2);
        settled.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        QTest::qWait(20);
    }
    printFigure(
        "passes: " + function,
        QString::asprintf(
            "opens in %lld ms; %zu steps; text in %.0f ms, at most %.0f; all in at most %.0f",
            opening, shown.size(), middleOf(shown), std::ranges::max(shown),
            std::ranges::max(settled)));
}

} // namespace

void benchmarkCapture() {
    std::array<std::vector<double>, 3> ratios;
    std::array<double, 4> totals{};
    for (const auto& [file, function] : ordinaryFunctions()) {
        const QStringList compile{"-O2", "-c", file};
        const std::array<std::pair<QString, QStringList>, 4> commands{
            {{testCompiler(), compile},
             {testCompiler(),
              compile + pluginFlags(testToolchain(), {.output = "run.jsonl", .capture = function})},
             {builtProgram("gcc-ai"),
              {"passes", "--source", file, "--function", function, "--", "-O2"}},
             {testCompiler(),
              compile + QStringList{"-fdump-tree-all", "-fdump-ipa-all", "-fdump-rtl-all"}}}};
        std::array<std::vector<double>, 4> seconds;
        for (int round = 0; round < captureRounds; ++round) {
            const Sandbox sandbox;
            for (std::size_t way = 0; way < commands.size(); ++way) {
                seconds[way].push_back(
                    secondsFor(sandbox, commands[way].first, commands[way].second));
            }
        }
        for (std::size_t way = 0; way < commands.size(); ++way) {
            totals[way] += middleOf(seconds[way]);
            if (way > 0) {
                ratios[way - 1].push_back(middleOf(seconds[way]) / middleOf(seconds[0]));
            }
        }
    }
    printSpread("GCC, capturing", ratios[0]);
    printSpread("gcc-ai passes", ratios[1]);
    printSpread("GCC, dumping all", ratios[2]);
    printFigure("passes: all files, in that order",
                QString::asprintf("%.2f, %.2f and %.2f times %.2f s", totals[1] / totals[0],
                                  totals[2] / totals[0], totals[3] / totals[0], totals[0]));
}

void benchmarkStepping() {
    testToolchain();
    const Sandbox workspace;
    WindowDriver user;
    user.session().open(sourceFolder("lua5.4"), workspace.path());
    user.waitUntilIdle();
    user.clickTab("Passes");
    user.waitUntilIdle();
    for (const QString function : {"luaH_getn", "luaV_concat", "luaV_execute"}) {
        timeSteps(user, function);
    }
    for (const auto& [subject, who] :
         {std::pair("the window", RUSAGE_SELF), std::pair("GCC", RUSAGE_CHILDREN)}) {
        rusage usage{};
        getrusage(who, &usage);
        printFigure(QString("passes: peak memory of ") + subject,
                    QString("%1 MB").arg(usage.ru_maxrss * 1024 / 1'000'000));
    }
}

} // namespace gccai::test
