#pragma once

#include "core/learn/exploration.h"

#include <QWidget>

namespace gccai {

class Chart;

/// A point for each function or unit: a feature across, and an action's gain up.
class GainScatter : public QWidget {
    Q_OBJECT

public:
    struct Content {
        std::vector<GainPoint> points;
        QString feature;
        QString emptyMessage;

        /// Of a rule: where it splits this feature, and what it holds for.
        std::optional<int> threshold;
        std::function<bool(const Observation&)> isInside;
    };

    GainScatter();

    void setContent(Content content);
    void mark(const Observation* observation);
    [[nodiscard]] const std::vector<GainPoint>& points() const { return content_.points; }
    [[nodiscard]] Chart& chart() const { return *chart_; }

    /// In the chart's pixels.
    [[nodiscard]] QPointF positionOf(const GainPoint& point) const;

signals:
    void chosen(const gccai::Observation* observation);

private:
    void draw();
    void drawPoints(double widest);
    [[nodiscard]] QPointF placeOf(const GainPoint& point) const;
    [[nodiscard]] const GainPoint* pointNear(QPointF position) const;

    Chart* chart_;
    Content content_;
    const Observation* marked_ = nullptr;
    double reach_ = 1; ///< Of the gains, each way. Larger ones are drawn at the edge.
};

} // namespace gccai
