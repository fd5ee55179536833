#include "core/files/wording.h"
#include "core/lab/lab_evidence.h"
#include "core/lab/lab_job.h"
#include "core/lab/lab_report.h"
#include "core/report/figure_data.h"
#include "core/report/report_wording.h"
#include "core/report/run_findings.h"

namespace gccai {
namespace {

constexpr qsizetype mostForestRows = 30;
constexpr qsizetype mostCandidatesInDetail = 4;
constexpr qsizetype mostChangedFunctions = 20;
constexpr qsizetype mostPoliciesShown = 5;
constexpr int mostCyclesDrawn = 300;

/// The winner, then the others from the best, then those that have no number.
std::vector<Estimate> rankedEstimates(const Experiment& experiment) {
    const QString winner = experiment.decision ? experiment.decision->winner : QString();
    std::vector<Estimate> ranked = experiment.analysis.variants;
    std::ranges::stable_sort(ranked, {}, [&winner](const Estimate& estimate) {
        return std::tuple(estimate.variant != winner, estimate.verdict == Verdict::Identical,
                          estimate.pairs == 0, estimate.median);
    });
    return ranked;
}

QString describeEstimate(const Experiment& experiment, const Estimate& estimate) {
    return (estimate.variant + ": " + describeDelta(estimate)).trimmed() + " (" +
           describeVerdict(experiment, estimate) + ')';
}

void addForestFigure(Report& report, const Experiment& experiment,
                     const std::vector<Estimate>& ranked) {
    ForestFigure figure{experiment};
    std::vector<Estimate>& drawn = figure.experiment.analysis.variants;
    drawn.clear();
    QStringList rows;
    for (const Estimate& estimate : ranked) {
        // The plot folds identical candidates into one row.
        if (estimate.verdict == Verdict::Identical || rows.size() < mostForestRows) {
            drawn.push_back(estimate);
        }
        if (rows.size() < mostForestRows) {
            rows.append(describeEstimate(experiment, estimate));
        }
    }
    report.addFigure("The change in " + experiment.request().metric() + " against the control. " +
                         describeForestPlot(experiment),
                     "A forest plot. " + rows.join("; ") + '.', figure);
    report.addOmission(std::ssize(drawn), std::ssize(ranked), "candidates, the best");
}

void addVerdictTable(Report& report, const Experiment& experiment, std::vector<Estimate> ranked) {
    if (experiment.analysis.controlCopy) {
        ranked.insert(ranked.begin(), *experiment.analysis.controlCopy);
    }
    const bool isSampled = experiment.request().objective != Objective::Size;
    QList<QStringList> rows{{"Variant", "Change", "Pairs", "Verdict", "Detail"}};
    for (const Estimate& estimate : ranked) {
        rows.append({estimate.variant, describeDelta(estimate),
                     isSampled && estimate.pairs > 0 ? groupedDigits(estimate.pairs) : "",
                     describeVerdict(experiment, estimate), estimate.detail});
    }
    report.addTable("Verdicts. Below zero is better.", rows);
}

void addSamplesFigure(Report& report, const Experiment& experiment, const Estimate& estimate) {
    SamplesFigure figure{.experiment = {.plan = experiment.plan}, .variant = estimate.variant};
    for (const QString& variant : {QString(controlName), estimate.variant}) {
        QMap<Phase, int> taken;
        for (const Sample& sample : experiment.samples.value(variant)) {
            if (++taken[sample.phase] <= mostCyclesDrawn) {
                figure.experiment.apply(sample);
            }
        }
    }
    const auto pairsIn = [&estimate](const Experiment& run) {
        return std::ssize(run.pairs(estimate.variant, Phase::Screen)) +
               std::ssize(run.pairs(estimate.variant, Phase::Confirm));
    };
    if (pairsIn(experiment) > 0) {
        report.addFigure("The samples of " + estimate.variant +
                             ", each joined to the control's of the same cycle.",
                         "A plot of " + counted(pairsIn(figure.experiment), "pair") +
                             " of samples. " + describeEstimate(experiment, estimate) + '.',
                         figure);
        report.addOmission(pairsIn(figure.experiment), pairsIn(experiment), "pairs");
    }
}

void addCandidateDetails(Report& report, const Experiment& experiment,
                         std::vector<Estimate> ranked) {
    std::erase_if(ranked, [](const Estimate& estimate) { return estimate.pairs == 0; });
    for (qsizetype place = 0; place < mostCandidatesInDetail && place < std::ssize(ranked);
         ++place) {
        const Estimate& estimate = ranked[place];
        report.addSubsection(describeEstimate(experiment, estimate));
        addSamplesFigure(report, experiment, estimate);
        QList<QStringList> rows{changedFunctionHeadings()};
        for (const FunctionChange& change : experiment.builds.value(estimate.variant).changes) {
            rows.append(changedFunctionRow(change));
        }
        report.addTable("Functions whose code differs from the control's.", rows,
                        mostChangedFunctions);
    }
    report.addOmission(mostCandidatesInDetail, std::ssize(ranked), "measured candidates in detail");
}

void addLabPolicies(Report& report, const Experiment& experiment) {
    if (experiment.decision) {
        report.addCode("The promoted policy", experiment.decision->policy);
    }
    qsizetype policies = 0;
    for (const Candidate& candidate : experiment.request().candidates) {
        if (candidate.kind == Candidate::Kind::Policy && ++policies <= mostPoliciesShown) {
            report.addCode(candidate.name + ", as it was then", candidate.policyText);
        }
    }
    report.addOmission(mostPoliciesShown, policies, "policies");
}

QString describeSampling(const Experiment& experiment) {
    const LabRequest& request = experiment.request();
    const QString margin = QString::number(request.marginPercent) + '%';
    if (request.objective == Objective::Size) {
        return QString("The measure is %1, which is exact. A candidate improves or regresses if it "
                       "differs from the control by more than %2.")
            .arg(request.metric(), margin);
    }
    const QString measure = QString("The measure is the %1 of %2. ")
                                .arg(request.metric(), describeWorkload(request.benchmarkCommand));
    if (experiment.endedPhases.value(Phase::Screen).exact) {
        return measure + "The counts repeated, so they were taken as exact, and judged against " +
               "a margin of " + margin + '.';
    }
    return measure +
           QString("After %1, each of %2 samples every variant once, in an order shuffled from "
                   "seed %3, and pairs it with the control. A copy of the control runs too, to "
                   "show the noise. A candidate whose median paired change beats the %4 margin, "
                   "and whose 80% interval excludes zero, is measured again for %5, and only those "
                   "decide. Intervals are percentile bootstraps of the median at %6%, which shares "
                   "a %7% chance of any false win among the candidates. A verdict is about these "
                   "binaries on this machine.")
               .arg(counted(request.warmUpRuns, "warm-up run"), counted(request.runs, "cycle"),
                    QString::number(request.seed), margin,
                    counted(request.plannedConfirmationRuns(), "fresh cycle"),
                    QString::number(experiment.analysis.confidencePercent, 'g', 5),
                    QString::number(request.falseWinPercent));
}

void addLabMethod(Report& report, const Experiment& experiment) {
    const LabRequest& request = experiment.request();
    report.addSection("Method");
    report.addText(describeBuild(request.recipe) +
                   " It is built by pure GCC, as a control with the plugin loaded, and for each "
                   "of " +
                   counted(std::ssize(request.candidates), "candidate") +
                   ". A candidate that is named after a pass switches that pass off. One that "
                   "loads the same bytes as the control is identical, and is not run.");
    report.addText(describeSampling(experiment));
    report.addText(
        (request.differentialTrials > 0
             ? "Before it is promoted, a winner that can be run is tested against the control. " +
                   describeTrials(request.trialOptions())
             : "Differential testing was switched off.") +
        (request.checkReproducible ? " It must also rebuild byte for byte." : ""));
}

} // namespace

Outcome<> addLabFindings(Report& report, const FindingsRequest& run) {
    const Outcome<Experiment> experiment = loadExperiment(run.path);
    if (!experiment) {
        return experiment.problem();
    }
    const std::vector<Estimate> ranked = rankedEstimates(*experiment);
    report.addFinding(describeDecision(*experiment));
    report.addSection("Results");
    addForestFigure(report, *experiment, ranked);
    addVerdictTable(report, *experiment, ranked);
    addCandidateDetails(report, *experiment, ranked);
    report.addSection("Builds and checks");
    report.addTable("What each variant cost. Sizes are in bytes.", costTable(*experiment));
    report.addList(remarksOn(*experiment));
    addLabPolicies(report, *experiment);
    addLabMethod(report, *experiment);
    return Done{};
}

} // namespace gccai
