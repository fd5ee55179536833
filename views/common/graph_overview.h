#pragma once

#include "core/graph/graph.h"

#include <QPixmap>
#include <QWidget>

namespace gccai {

/// The whole graph in small, with a frame around the part in view. A press moves that part.
class GraphOverview : public QWidget {
    Q_OBJECT

public:
    explicit GraphOverview(QWidget* parent);

    void setGraph(const Graph& graph);
    void setVisibleArea(const QRectF& area);

signals:
    void pointChosen(QPointF point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QPixmap picture_;
    QTransform shrink_;
    QRectF area_;
};

} // namespace gccai
