#pragma once

#include "core/graph/graph_layout.h"

#include <QPainter>

namespace gccai {

/// What stands out in a drawing. Nodes are named by their places in the graph.
struct GraphEmphasis {
    std::set<int> selected;
    std::set<int> matches;
    int line = 0; ///< Statements from this source line are shaded.
};

/// The code font's character, which the layout is measured in.
TextCell graphTextCell();

/// Draws what lies in `area`, in the graph's coordinates. Text too small to read is left out.
void paintGraph(QPainter& painter, const Graph& graph, const GraphEmphasis& emphasis,
                const QRectF& area);

/// The statement of `node` that is drawn at `point`, if any.
const Statement* statementAt(const GraphNode& node, QPointF point);

/// The strip at the top of a loop that holds its title.
QRectF titleStrip(const GraphCluster& cluster);

/// Draws a sample of each kind of edge that the graph has, in one row from `origin`.
void paintEdgeLegend(QPainter& painter, const Graph& graph, QPointF origin);

} // namespace gccai
