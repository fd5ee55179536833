#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/inspect/inspect_job.h"
#include "core/inspect/telemetry_store.h"
#include "core/report/figure_data.h"
#include "core/report/report_wording.h"
#include "core/report/run_findings.h"
#include "core/stats/paired.h"
#include "core/workspace/run_reader.h"

#include <set>

namespace gccai {
namespace {

constexpr qsizetype mostFunctionsListed = 40;
constexpr qsizetype mostGraphs = 3;
constexpr QSizeF largestReadableGraph(1500, 2000);
constexpr std::size_t complexityFeature = feature("cyclomatic_complexity");
constexpr std::size_t blocksFeature = feature("basic_blocks");

/// The most complex first. A header's function recurs in many units, and counts once.
FunctionRows ownFunctionsOf(const Inspection& inspection) {
    std::set<std::tuple<QString, QString, int>> seen;
    FunctionRows own;
    for (const FunctionRecord* function : inspection.functions()) {
        if (!function->inSystemHeader &&
            seen.emplace(function->symbol, function->file, function->line).second) {
            own.push_back(function);
        }
    }
    std::ranges::stable_sort(own, std::greater(), [](const FunctionRecord* function) {
        return function->features[complexityFeature];
    });
    return own;
}

QString describeShape(const FunctionRecord& function) {
    return QString("%1 (%2:%3), with a cyclomatic complexity of %4, %5 and %6")
        .arg(function.signature, function.shownFile, QString::number(function.line),
             groupedDigits(function.features[complexityFeature]),
             counted(function.features[blocksFeature], "block"),
             counted(function.features[feature("loops")], "loop"));
}

std::vector<int> valuesOfFeature(const FunctionRows& functions, std::size_t index) {
    std::vector<int> values;
    for (const FunctionRecord* function : functions) {
        values.push_back(function->features[index]);
    }
    return values;
}

void addFeatureHistogram(Report& report, const FunctionRows& functions, std::size_t index) {
    const QString title = QString::fromUtf8(featureTable[index].title);
    const std::vector<HistogramBin> bins = histogramOfCounts(valuesOfFeature(functions, index));
    QStringList bars;
    for (const HistogramBin& bin : bins) {
        const QString upTo = bin.highest > bin.lowest ? " to " + groupedDigits(bin.highest) : "";
        if (bin.count > 0) {
            bars.append(groupedDigits(bin.lowest) + upTo + " in " + counted(bin.count, "function"));
        }
    }
    report.addFigure("Functions by " + title.toLower() + '.',
                     "A histogram of " + title.toLower() + ": " + bars.join("; ") + '.',
                     HistogramFigure{title, bins});
}

void addFeatureSummary(Report& report, const FunctionRows& functions) {
    QList<QStringList> rows{{"Feature", "Median", "Mean", "Largest", "What it counts"}};
    for (std::size_t index = 0; index < featureCount; ++index) {
        const std::vector<int> counts = valuesOfFeature(functions, index);
        const std::vector<double> values(counts.begin(), counts.end());
        rows.append({QString::fromUtf8(featureTable[index].title), QString::number(median(values)),
                     QString::number(mean(values), 'f', 1), groupedDigits(std::ranges::max(counts)),
                     QString::fromUtf8(featureTable[index].meaning)});
    }
    report.addTable("Each feature, over " + counted(std::ssize(functions), "function") + '.', rows);
}

void addFunctionTable(Report& report, const FunctionRows& functions) {
    const FunctionColumns columns = *findColumns(defaultColumnKeys());
    QList<QStringList> rows(std::min(std::ssize(functions), std::ptrdiff_t{mostFunctionsListed}) +
                            1);
    for (const FunctionColumn* column : columns) {
        rows.first().append(column->title);
        for (qsizetype row = 1; row < rows.size(); ++row) {
            rows[row].append(column->cell(*functions[row - 1]));
        }
    }
    report.addTable("Functions, the most complex first.", rows);
    report.addOmission(mostFunctionsListed, std::ssize(functions), "functions");
}

Outcome<Graph> graphForAPage(const Cfg& cfg, const FindingsRequest& run) {
    const RegionTree regions(cfg);
    const auto layOut = [&](const Folding& folding) {
        return layOutGraph(buildGraph(cfg, regions, GraphKind::ControlFlow, folding), run.cell,
                           run.job);
    };
    const Outcome<Graph> graph = layOut(regions.readableFolding());
    const bool isTooLarge = graph && graph->size.boundedTo(largestReadableGraph) != graph->size;
    return isTooLarge ? layOut(regions.allFolded()) : graph;
}

Outcome<> addControlFlowGraphs(Report& report, const Inspection& inspection,
                               const FunctionRows& functions, const FindingsRequest& run) {
    const TelemetryStore store(workspaceOfRun(inspection.run.directory));
    for (qsizetype place = 0; place < mostGraphs && place < std::ssize(functions); ++place) {
        const FunctionRecord& function = *functions[place];
        const Outcome<FunctionDetail> detail =
            store.detail(inspection.findUnit(function.unitLabel)->telemetryId, function.symbol);
        const Outcome<Graph> graph = detail ? graphForAPage(detail->cfg, run) : detail.problem();
        if (!graph) {
            return graph.problem();
        }
        const bool isFolded = graph->nodes.size() < detail->cfg.blocks.size();
        report.addFigure("The control flow of " + function.signature + '.' +
                             (isFolded ? " Each stacked box stands for several blocks." : ""),
                         "A control-flow graph of " + describeShape(function) + '.',
                         GraphFigure{*graph});
    }
    return Done{};
}

void addInspectedFiles(Report& report, const Inspection& inspection) {
    report.addSection("Files");
    QList<QStringList> rows{{"File", "Result", "Functions", "Errors", "Warnings", "Flags"}};
    for (const InspectedUnit& unit : inspection.units) {
        rows.append({unit.label, unit.compiled() ? "compiled" : "failed",
                     groupedDigits(std::ssize(*unit.functions)),
                     groupedDigits(unit.count(Diagnostic::Severity::Error)),
                     groupedDigits(unit.count(Diagnostic::Severity::Warning)),
                     joinWords(unit.flags)});
    }
    report.addTable("Each compile. Functions include those of headers.", rows);
    QStringList diagnostics;
    for (const auto& [unit, diagnostic] : inspection.diagnostics()) {
        Diagnostic shown = *diagnostic;
        shown.file = displayPath(shown.file, inspection.plan.root);
        diagnostics.append((shown.file.isEmpty() ? unit->label + ": " : "") + shown.describe());
    }
    report.addCode("What GCC said", diagnostics.join('\n'));
    report.addList(inspection.plan.notes);
}

} // namespace

Outcome<> addInspectFindings(Report& report, const FindingsRequest& run) {
    const Outcome<Inspection> inspection = loadInspection(run.path, run.job);
    if (!inspection) {
        return inspection.problem();
    }
    const FunctionRows functions = ownFunctionsOf(*inspection);
    if (functions.empty()) {
        report.addFinding(inspection->summary() + '.');
    } else {
        report.addFinding(inspection->summary() + ". The most complex is " +
                          describeShape(*functions.front()) + '.');
        report.addSection("Functions");
        addFeatureHistogram(report, functions, complexityFeature);
        addFeatureHistogram(report, functions, blocksFeature);
        addFunctionTable(report, functions);
        addFeatureSummary(report, functions);
        report.addSection("Graphs of the most complex");
        if (Outcome<> drawn = addControlFlowGraphs(report, *inspection, functions, run); !drawn) {
            return drawn;
        }
    }
    if (!inspection->units.empty()) {
        addInspectedFiles(report, *inspection);
    }
    report.addSection("Method");
    report.addText("Each file was compiled by GCC with the workbench's plugin loaded. The plugin "
                   "counts the features of each function in GIMPLE, right after SSA construction "
                   "and before any inlining.");
    report.addText(QString("The charts and tables of functions cover %1 of the %2 that were "
                           "recorded. They leave out those of system headers, and count a function "
                           "that several files share once.")
                       .arg(groupedDigits(std::ssize(functions)),
                            counted(std::ssize(inspection->functions()), "function")));
    return Done{};
}

} // namespace gccai
