#pragma once

#include "core/passes/tour.h"

#include <QWidget>

class QCPItemStraightLine;

namespace gccai {

class Chart;

/// Statements, instructions and blocks along a tour. A click goes to the pass there.
class SizeChart : public QWidget {
    Q_OBJECT

public:
    SizeChart();

    /// Null clears it. The tour must outlast the next call.
    void showTour(const Tour* tour);
    void markStop(int stop);
    [[nodiscard]] Chart& chart() const { return *chart_; }

signals:
    void stopChosen(int stop);

private:
    void draw();
    void addCurves(SharedSnapshot AlignedPass::*side, Qt::PenStyle style);
    void addPhases();
    void placeMarker();
    void chooseNear(double position);

    Chart* chart_;
    QCPItemStraightLine* marker_ = nullptr;
    const Tour* tour_ = nullptr;
    int stop_ = 0;
};

} // namespace gccai
