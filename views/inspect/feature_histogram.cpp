#include "views/inspect/feature_histogram.h"

#include "views/common/chart.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"
#include "views/inspect/function_table_model.h"

namespace gccai {

FeatureHistogram::FeatureHistogram(const FunctionTableModel& model)
    : FeatureChart(model), feature_(makeFeatureBox("Feature", feature("basic_blocks"))) {
    setControls({feature_, plainLabel("Click a bar to list its functions.")});
    connect(&chart(), &Chart::mouseRelease, this,
            [this](QMouseEvent* event) { chooseAt(event->position()); });
}

void FeatureHistogram::draw() {
    std::vector<int> values;
    for (const FunctionRecord* function : model().rows()) {
        values.push_back(function->features[feature_->currentIndex()]);
    }
    bins_ = histogramOfCounts(values);
    bins_.erase(bins_.begin(), std::ranges::find_if(bins_, &HistogramBin::count));

    auto* bars = new QCPBars(chart().xAxis, chart().yAxis);
    bars->setPen(Qt::NoPen);
    bars->setBrush(colors().wash(colors().accent, 0.75F));
    bars->setWidth(0.85);
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    int tallest = 1;
    for (int place = 0; place < std::ssize(bins_); ++place) {
        const HistogramBin& bin = bins_[place];
        bars->addData(place, bin.count);
        names->addTick(place, bin.lowest == bin.highest
                                  ? QString::number(bin.lowest)
                                  : QString("%1–\n%2").arg(bin.lowest).arg(bin.highest));
        tallest = std::max(tallest, bin.count);

        auto* count = new QCPItemText(&chart());
        count->position->setCoords(place, bin.count);
        count->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        count->setText(bin.count > 0 ? QString::number(bin.count) : QString());
        count->setColor(colors().ink);
        count->setClipToAxisRect(false);
    }
    chart().xAxis->setTicker(names);
    chart().xAxis->setLabel(feature_->currentText());
    chart().xAxis->setRange(-0.6, static_cast<double>(bins_.size()) - 0.4);
    chart().xAxis->grid()->setVisible(false);
    chart().yAxis->setTicks(false);
    chart().yAxis->setTickLabels(false);
    chart().yAxis->setLabel("Functions");
    chart().yAxis->setRange(0, 1.08 * tallest);
}

void FeatureHistogram::chooseAt(QPointF position) {
    const int place = qRound(chart().xAxis->pixelToCoord(position.x()));
    if (place < 0 || place >= std::ssize(bins_) || bins_[place].count == 0) {
        return;
    }
    const HistogramBin& bin = bins_[place];
    const QString key = QString::fromUtf8(featureTable[feature_->currentIndex()].key);
    emit conditionsChosen(bin.lowest == bin.highest
                              ? QString("%1==%2").arg(key).arg(bin.lowest)
                              : QString("%1>=%2 %1<=%3").arg(key).arg(bin.lowest).arg(bin.highest));
}

} // namespace gccai
