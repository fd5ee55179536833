#pragma once

#include "core/graph/graph.h"

#include <QByteArray>

#include <functional>

namespace gccai {

/// The attributes that turn a graph's shape into a DOT file.
struct DotStyle {
    QString preamble;
    std::function<QString(const GraphNode&)> node;
    std::function<QString(const GraphEdge&)> edge;
    std::function<QString(const GraphCluster&)> cluster; ///< Empty: no clusters are written.
};

/// Names nodes `n0`…, clusters `cluster0`… and edges `e0`…, by their places in the graph.
/// A back edge is written against its direction, so that a loop's header stays on top.
QByteArray writeDot(const Graph& graph, const DotStyle& style);

/// A quoted DOT string that shows exactly `text`.
QString dotString(const QString& text);

/// A complete drawing for Graphviz, with the GIMPLE in its nodes.
QByteArray graphAsDot(const Graph& graph, const QString& title);

} // namespace gccai
