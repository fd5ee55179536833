#include "views/common/forest_parts.h"

#include "views/common/theme.h"

namespace gccai {

void addIntervalBar(Chart& chart, double row, double low, double high, const QPen& pen,
                    double endHeight) {
    auto* bar = new QCPItemLine(&chart);
    bar->start->setCoords(low, row);
    bar->end->setCoords(high, row);
    bar->setPen(pen);
    bar->setHead({QCPLineEnding::esBar, endHeight});
    bar->setTail({QCPLineEnding::esBar, endHeight});
}

void setUpForestAxes(Chart& chart, const QString& metric, const QCPRange& reach,
                     const ForestLabels& labels, double rows) {
    const double border = 0.06 * reach.size();
    chart.xAxis->setRange(reach.lower - border, reach.upper + border);
    chart.xAxis->grid()->setZeroLinePen(QPen(colors().ink));
    chart.xAxis->setLabel(QString("← better     change in %1, %     worse →").arg(metric));
    for (QCPAxis* axis : {chart.yAxis, chart.yAxis2}) {
        axis->setVisible(true);
        axis->setTicker(axis == chart.yAxis ? labels.names : labels.results);
        axis->setTickLength(0);
        axis->setTickLabelColor(colors().ink);
        axis->setRangeReversed(true);
        axis->setRange(-0.7, rows - 0.3);
    }
}

} // namespace gccai
