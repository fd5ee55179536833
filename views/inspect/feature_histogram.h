#pragma once

#include "core/stats/histogram.h"
#include "views/inspect/feature_chart.h"

namespace gccai {

/// How many functions have each value of a feature.
class FeatureHistogram : public FeatureChart {
    Q_OBJECT

public:
    explicit FeatureHistogram(const FunctionTableModel& model);

signals:
    /// A bar was clicked; these conditions select its functions.
    void conditionsChosen(const QString& conditions);

private:
    void draw() override;
    void chooseAt(QPointF position);

    QComboBox* feature_;
    std::vector<HistogramBin> bins_;
};

} // namespace gccai
