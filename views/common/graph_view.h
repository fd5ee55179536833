#pragma once

#include "views/common/graph_painter.h"

#include <QWidget>

namespace gccai {

class GraphOverview;

/// Shows a laid-out graph. Drag or scroll to pan; Ctrl and the wheel, or + and −, zoom; the arrow
/// keys go from node to node; a double click or Enter folds and unfolds.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView();

    /// Keeps the zoom. Without nodes, the view shows `message` instead.
    void setGraph(Graph graph, const QString& message = {});
    [[nodiscard]] const Graph& graph() const { return graph_; }
    [[nodiscard]] const QString& message() const { return message_; }

    void setEmphasis(GraphEmphasis emphasis);
    [[nodiscard]] const GraphEmphasis& emphasis() const { return emphasis_; }

    void zoomBy(double factor) { zoomAround(QRectF(rect()).center(), factor); }
    void fit();

    /// Fits the graph if its text stays readable, and otherwise starts from its top.
    void showFromStart();
    void bringIntoView(int node);
    [[nodiscard]] bool isInSight(int node) const;

    /// From now on a graph that fits starts at the corner, so that it stays still as it grows.
    void pinToTopLeft() { isPinned_ = true; }

    /// From the graph's coordinates to the widget's.
    [[nodiscard]] QTransform transform() const;

signals:
    /// `line` is that of the statement under the pointer, or 0.
    void nodeChosen(int node, int line);
    void foldToggled(int region);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void centreOn(QPointF point);
    void zoomAround(QPointF anchor, double factor);
    void stepTowards(QPointF direction);
    [[nodiscard]] double fittingScale() const;
    [[nodiscard]] QRectF visibleArea() const;
    [[nodiscard]] std::optional<int> nodeAt(QPointF point) const;

    Graph graph_;
    QString message_;
    GraphEmphasis emphasis_;
    GraphOverview* overview_;
    QPointF centre_;
    double scale_ = 1;
    QPointF dragPoint_;
    bool isDragging_ = false;
    bool isPinned_ = false;
};

} // namespace gccai
