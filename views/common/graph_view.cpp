#include "views/common/graph_view.h"

#include "views/common/graph_overview.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QMouseEvent>

namespace gccai {
namespace {

constexpr double margin = 14;
constexpr double legendHeight = 22;
constexpr double comfortableScale = 0.75;
constexpr double largestScale = 4;

// Whoever has made the text this large does not want it shrunk back to fit.
constexpr double largeTextPoints = 13;
constexpr double comfortableScaleOfLargeText = 0.9;

/// Keeps a view of `span` over a graph of `length`; a graph that fits stays in the middle.
double clampCentre(double centre, double span, double length, double border) {
    const double slack = std::max(0.0, (length - span) / 2 + border);
    return std::clamp(centre, length / 2 - slack, length / 2 + slack);
}

} // namespace

GraphView::GraphView() : overview_(new GraphOverview(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName("Graph");
    setMinimumSize(180, 140);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(overview_, &GraphOverview::pointChosen, this, &GraphView::centreOn);
}

void GraphView::setGraph(Graph graph, const QString& message) {
    graph_ = std::move(graph);
    message_ = message;
    emphasis_ = {};
    overview_->setGraph(graph_);
    centreOn(centre_);
}

void GraphView::setEmphasis(GraphEmphasis emphasis) {
    emphasis_ = std::move(emphasis);
    update();
}

void GraphView::fit() {
    scale_ = fittingScale();
    centreOn(centre_);
}

void GraphView::showFromStart() {
    const bool isLarge = codeFont().pointSizeF() >= largeTextPoints;
    scale_ = std::max(fittingScale(), isLarge ? comfortableScaleOfLargeText : comfortableScale);
    centreOn(graph_.nodes.empty() ? QPointF() : graph_.nodes.front().box.center());
}

void GraphView::bringIntoView(int node) {
    if (!isInSight(node)) {
        centreOn(graph_.nodes[node].box.center());
    }
}

bool GraphView::isInSight(int node) const {
    return visibleArea().contains(graph_.nodes.at(node).box);
}

QTransform GraphView::transform() const {
    return QTransform::fromTranslate(width() / 2.0, (height() - legendHeight) / 2)
        .scale(scale_, scale_)
        .translate(-centre_.x(), -centre_.y());
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colors().canvas);
    if (graph_.nodes.empty()) {
        painter.setPen(colors().faintInk);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         message_);
        return;
    }
    painter.setTransform(transform());
    paintGraph(painter, graph_, emphasis_, visibleArea());
    painter.resetTransform();
    painter.fillRect(QRectF(0, height() - legendHeight, width(), legendHeight), colors().window);
    paintEdgeLegend(painter, graph_, {8, height() - 6.0});
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    centreOn(centre_);
}

void GraphView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        overview_->setGraph(graph_);
    }
    QWidget::changeEvent(event);
}

void GraphView::wheelEvent(QWheelEvent* event) {
    const QPointF turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAround(event->position(), std::pow(1.0015, turn.y()));
        return;
    }
    const bool sideways = event->modifiers().testFlag(Qt::ShiftModifier);
    centreOn(centre_ - (sideways ? turn.transposed() : turn) * 0.6 / scale_);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(1.25);
    case Qt::Key_Minus:
        return zoomBy(0.8);
    case Qt::Key_0:
        return fit();
    case Qt::Key_Up:
        return stepTowards({0, -1});
    case Qt::Key_Down:
        return stepTowards({0, 1});
    case Qt::Key_Left:
        return stepTowards({-1, 0});
    case Qt::Key_Right:
        return stepTowards({1, 0});
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!emphasis_.selected.empty()) {
            emit foldToggled(graph_.nodes[*emphasis_.selected.begin()].region);
        }
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    dragPoint_ = event->position();
    isDragging_ = false;
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - dragPoint_;
    isDragging_ = isDragging_ || moved.manhattanLength() >= QApplication::startDragDistance();
    if (isDragging_) {
        dragPoint_ = event->position();
        centreOn(centre_ - moved / scale_);
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    if (isDragging_ || event->button() != Qt::LeftButton) {
        return;
    }
    const QPointF point = transform().inverted().map(event->position());
    if (const std::optional<int> node = nodeAt(point)) {
        const Statement* statement = statementAt(graph_.nodes[*node], point);
        emit nodeChosen(*node, statement != nullptr ? statement->line : 0);
        return;
    }
    for (const GraphCluster& cluster : graph_.clusters) {
        if (titleStrip(cluster).contains(point)) {
            emit foldToggled(cluster.region);
            return;
        }
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    isDragging_ = true; // The release that follows is no click.
    if (const std::optional<int> node = nodeAt(transform().inverted().map(event->position()))) {
        emit foldToggled(graph_.nodes[*node].region);
    }
}

void GraphView::centreOn(QPointF point) {
    const QSizeF span = visibleArea().size();
    const double border = isPinned_ ? 0 : margin / scale_;
    const QSizeF whole = isPinned_ ? graph_.size.expandedTo(span) : graph_.size;
    centre_ = {clampCentre(point.x(), span.width(), whole.width(), border),
               clampCentre(point.y(), span.height(), whole.height(), border)};
    overview_->setVisibleArea(visibleArea());
    overview_->setVisible(!graph_.nodes.empty() &&
                          !visibleArea().adjusted(-1, -1, 1, 1).contains(QRectF({}, graph_.size)));
    overview_->move(width() - overview_->width() - 6, 6);
    update();
}

void GraphView::zoomAround(QPointF anchor, double factor) {
    const QPointF before = transform().inverted().map(anchor);
    scale_ = std::clamp(scale_ * factor, fittingScale() / 2, largestScale);
    centreOn(centre_ + before - transform().inverted().map(anchor));
}

/// Goes to the nearest node in that direction, preferring those straight ahead.
void GraphView::stepTowards(QPointF direction) {
    if (graph_.nodes.empty()) {
        return;
    }
    int best = emphasis_.selected.empty() ? 0 : *emphasis_.selected.begin();
    const QPointF origin = graph_.nodes[best].box.center();
    double leastCost = std::numeric_limits<double>::max();
    for (int index = 0; index < std::ssize(graph_.nodes) && !emphasis_.selected.empty(); ++index) {
        const QPointF offset = graph_.nodes[index].box.center() - origin;
        const double ahead = QPointF::dotProduct(offset, direction);
        const double aside = std::abs(QPointF::dotProduct(offset, direction.transposed()));
        const double cost = ahead + aside * (direction.x() != 0 ? 8 : 0.25);
        if (ahead > 1 && cost < leastCost) {
            leastCost = cost;
            best = index;
        }
    }
    bringIntoView(best);
    emit nodeChosen(best, 0);
}

double GraphView::fittingScale() const {
    const QSizeF whole = graph_.size.expandedTo({1, 1});
    return std::min({1.0, (width() - 2 * margin) / whole.width(),
                     (height() - legendHeight - 2 * margin) / whole.height()});
}

QRectF GraphView::visibleArea() const {
    return transform().inverted().mapRect(QRectF(0, 0, width(), height() - legendHeight));
}

std::optional<int> GraphView::nodeAt(QPointF point) const {
    for (int index = 0; index < std::ssize(graph_.nodes); ++index) {
        if (graph_.nodes[index].box.contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace gccai
