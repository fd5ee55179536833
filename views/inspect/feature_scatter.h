#pragma once

#include "core/ir/function_columns.h"
#include "views/inspect/feature_chart.h"

class QCheckBox;

namespace gccai {

class Session;

/// One feature against another. A click selects the point's function; where several share a
/// point, each click takes the next.
class FeatureScatter : public FeatureChart {
    Q_OBJECT

public:
    FeatureScatter(Session& session, const FunctionTableModel& model);

    /// In the chart's pixels.
    [[nodiscard]] QPointF positionOf(const FunctionRecord& function) const;

private:
    void draw() override;
    [[nodiscard]] QPointF pointOf(const FunctionRecord& function) const;
    [[nodiscard]] FunctionRows functionsNear(QPointF position) const;
    void chooseAt(QPointF position);
    void describeAt(QPointF position);

    Session& session_;
    QComboBox* across_;
    QComboBox* up_;
    QCheckBox* logarithmic_;
};

} // namespace gccai
