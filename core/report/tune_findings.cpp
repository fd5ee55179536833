#include "core/files/wording.h"
#include "core/lab/lab_report.h"
#include "core/report/figure_data.h"
#include "core/report/report_wording.h"
#include "core/report/run_findings.h"
#include "core/tune/tune_job.h"
#include "core/tune/tune_report.h"

#include <numeric>

namespace gccai {
namespace {

constexpr qsizetype mostTiles = 1000;
constexpr qsizetype mostBuildsDrawn = 2000;
constexpr qsizetype mostTunedFunctions = 30;

/// Of a long search, only evenly spaced builds keep their dots.
Tuning withFewerDots(Tuning tuning) {
    const qsizetype spacing = (std::ssize(tuning.steps) - 1) / mostBuildsDrawn + 1;
    for (qsizetype place = 0; place < std::ssize(tuning.steps); ++place) {
        if (place % spacing != 0) {
            tuning.steps[place].totals.reset();
        }
    }
    return tuning;
}

Tuning withCostliestFunctions(const Tuning& tuning) {
    const std::vector<SurveyedFunction>& all = tuning.baseline->functions;
    QList<FunctionId> order(std::ssize(all));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&all](FunctionId function) { return all[function].cost; });
    TuneBaseline baseline;
    TuneCheckpoint best;
    for (const FunctionId function : order.mid(0, mostTiles)) {
        baseline.functions.push_back(all[function]);
        best.costs.push_back(tuning.bestCostOf(function));
    }
    return {.plan = tuning.plan, .baseline = baseline, .checkpoints = {best}};
}

void addSearchCharts(Report& report, const Tuning& tuning) {
    using Kind = TuningFigure::Kind;
    const Tuning drawn = withFewerDots(tuning);
    report.addFigure("The best policy so far, build by build. Dashed lines are GCC's own levels.",
                     "A chart of the search over " + counted(std::ssize(tuning.steps), "build") +
                         ". " + describeResult(tuning),
                     TuningFigure{Kind::Progress, drawn});
    if (const Totals& totals = tuning.baseline->totals; totals.instructions || totals.cpuSeconds) {
        report.addFigure("Size against speed, for each build of which both were measured.",
                         "A scatter plot of size against speed, with GCC's levels and the tuned "
                         "build marked.",
                         TuningFigure{Kind::SizeAndSpeed, drawn});
    }
    const auto dotsIn = [](const Tuning& run) {
        return std::ranges::count_if(run.steps,
                                     [](const TuneStep& step) { return step.totals.has_value(); });
    };
    report.addOmission(dotsIn(drawn), dotsIn(tuning), "measured builds, evenly spaced");
}

void addTunedFunctions(Report& report, const Tuning& tuning) {
    const std::vector<SurveyedFunction>& functions = tuning.baseline->functions;
    const QList<FunctionId> winners = functionsByGain(tuning);
    report.addSection("Functions");
    report.addFigure(describeTreemap(tuning),
                     "A map of " + counted(std::ssize(functions), "function") + ", of which " +
                         groupedDigits(winners.size()) + " cost less. " +
                         (winners.isEmpty() ? "" : describeFunction(tuning, winners.first())),
                     TuningFigure{TuningFigure::Kind::Treemap, withCostliestFunctions(tuning)});
    report.addOmission(mostTiles, std::ssize(functions), "functions, the costliest");

    QList<FunctionId> losers;
    for (FunctionId function = 0; function < std::ssize(functions); ++function) {
        if (tuning.bestCostOf(function) > functions[function].cost) {
            losers.append(function);
        }
    }
    std::ranges::stable_sort(losers, {}, [&](FunctionId function) {
        return functions[function].cost - tuning.bestCostOf(function);
    });
    const auto addChanges = [&](const QString& caption, const QList<FunctionId>& chosen) {
        QList<QStringList> rows{{"Function", "Before", "After", "Change"}};
        for (const FunctionId function : chosen) {
            rows.append({functions[function].signature, groupedDigits(functions[function].cost),
                         groupedDigits(tuning.bestCostOf(function)),
                         describeFunctionChange(tuning, function)});
        }
        report.addTable(caption.arg(costName(tuning.request())), rows, mostTunedFunctions);
    };
    addChanges("Functions with fewer %1, the greatest gain first.", winners);
    addChanges("Functions with more %1, the greatest loss first.", losers);
}

void addTunedPolicy(Report& report, const Tuning& tuning) {
    report.addSection("The policy and its checks");
    QStringList remarks = remarksOn(tuning);
    if (tuning.decision && tuning.decision->judgement) {
        const Estimate& judgement = *tuning.decision->judgement;
        remarks.prepend(("The Lab's verdict is " + describeVerdict({}, judgement) + ' ' +
                         describeDelta(judgement))
                            .trimmed() +
                        '.');
    }
    report.addList(remarks);
    if (tuning.decision && tuning.decision->isAccepted) {
        report.addCode("The accepted policy", tuning.decision->policy);
    } else {
        report.addCode("The best so far, which was not accepted", tuning.bestPolicy());
    }
}

void addTuneMethod(Report& report, const TuneRequest& request) {
    QStringList budget;
    budget += request.builds > 0 ? QStringList{counted(request.builds, "build")} : QStringList();
    budget +=
        request.seconds > 0 ? QStringList{QString("%1 s").arg(request.seconds)} : QStringList();
    report.addSection("Method");
    report.addText(
        describeBuild(request.recipe) +
        QString(" That is the baseline. The search lowers %1, within %2, %3 at a time, from seed "
                "%4. One build tries other flags, passes or inlining in many functions at once, "
                "and reads what each function then costs. Winners are combined and rebuilt, and "
                "only such a build counts as the best so far.")
            .arg(costName(request), budget.join(" or "), QString::number(request.width),
                 QString::number(request.seed)));
    if (!request.isForSize()) {
        report.addText(
            QString("Cachegrind counts the instructions of %1. The Lab has the last word: it "
                    "measures the %2 of %3 afresh, and must confirm a gain.")
                .arg(describeWorkload(request.benchmarkCommand), request.judgement().metric(),
                     describeWorkload(request.judgement().benchmarkCommand)));
    }
    report.addText("To be accepted, a policy must beat the baseline and rebuild byte for byte. " +
                   (request.testCommand.isEmpty()
                        ? "No test command was given. "
                        : "It must pass “" + request.testCommand + "”. ") +
                   (request.differentialTrials > 0
                        ? "If the program can be run, it is tested against the baseline. " +
                              describeTrials(request.trialOptions())
                        : "Differential testing was switched off."));
    report.addCode("It started from " + request.earlierFile + ", as it was then",
                   request.earlierPolicy);
}

} // namespace

Outcome<> addTuneFindings(Report& report, const FindingsRequest& run) {
    const Outcome<Tuning> tuning = loadTuning(run.path);
    if (!tuning) {
        return tuning.problem();
    }
    report.addFinding(describeOutcome(*tuning));
    if (tuning->baseline) {
        report.addSection("The search");
        addSearchCharts(report, *tuning);
        report.addTable("The whole program, against the baseline. Sizes are in bytes.",
                        totalsTable(*tuning));
        addTunedFunctions(report, *tuning);
        addTunedPolicy(report, *tuning);
    } else {
        report.addList(remarksOn(*tuning));
    }
    addTuneMethod(report, tuning->request());
    return Done{};
}

} // namespace gccai
