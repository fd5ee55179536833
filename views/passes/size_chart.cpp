#include "views/passes/size_chart.h"

#include "views/common/chart.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"

namespace gccai {
namespace {

constexpr auto markerLayer = "overlay"; // It repaints without the curves.

QCPItemStraightLine* addUpright(Chart& chart, double position, const QPen& pen) {
    auto* line = new QCPItemStraightLine(&chart);
    line->point1->setCoords(position, 0);
    line->point2->setCoords(position, 1);
    line->setPen(pen);
    return line;
}

} // namespace

SizeChart::SizeChart() : chart_(new Chart([this] { draw(); })) {
    tightColumn(this)->addWidget(chart_);
    chart_->setAccessibleName("Size along the passes");
    chart_->setCursor(Qt::PointingHandCursor);
    chart_->setMinimumHeight(96);
    chart_->xAxis->setTicks(false);
    chart_->xAxis->grid()->setVisible(false);
    chart_->yAxis->ticker()->setTickCount(2);
    chart_->axisRect()->setMinimumMargins({0, 2, 6, 4});
    chart_->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    chart_->legend->setBorderPen(Qt::NoPen);
    chart_->legend->setBrush(Qt::NoBrush);
    chart_->legend->setMargins({});
    chart_->legend->setIconSize(18, 10);
    chart_->legend->setVisible(true);
    chart_->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignLeft);
    chart_->axisRect()->insetLayout()->setMargins({4, 0, 0, 0});
    connect(chart_, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        chooseNear(chart_->xAxis->pixelToCoord(event->position().x()));
    });
}

void SizeChart::showTour(const Tour* tour) {
    tour_ = tour;
    chart_->redraw();
}

void SizeChart::markStop(int stop) {
    stop_ = stop;
    if (marker_ != nullptr && chart_->isVisible()) {
        placeMarker();
        chart_->layer(markerLayer)->replot();
    }
}

void SizeChart::draw() {
    marker_ = nullptr;
    if (tour_ == nullptr) {
        return;
    }
    chart_->legend->setFont(font());
    chart_->legend->setTextColor(colors().ink);
    addPhases();
    addCurves(&AlignedPass::leftCode, Qt::SolidLine);
    if (tour_->other) {
        addCurves(&AlignedPass::rightCode, Qt::DashLine);
    }
    chart_->yAxis->setRange(0, 1);
    for (int curve = 0; curve < chart_->graphCount(); ++curve) {
        chart_->graph(curve)->rescaleValueAxis(true);
    }
    chart_->yAxis->setRangeUpper(1.35 * chart_->yAxis->range().upper); // Room for the legend.
    chart_->xAxis->setRange(-1, static_cast<double>(tour_->stops.size()));
    marker_ = addUpright(*chart_, stop_, QPen(colors().ink, 2));
    marker_->setLayer(markerLayer);
}

void SizeChart::addCurves(SharedSnapshot AlignedPass::*side, Qt::PenStyle style) {
    const Colors& theme = colors();
    for (const auto& [name, count, color, width] :
         {std::tuple("statements", &SnapshotFeatures::statements, theme.accent, 3),
          std::tuple("instructions", &SnapshotFeatures::instructions, theme.warning, 2),
          std::tuple("blocks", &SnapshotFeatures::basicBlocks, theme.good, 1)}) {
        QCPGraph* curve = chart_->addGraph();
        curve->setName(name);
        curve->setLineStyle(QCPGraph::lsStepLeft);
        curve->setPen(QPen(color, width, style));
        for (int stop = 0; stop < std::ssize(tour_->stops); ++stop) {
            const int value = (tour_->stops[stop].pass.*side)->features.*count;
            curve->addData(stop, value > 0 ? value : qQNaN());
        }
        if (style != Qt::SolidLine) {
            curve->removeFromLegend();
        }
    }
}

void SizeChart::addPhases() {
    for (int stop = 1; stop < std::ssize(tour_->stops); ++stop) {
        if (tour_->stops[stop].pass.step().phase != tour_->stops[stop - 1].pass.step().phase) {
            addUpright(*chart_, stop - 0.5, colors().wash(colors().ink, 0.15F))->setLayer("grid");
        }
    }
}

void SizeChart::placeMarker() {
    marker_->point1->setCoords(stop_, 0);
    marker_->point2->setCoords(stop_, 1);
}

void SizeChart::chooseNear(double position) {
    if (tour_ == nullptr) {
        return;
    }
    int nearest = 0;
    for (int stop = 0; stop < std::ssize(tour_->stops); ++stop) {
        if (tour_->stops[stop].isEventful &&
            std::abs(stop - position) < std::abs(nearest - position)) {
            nearest = stop;
        }
    }
    emit stopChosen(nearest);
}

} // namespace gccai
