#include "core/graph/dot_writer.h"

namespace gccai {
namespace {

/// Graphviz reads `&amp;` and its like as entities, and `\N` and its like as names.
QString escaped(QString text) {
    return text.replace('\\', R"(\\)").replace('"', R"(\")").replace('&', "&amp;");
}

void writeMembers(const Graph& graph, const DotStyle& style, int cluster, QString& dot) {
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        if (!style.cluster || graph.nodes[index].cluster == cluster) {
            dot +=
                QString("n%1 [%2];\n").arg(QString::number(index), style.node(graph.nodes[index]));
        }
    }
    for (int index = 0; style.cluster && index < std::ssize(graph.clusters); ++index) {
        if (graph.clusters[index].parent == cluster) {
            dot += QString("subgraph cluster%1 {\ngraph [%2];\n")
                       .arg(QString::number(index), style.cluster(graph.clusters[index]));
            writeMembers(graph, style, index, dot);
            dot += "}\n";
        }
    }
}

QString drawnNode(const GraphNode& node) {
    QString label = escaped(node.place.isEmpty() ? node.title : node.title + ", " + node.place);
    label += node.rows.empty() ? "" : R"(\l)";
    for (const Statement& row : node.rows) {
        label += escaped(row.text) + R"(\l)";
    }
    return QString(R"(label="%1"%2)").arg(label, node.block ? "" : ", peripheries=2");
}

QString drawnEdge(const GraphEdge& edge) {
    static const std::map<EdgeKind, QString> looks{
        {EdgeKind::Plain, R"(color="#4b5563")"},
        {EdgeKind::True, R"(color="#15803d", label="true")"},
        {EdgeKind::False, R"(color="#b91c1c", label="false")"},
        {EdgeKind::Exception, R"(color="#9333ea", label="exception", style=dotted)"},
        {EdgeKind::Abnormal, R"(color="#9333ea", label="abnormal", style=dotted)"}};
    return looks.at(edge.kind) + (edge.isBack ? R"(, color="#1d4ed8", style="dashed,bold")" : "") +
           (edge.label.isEmpty() ? "" : ", label=" + dotString(edge.label));
}

QString drawnCluster(const GraphCluster& cluster) {
    return R"(style=filled, fillcolor="#1d4ed818", color="#93a8d8", labeljust=l, label=)" +
           dotString(cluster.title);
}

} // namespace

QString dotString(const QString& text) {
    return '"' + escaped(text) + '"';
}

QByteArray writeDot(const Graph& graph, const DotStyle& style) {
    QString dot = "digraph function {\n" + style.preamble + '\n';
    writeMembers(graph, style, -1, dot);
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        const GraphEdge& edge = graph.edges[index];
        dot += QString("n%1 -> n%2 [id=e%3, dir=%4, ")
                   .arg(edge.isBack ? edge.to : edge.from)
                   .arg(edge.isBack ? edge.from : edge.to)
                   .arg(index)
                   .arg(edge.isBack ? "back" : "forward") +
               style.edge(edge) + "];\n";
    }
    return (dot + "}\n").toUtf8();
}

QByteArray graphAsDot(const Graph& graph, const QString& title) {
    const QString font = "fontname=monospace, fontsize=10";
    const QString preamble = QString("graph [%1, labelloc=t, label=%2];\n"
                                     "node [%1, shape=box, style=filled, fillcolor=white];\n"
                                     "edge [%1];")
                                 .arg(font, dotString(title.left(1000)));
    return writeDot(graph, {preamble, drawnNode, drawnEdge, drawnCluster});
}

} // namespace gccai
