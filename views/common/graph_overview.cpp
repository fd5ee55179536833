#include "views/common/graph_overview.h"

#include "views/common/graph_painter.h"
#include "views/common/theme.h"

#include <QMouseEvent>

namespace gccai {

GraphOverview::GraphOverview(QWidget* parent) : QWidget(parent) {
    setCursor(Qt::PointingHandCursor);
    setAccessibleName("Graph overview");
    hide();
}

void GraphOverview::setGraph(const Graph& graph) {
    constexpr int margin = 4;
    const QSizeF whole = graph.size.expandedTo({1, 1});
    const double scale = std::min({120 / whole.width(), 140 / whole.height(), 0.2});
    shrink_ = QTransform::fromTranslate(margin, margin).scale(scale, scale);
    resize((whole * scale).toSize() + QSize(2 * margin, 2 * margin));

    picture_ = QPixmap(size() * devicePixelRatioF());
    picture_.setDevicePixelRatio(devicePixelRatioF());
    picture_.fill(colors().window);
    QPainter painter(&picture_);
    painter.setTransform(shrink_);
    paintGraph(painter, graph, {}, QRectF({}, whole));
}

void GraphOverview::setVisibleArea(const QRectF& area) {
    area_ = area;
    update();
}

void GraphOverview::paintEvent(QPaintEvent* /*event*/) {
    const QRectF frame = QRectF(rect()).adjusted(0, 0, -1, -1);
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.setPen(colors().rule);
    painter.drawRect(frame);
    painter.setPen(QPen(colors().accent, 2));
    painter.drawRect(shrink_.mapRect(area_) & frame.adjusted(1, 1, 0, 0));
}

void GraphOverview::mouseMoveEvent(QMouseEvent* event) {
    emit pointChosen(shrink_.inverted().map(event->position()));
}

} // namespace gccai
