#include "views/learn/gain_scatter.h"

#include "views/common/chart.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"

#include <QSet>

namespace gccai {
namespace {

constexpr double nearInPixels = 9;

/// All but the largest twentieth, which would flatten the rest.
double reachOf(const std::vector<GainPoint>& points) {
    std::vector<double> sizes{0.1};
    for (const GainPoint& point : points) {
        if (point.gain != 0) {
            sizes.push_back(std::abs(point.gain));
        }
    }
    std::ranges::sort(sizes);
    return sizes[sizes.size() - 1 - sizes.size() / 20];
}

} // namespace

GainScatter::GainScatter() : chart_(new Chart([this] { draw(); })) {
    tightColumn(this)->addWidget(chart_);
    chart_->setAccessibleName("Gains");
    connect(chart_, &Chart::mouseRelease, this, [this](QMouseEvent* event) {
        if (const GainPoint* point = pointNear(event->position())) {
            emit chosen(point->observation);
        }
    });
    connect(chart_, &Chart::mouseMove, this, [this](QMouseEvent* event) {
        const GainPoint* point = pointNear(event->position());
        chart_->setCursor(point != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(),
                           point != nullptr ? plainToolTip(titleOf(*point->observation).left(120))
                                            : QString(),
                           chart_);
    });
}

void GainScatter::setContent(Content content) {
    content_ = std::move(content);
    reach_ = reachOf(content_.points);
    chart_->redraw();
}

void GainScatter::mark(const Observation* observation) {
    marked_ = observation;
    chart_->redraw();
}

QPointF GainScatter::positionOf(const GainPoint& point) const {
    const QPointF place = placeOf(point);
    return {chart_->xAxis->coordToPixel(place.x()), chart_->yAxis->coordToPixel(place.y())};
}

void GainScatter::draw() {
    if (content_.points.empty()) {
        return chart_->showOnly(content_.emptyMessage);
    }
    const double widest =
        std::max(1.0, std::log1p(std::ranges::max(content_.points, {}, &GainPoint::value).value));
    chart_->xAxis->setTicker(countTicker(true, widest));
    chart_->xAxis->setRange(-0.04 * widest, 1.04 * widest);
    chart_->xAxis->setLabel(content_.feature + (content_.isInside ? "        ● inside    ○ outside"
                                                                  : "        ━ mean"));
    chart_->yAxis->setRange(-1.08 * reach_, 1.08 * reach_);
    chart_->yAxis->setLabel("← loss     %     gain →");
    chart_->yAxis->grid()->setZeroLinePen(QPen(colors().faintInk));
    drawPoints(widest);
    if (content_.threshold) {
        auto* line = new QCPItemStraightLine(chart_);
        line->point1->setCoords(std::log1p(*content_.threshold - 0.5), 0);
        line->point2->setCoords(std::log1p(*content_.threshold - 0.5), 1);
        line->setPen(QPen(colors().ink, 2, Qt::DashLine));
    } else {
        QCPGraph* trend = chart_->addGraph();
        trend->setPen(QPen(colors().ink, 2));
        for (const QPointF point : trendOf(content_.points)) {
            trend->addData(std::log1p(point.x()), std::clamp(point.y(), -reach_, reach_));
        }
    }
    if (const auto marked = std::ranges::find(content_.points, marked_, &GainPoint::observation);
        marked != content_.points.end()) {
        addPoints(*chart_, {QCPScatterStyle::ssCircle, QPen(colors().ink, 2), colors().canvas, 12})
            ->addData(placeOf(*marked).x(), placeOf(*marked).y());
    }
}

void GainScatter::drawPoints(double widest) {
    // Points less than two pixels apart look like one, and are drawn as one.
    std::array<QSet<QPoint>, 2> taken;
    std::array<QVector<QCPGraphData>, 2> distinct;
    for (const GainPoint& point : content_.points) {
        const std::size_t side =
            !content_.isInside || content_.isInside(*point.observation) ? 1 : 0;
        const QPointF place = placeOf(point);
        const QPoint cell(qRound(place.x() / widest * chart_->width() / 2),
                          qRound(place.y() / reach_ * chart_->height() / 4));
        if (!taken[side].contains(cell)) {
            taken[side].insert(cell);
            distinct[side].append({place.x(), place.y()});
        }
    }
    QColor dot = colors().accent;
    dot.setAlphaF(content_.points.size() > 1000 ? 0.35F : 0.7F);
    addPoints(*chart_, {QCPScatterStyle::ssCircle, colors().wash(colors().ink, 0.4F), 5})
        ->data()
        ->set(distinct[0]);
    addPoints(*chart_, {QCPScatterStyle::ssCircle, QPen(Qt::NoPen), dot, 6})
        ->data()
        ->set(distinct[1]);
}

QPointF GainScatter::placeOf(const GainPoint& point) const {
    return {std::log1p(point.value), std::clamp(point.gain, -reach_, reach_)};
}

const GainPoint* GainScatter::pointNear(QPointF position) const {
    const GainPoint* nearest = nullptr;
    double leastDistance = nearInPixels;
    for (const GainPoint& point : content_.points) {
        if (const double distance = QLineF(position, positionOf(point)).length();
            distance < leastDistance) {
            leastDistance = distance;
            nearest = &point;
        }
    }
    return nearest;
}

} // namespace gccai
