#pragma once

// What the forest plots share: a row for each thing that was measured, and its change across.

#include "views/common/chart.h"

namespace gccai {

/// The texts at the two ends of each row.
struct ForestLabels {
    QSharedPointer<QCPAxisTickerText> names = QSharedPointer<QCPAxisTickerText>::create();
    QSharedPointer<QCPAxisTickerText> results = QSharedPointer<QCPAxisTickerText>::create();
};

void addIntervalBar(Chart& chart, double row, double low, double high, const QPen& pen,
                    double endHeight);

/// `reach` holds every interval, and the rows are at places from 0 to `rows` - 1, downwards.
void setUpForestAxes(Chart& chart, const QString& metric, const QCPRange& reach,
                     const ForestLabels& labels, double rows);

} // namespace gccai
