#include "views/lab/sample_plot.h"

#include "views/common/chart.h"
#include "views/common/theme.h"

namespace gccai {
namespace {

void addCaption(Chart& chart, const QString& text, double cycle, Qt::Alignment alignment) {
    auto* caption = new QCPItemText(&chart);
    caption->position->setType(QCPItemPosition::ptAxisRectRatio);
    caption->position->setTypeX(QCPItemPosition::ptPlotCoords);
    caption->position->setCoords(cycle, 0);
    caption->setPositionAlignment(alignment);
    caption->setColor(colors().faintInk);
    caption->setText(text);
}

void markConfirmation(Chart& chart, double cycle) {
    auto* divider = new QCPItemStraightLine(&chart);
    divider->point1->setCoords(cycle, 0);
    divider->point2->setCoords(cycle, 1);
    divider->setPen(QPen(colors().faintInk, 1, Qt::DashLine));
    addCaption(chart, "screen  ", cycle, Qt::AlignRight | Qt::AlignTop);
    addCaption(chart, "  confirmation", cycle, Qt::AlignLeft | Qt::AlignTop);
}

} // namespace

void drawPairedSamples(Chart& chart, const Experiment& experiment, const QString& variant) {
    const bool isTime = experiment.request().objective == Objective::Time;
    const double scale = isTime ? 1e3 : 1e-6;
    std::vector<Pair> pairs = experiment.pairs(variant, Phase::Screen);
    const std::size_t screened = pairs.size();
    std::ranges::copy(experiment.pairs(variant, Phase::Confirm), std::back_inserter(pairs));
    if (pairs.empty()) {
        return chart.showOnly(variant.isEmpty() ? "Choose a row of the plot."
                                                : "This variant has no samples.");
    }
    QCPGraph* control =
        addPoints(chart, {QCPScatterStyle::ssCircle, colors().faintInk, colors().canvas, 6});
    QCPGraph* own =
        addPoints(chart, {QCPScatterStyle::ssCircle, colors().accent, colors().accent, 6});
    double cycle = 0;
    for (const Pair& pair : pairs) {
        control->addData(++cycle, scale * pair.control);
        own->addData(cycle, scale * pair.value);
        auto* link = new QCPItemLine(&chart);
        link->setLayer("grid");
        link->start->setCoords(cycle, scale * pair.control);
        link->end->setCoords(cycle, scale * pair.value);
        link->setPen(colors().rule);
    }
    if (pairs.size() > screened) {
        markConfirmation(chart, static_cast<double>(screened) + 0.5);
    }
    chart.xAxis->setTicker(countTicker(false, cycle));
    chart.xAxis->setLabel(QString("cycle        ○ control    ● %1").arg(variant.right(40)));
    chart.xAxis->setRange(0, cycle + 1);
    chart.yAxis->setLabel(isTime ? experiment.request().metric() + ", ms"
                                 : "instructions, millions");
    chart.yAxis->rescale();
    chart.yAxis->scaleRange(1.35);
}

} // namespace gccai
