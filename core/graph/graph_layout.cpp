#include "core/graph/graph_layout.h"

#include "core/files/json.h"
#include "core/graph/dot_writer.h"

#include <QStandardPaths>

namespace gccai {
namespace {

constexpr double pointsPerInch = 72;
constexpr std::size_t largeGraphEdges = 400;

QSizeF sizeOf(const GraphNode& node, TextCell cell) {
    qsizetype columns = node.title.size() + (node.place.isEmpty() ? 0 : node.place.size() + 2);
    for (const Statement& row : node.rows) {
        columns = std::max(columns, row.text.size());
    }
    const double rows = node.rows.empty() ? 1.3 : static_cast<double>(node.rows.size()) + 1.7;
    return {static_cast<double>(columns + 2) * cell.width, rows * cell.height};
}

/// An empty label of a fixed size, to keep room for our own text.
QString spacer(const QString& text, TextCell cell) {
    return QString(R"(label=<<table border="0" fixedsize="true" width="%1" height="%2">)"
                   "<tr><td></td></tr></table>>")
        .arg(qRound(static_cast<double>(text.size() + 3) * cell.width))
        .arg(std::max(qRound(cell.height), 12));
}

DotStyle layoutStyle(const Graph& graph, TextCell cell) {
    DotStyle style;
    style.preamble = QString(R"(graph [ranksep=%1, nodesep=%2]; )"
                             R"(node [shape=box, fixedsize=true, label=""];)")
                         .arg(2.2 * cell.height / pointsPerInch)
                         .arg(3.5 * cell.width / pointsPerInch);
    if (graph.edges.size() > largeGraphEdges) {
        style.preamble += "graph [nslimit=2, nslimit1=2, mclimit=0.3, splines=polyline];";
    }
    style.node = [cell](const GraphNode& node) {
        const QSizeF inches = sizeOf(node, cell) / pointsPerInch;
        return QString("width=%1, height=%2").arg(inches.width()).arg(inches.height());
    };
    style.edge = [cell](const GraphEdge& edge) {
        const bool isSideways = edge.isBack || edge.kind == EdgeKind::Exception;
        return QString("weight=%1").arg(isSideways ? 1 : 3) +
               (edge.label.isEmpty() ? "" : ", " + spacer(edge.label, cell));
    };
    style.cluster = [cell](const GraphCluster& cluster) {
        return "labeljust=l, margin=10, " + spacer(cluster.title, cell);
    };
    return style;
}

/// Reads Graphviz's answer. Its y grows upwards, and ours downwards.
class LayoutReader {
public:
    LayoutReader(Graph& graph, TextCell cell) : graph_(graph), cell_(cell) {}

    void read(const Json& layout) {
        const QStringList bounds = stringField(layout, "bb").split(',');
        graph_.size = {bounds.value(2).toDouble(), bounds.value(3).toDouble()};
        for (const Json& object : layout.value("objects", Json::array())) {
            readObject(object);
        }
        for (const Json& edge : layout.value("edges", Json::array())) {
            readEdge(edge, graph_.edges.at(stringField(edge, "id").mid(1).toUInt()));
        }
    }

private:
    [[nodiscard]] QPointF point(const QString& text, int firstField = 0) const {
        const QStringList fields = text.split(',');
        return {fields.value(firstField).toDouble(),
                graph_.size.height() - fields.value(firstField + 1).toDouble()};
    }

    void readObject(const Json& object) {
        QString name = stringField(object, "name");
        if (name.startsWith("cluster")) {
            const QString corners = stringField(object, "bb");
            graph_.clusters.at(name.remove("cluster").toUInt()).box =
                QRectF(point(corners), point(corners, 2)).normalized();
            return;
        }
        GraphNode& node = graph_.nodes.at(name.mid(1).toUInt());
        node.box.setSize(sizeOf(node, cell_));
        node.box.moveCenter(point(stringField(object, "pos")));
    }

    void readEdge(const Json& json, GraphEdge& edge) const {
        for (const QString& part : stringField(json, "pos").split(' ', Qt::SkipEmptyParts)) {
            if (part.startsWith("e,") || part.startsWith("s,")) {
                edge.tip = point(part, 1);
            } else {
                edge.curve.push_back(point(part));
            }
        }
        if (edge.isBack) {
            std::reverse(edge.curve.begin(), edge.curve.end());
        }
        if (edge.curve.empty()) { // Graphviz gives up on an edge now and then.
            const QRectF& from = graph_.nodes[edge.from].box;
            const QRectF& to = graph_.nodes[edge.to].box;
            edge.tip = {to.center().x(), to.top()};
            const QPointF start(from.center().x(), from.bottom());
            const QPointF end = edge.tip - QPointF(0, cell_.height / 2);
            edge.curve = {start, start, end, end};
        }
        edge.labelCentre = point(stringField(json, "lp"));
    }

    Graph& graph_;
    TextCell cell_;
};

} // namespace

Outcome<QByteArray> runGraphviz(const QByteArray& dot, const QString& format, JobContext& job) {
    if (QStandardPaths::findExecutable("dot").isEmpty()) {
        return failure("Graphs are laid out by Graphviz, and its dot program was not found. "
                       "On Debian: sudo apt install graphviz");
    }
    const Outcome<ProcessResult> result = job.run({.program = "dot",
                                                   .arguments = {"-T" + format},
                                                   .input = dot,
                                                   .timeLimit = std::chrono::minutes(2)});
    if (!result) {
        return result.problem();
    }
    // When it cannot route an edge it says so in its status, and still draws all the rest.
    if (result->ending != ProcessResult::Ending::Exited || result->output.isEmpty()) {
        return failure(QString("Graphviz %1. Fold some of the graph and try again. %2")
                           .arg(result->describeEnding(), result->errors.left(300).trimmed()));
    }
    return result->output;
}

Outcome<Graph> layOutGraph(Graph graph, TextCell cell, JobContext& job) {
    DotStyle style = layoutStyle(graph, cell);
    Outcome<QByteArray> answer = runGraphviz(writeDot(graph, style), "json0", job);
    // Graphviz crashes on some graphs with clusters; those are drawn without shading.
    if (!answer && !answer.cancelled() && !graph.clusters.empty()) {
        style.cluster = {};
        graph.clusters.clear();
        answer = runGraphviz(writeDot(graph, style), "json0", job);
    }
    const Outcome<Json> layout = answer ? parseJson(*answer) : answer.problem();
    if (!layout) {
        return layout.problem();
    }
    LayoutReader(graph, cell).read(*layout);
    return graph;
}

} // namespace gccai
