#pragma once

#include "core/graph/region_tree.h"

#include <QRectF>

namespace gccai {

/// In the graph of a diff.
enum class Change { None, Added, Removed, Changed };

/// A block, or a folded region.
struct GraphNode {
    std::optional<int> block;
    int region = 0; ///< The block's innermost region, or the folded one.
    QString title;
    QString place;               ///< For example "line 12".
    std::vector<Statement> rows; ///< Shortened to fit a box.
    int cluster = -1;
    Change change = Change::None;
    QRectF box;
};

enum class EdgeKind { Plain, True, False, Exception, Abnormal };

/// From GCC's edge flags.
EdgeKind kindOfEdge(unsigned flags);

struct GraphEdge {
    int from = 0; ///< A place in `Graph::nodes`.
    int to = 0;
    EdgeKind kind = EdgeKind::Plain;
    bool isBack = false;
    QString label; ///< The cases of a switch.
    Change change = Change::None;

    std::vector<QPointF> curve; ///< A point, then three more for each cubic segment.
    QPointF tip;                ///< Of the arrow, which starts where the curve ends.
    QPointF labelCentre;
};

/// An open loop.
struct GraphCluster {
    int region = 0;
    int parent = -1; ///< Earlier in `Graph::clusters`.
    QString title;
    QRectF box;
};

/// What is drawn of a function. Its geometry is empty until it is laid out.
struct Graph {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
    std::vector<GraphCluster> clusters;
    std::map<int, int> nodeOfBlock; ///< A hidden block has the node that hides it.
    QSizeF size;
    bool isDiff = false;
};

enum class GraphKind { ControlFlow, Dominators };

Graph buildGraph(const Cfg& cfg, const RegionTree& regions, GraphKind kind, const Folding& folding);

} // namespace gccai
