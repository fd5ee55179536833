#include "views/report/figure_drawing.h"

#include "core/learn/evaluation_report.h"
#include "core/report/figure_data.h"
#include "views/bootstrap/chain_diagram.h"
#include "views/common/chart.h"
#include "views/common/graph_painter.h"
#include "views/common/picture_export.h"
#include "views/common/theme.h"
#include "views/inspect/count_histogram.h"
#include "views/lab/forest_plot.h"
#include "views/lab/sample_plot.h"
#include "views/learn/project_forest.h"
#include "views/tune/treemap.h"
#include "views/tune/tune_charts.h"

#include <QApplication>

namespace gccai {
namespace {

constexpr int figureWidth = 760;
constexpr int chartHeight = 280;

/// Widgets put off their layout and their drawing until they are shown.
void showUnseen(QWidget& widget, int height) {
    widget.setAttribute(Qt::WA_DontShowOnScreen);
    widget.resize(figureWidth, height);
    widget.show();
}

DrawnFigure drawnWidget(QWidget& widget) {
    DrawnFigure drawn{.size = widget.size()};
    QPainter painter(&drawn.strokes);
    widget.render(&painter, {}, {}, QWidget::DrawChildren);
    painter.end();
    return drawn;
}

DrawnFigure drawnChart(const std::function<void(Chart&)>& draw, int height = chartHeight) {
    Chart chart([&] { draw(chart); });
    showUnseen(chart, height);
    return {strokesOf(chart, chart.size()), chart.size()};
}

DrawnFigure drawnGraph(const Graph& graph) {
    constexpr int margin = 12;
    constexpr int legendWidth = 300;
    const int legendHeight = 2 * QFontMetrics(QApplication::font()).height();
    const QSize size = graph.size.toSize().expandedTo({legendWidth, 0}) +
                       QSize(2 * margin, 2 * margin + legendHeight);
    DrawnFigure drawn{.size = size};
    QPainter painter(&drawn.strokes);
    painter.fillRect(QRect({}, size), colors().canvas);
    painter.setFont(QApplication::font());
    paintEdgeLegend(painter, graph, QPointF(margin, size.height() - margin));
    painter.translate((size.width() - graph.size.width()) / 2, margin);
    paintGraph(painter, graph, {},
               QRectF({}, graph.size).adjusted(-margin, -margin, margin, margin));
    painter.end();
    return drawn;
}

DrawnFigure drawnForest(const Experiment& experiment) {
    const std::optional<Experiment> noOther;
    ForestPlot plot(experiment, noOther);
    showUnseen(plot, chartHeight);
    plot.refresh();
    const QSize size(figureWidth, plot.chart().minimumHeight() + plot.fontMetrics().height());
    return {strokesOf(plot.chart(), size), size};
}

DrawnFigure drawnTuning(const TuningFigure& figure) {
    if (figure.kind == TuningFigure::Kind::Treemap) {
        Treemap map(figure.tuning);
        showUnseen(map, figureWidth / 2);
        return drawnWidget(map);
    }
    const auto draw =
        figure.kind == TuningFigure::Kind::Progress ? drawSearchProgress : drawSizeAgainstSpeed;
    return drawnChart([&](Chart& chart) { draw(chart, figure.tuning); });
}

DrawnFigure drawnProjects(const Evaluation& evaluation) {
    const auto rows =
        static_cast<int>(evaluation.projects.size() + summariseWays(evaluation).size());
    return drawnChart([&](Chart& chart) { drawProjectForest(chart, evaluation); },
                      (rows + 4) * (QFontMetrics(QApplication::font()).height() + 4));
}

DrawnFigure drawnChain(const Chain& chain) {
    ChainDiagram diagram;
    // The style would draw each button as a bitmap.
    diagram.setStyleSheet(QString("QPushButton { background: %1; border: 1px solid %2; }")
                              .arg(colors().window.name(), colors().rule.name()));
    diagram.showChain(chain);
    showUnseen(diagram, diagram.sizeHint().height());
    return drawnWidget(diagram);
}

} // namespace

DrawnFigure drawFigure(const ReportFigure& figure) {
    const std::any& data = figure.data;
    if (const auto* histogram = std::any_cast<HistogramFigure>(&data)) {
        return drawnChart(
            [&](Chart& chart) { drawCountHistogram(chart, histogram->bins, histogram->feature); },
            3 * chartHeight / 4);
    }
    if (const auto* samples = std::any_cast<SamplesFigure>(&data)) {
        return drawnChart(
            [&](Chart& chart) { drawPairedSamples(chart, samples->experiment, samples->variant); });
    }
    if (const auto* graph = std::any_cast<GraphFigure>(&data)) {
        return drawnGraph(graph->graph);
    }
    if (const auto* forest = std::any_cast<ForestFigure>(&data)) {
        return drawnForest(forest->experiment);
    }
    if (const auto* tuning = std::any_cast<TuningFigure>(&data)) {
        return drawnTuning(*tuning);
    }
    if (const auto* projects = std::any_cast<ProjectsFigure>(&data)) {
        return drawnProjects(projects->evaluation);
    }
    return drawnChain(std::any_cast<const Chain&>(data));
}

} // namespace gccai
