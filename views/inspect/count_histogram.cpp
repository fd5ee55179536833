#include "views/inspect/count_histogram.h"

#include "views/common/chart.h"
#include "views/common/theme.h"

namespace gccai {

std::vector<HistogramBin> drawCountHistogram(Chart& chart, std::vector<HistogramBin> bins,
                                             const QString& feature) {
    bins.erase(bins.begin(), std::ranges::find_if(bins, &HistogramBin::count));

    auto* bars = new QCPBars(chart.xAxis, chart.yAxis);
    bars->setPen(Qt::NoPen);
    bars->setBrush(colors().wash(colors().accent, 0.75F));
    bars->setWidth(0.85);
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    int tallest = 1;
    for (int place = 0; place < std::ssize(bins); ++place) {
        const HistogramBin& bin = bins[place];
        bars->addData(place, bin.count);
        names->addTick(place, bin.lowest == bin.highest
                                  ? QString::number(bin.lowest)
                                  : QString("%1–\n%2").arg(bin.lowest).arg(bin.highest));
        tallest = std::max(tallest, bin.count);

        auto* count = new QCPItemText(&chart);
        count->position->setCoords(place, bin.count);
        count->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        count->setText(bin.count > 0 ? QString::number(bin.count) : QString());
        count->setColor(colors().ink);
        count->setClipToAxisRect(false);
    }
    chart.xAxis->setTicker(names);
    chart.xAxis->setLabel(feature);
    chart.xAxis->setRange(-0.6, static_cast<double>(bins.size()) - 0.4);
    chart.xAxis->grid()->setVisible(false);
    chart.yAxis->setTicks(false);
    chart.yAxis->setTickLabels(false);
    chart.yAxis->setLabel("Functions");
    chart.yAxis->setRange(0, 1.08 * tallest);
    return bins;
}

} // namespace gccai
