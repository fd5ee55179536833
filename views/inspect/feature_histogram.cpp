#include "views/inspect/feature_histogram.h"

#include "views/common/chart.h"
#include "views/common/widget_kit.h"
#include "views/inspect/count_histogram.h"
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
    bins_ = drawCountHistogram(chart(), histogramOfCounts(values), feature_->currentText());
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
