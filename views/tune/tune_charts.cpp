#include "views/tune/tune_charts.h"

#include "core/tune/tune_report.h"
#include "views/common/chart.h"
#include "views/common/theme.h"

namespace gccai {
namespace {

QCPGraph* addDots(Chart& chart, const QColor& color, double size) {
    QCPGraph* dots = chart.addGraph();
    dots->setLineStyle(QCPGraph::lsNone);
    dots->setScatterStyle({QCPScatterStyle::ssDisc, color, size});
    return dots;
}

void addTag(Chart& chart, const QString& text, QPointF place, Qt::Alignment alignment) {
    auto* tag = new QCPItemText(&chart);
    tag->position->setCoords(place);
    tag->setPositionAlignment(alignment);
    tag->setPadding({5, 2, 5, 2});
    tag->setColor(colors().ink);
    tag->setText(text);
}

void addLevelLine(Chart& chart, double change) {
    auto* line = new QCPItemStraightLine(&chart);
    line->point1->setCoords(0, change);
    line->point2->setCoords(1, change);
    line->setPen(QPen(colors().faintInk, 1, Qt::DashLine));
}

std::optional<QPointF> sizeAndSpeedOf(const Totals& totals) {
    const auto bytes = static_cast<double>(totals.textBytes);
    if (totals.instructions) {
        return QPointF(bytes, static_cast<double>(*totals.instructions) / 1e6);
    }
    return totals.cpuSeconds ? std::optional(QPointF(bytes, *totals.cpuSeconds * 1e3))
                             : std::nullopt;
}

} // namespace

void drawSearchProgress(Chart& chart, const Tuning& tuning) {
    if (!tuning.baseline) {
        return chart.showOnly("The best policy so far is drawn here, build by build.");
    }
    const auto changeIn = [&tuning](const Totals& totals) {
        return changeOf(totals.cost(), tuning.baseline->totals.cost());
    };
    QCPGraph* tries = addDots(chart, colors().wash(colors().ink, 0.35F), 3);
    QCPGraph* best = chart.addGraph();
    best->setLineStyle(QCPGraph::lsStepLeft);
    best->setPen(QPen(colors().accent, 2));
    best->addData(0, 0);
    for (const TuneCheckpoint& checkpoint : tuning.checkpoints) {
        best->addData(checkpoint.builds, changeIn(checkpoint.totals));
    }
    const auto spent = static_cast<double>(tuning.steps.size());
    best->addData(spent, changeIn(tuning.bestTotals()));

    const double right = std::max({spent, 1.0, tuning.decision ? 0.0 : tuning.request().builds});
    QCPRange range(0, changeIn(tuning.bestTotals()));
    QMap<double, QStringList> levelsAt;
    for (const TuneReference& reference : tuning.references) {
        levelsAt[changeIn(reference.totals)].append(reference.level);
    }
    for (const auto [change, levels] : levelsAt.asKeyValueRange()) {
        addLevelLine(chart, change);
        // Levels are often close together, so the lowest has its name below its line.
        const bool isLowest = change == levelsAt.firstKey() && levelsAt.size() > 1;
        addTag(chart, levels.join(", "), {right, change},
               Qt::AlignRight | (isLowest ? Qt::AlignTop : Qt::AlignBottom));
        range.expand(change);
    }
    const double margin = std::max(0.5, range.size() / 6);
    chart.yAxis->setRange(range.lower - margin, range.upper + margin);
    for (const TuneStep& step : tuning.steps) {
        // An SVG from Qt clips nothing, so a dot beyond the axis would show.
        if (step.totals && chart.yAxis->range().contains(changeIn(*step.totals))) {
            tries->addData(step.number, changeIn(*step.totals));
        }
    }
    chart.yAxis->setLabel(costName(tuning.request()) + ", % change");
    chart.xAxis->setTicker(countTicker(false, right));
    chart.xAxis->setRange(0, right * 1.01);
    chart.xAxis->setLabel("builds        ━ best so far, rebuilt and tested    · each build");
}

void drawSizeAgainstSpeed(Chart& chart, const Tuning& tuning) {
    if (!tuning.baseline || !sizeAndSpeedOf(tuning.baseline->totals)) {
        return chart.showOnly("With a workload, builds are measured for speed too.");
    }
    QCPGraph* builds = addDots(chart, colors().wash(colors().ink, 0.45F), 5);
    for (const TuneStep& step : tuning.steps) {
        if (const std::optional<QPointF> point = sizeAndSpeedOf(step.totals.value_or(Totals()))) {
            builds->addData(point->x(), point->y());
        }
    }
    const auto mark = [&chart](const QString& name, const Totals& totals, const QColor& color) {
        if (const std::optional<QPointF> point = sizeAndSpeedOf(totals)) {
            addDots(chart, color, 9)->addData(point->x(), point->y());
            addTag(chart, name, *point, Qt::AlignLeft | Qt::AlignBottom);
        }
    };
    for (const TuneReference& reference : tuning.references) {
        mark(reference.level, reference.totals, colors().ink);
    }
    mark("tuned", tuning.bestTotals(), colors().accent);
    chart.rescaleAxes();
    chart.xAxis->scaleRange(1.25);
    chart.yAxis->scaleRange(1.35);
    chart.xAxis->setLabel(".text bytes");
    chart.yAxis->setLabel(tuning.request().isForSize() ? "CPU time of one run, ms"
                                                       : "instructions, millions");
}

} // namespace gccai
