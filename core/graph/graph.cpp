#include "core/graph/graph.h"

#include "core/files/wording.h"
#include "plugin/schema/telemetry.h"

namespace gccai {
namespace {

constexpr int longestRow = 60;
constexpr int longestRemark = 22; // "// predicted unlikely by ..."
constexpr int longestLabel = 24;
constexpr int mostRows = 40;
constexpr qsizetype mostPhis = 8;

QString shortened(const QString& text, int length) {
    const QString line = text.simplified();
    return line.size() <= length ? line : line.left(length - 1) + u'…';
}

std::vector<Statement> rowsOf(const Block& block) {
    std::vector<Statement> rows;
    for (const QString& phi : block.phis.mid(0, mostPhis)) {
        rows.push_back({.text = shortened(phi, longestRow)});
    }
    if (block.phis.size() > mostPhis) {
        rows.back().text = "… " + counted(block.phis.size() - mostPhis + 1, "more PHI node");
    }
    for (const Statement& statement : block.statements) {
        const int length = statement.text.startsWith("//") ? longestRemark : longestRow;
        rows.push_back({.text = shortened(statement.text, length), .line = statement.line});
    }
    // The last statement stays: it is the one that explains the edges.
    if (const qsizetype excess = std::ssize(rows) - mostRows; excess > 0) {
        rows.erase(rows.end() - 1 - excess, rows.end() - 1);
        rows[mostRows - 2] = {.text = "… " + counted(excess + 1, "more statement")};
    }
    return rows;
}

QString placeOf(const Block& block) {
    if (block.lines.size() < 2) {
        return block.lines.empty() ? QString() : QString("line %1").arg(block.lines.front());
    }
    return QString("lines %1–%2").arg(block.lines.front()).arg(block.lines.back());
}

class GraphBuilder {
public:
    GraphBuilder(const RegionTree& regions, const Folding& folding)
        : regions_(regions), folding_(folding) {}

    void addBlock(const Block& block) {
        const std::optional<int> hider = regions_.hiderOf(block.index, folding_);
        if (!hider) {
            const int region = regions_.regionOf(block.index);
            graph_.nodeOfBlock[block.index] = addNode({.block = block.index,
                                                       .region = region,
                                                       .title = block.name(),
                                                       .place = placeOf(block),
                                                       .rows = rowsOf(block),
                                                       .cluster = clusterAround(region)});
            return;
        }
        if (!nodeOfRegion_.contains(*hider)) {
            const Region& region = regions_.region(*hider);
            nodeOfRegion_[*hider] = addNode({.region = *hider,
                                             .title = "+ " + region.name(),
                                             .rows = {{.text = region.extent()}},
                                             .cluster = clusterAround(region.parent)});
        }
        graph_.nodeOfBlock[block.index] = nodeOfRegion_[*hider];
    }

    /// Edges inside a folded region vanish, and those between the same two nodes merge.
    void addEdge(const Edge& edge) {
        GraphEdge shown{.from = graph_.nodeOfBlock.at(edge.from),
                        .to = graph_.nodeOfBlock.at(edge.to),
                        .kind = kindOfEdge(edge.flags),
                        .isBack = edge.isBack};
        const bool fromFold = !graph_.nodes[shown.from].block;
        if (fromFold && (shown.kind == EdgeKind::True || shown.kind == EdgeKind::False)) {
            shown.kind = EdgeKind::Plain;
        }
        if (!fromFold && graph_.nodes[shown.to].block) {
            shown.label = shortened(edge.cases.join(", "), longestLabel);
        }
        const bool isInside = fromFold && shown.from == shown.to;
        if (!isInside && seen_.emplace(shown.from, shown.to, shown.kind, shown.isBack).second) {
            graph_.edges.push_back(shown);
        }
    }

    Graph take() { return std::move(graph_); }

private:
    int addNode(GraphNode node) {
        graph_.nodes.push_back(std::move(node));
        return static_cast<int>(graph_.nodes.size()) - 1;
    }

    /// The cluster of the innermost loop that is, or holds, this open region.
    int clusterAround(int id) {
        if (id <= 0) {
            return -1;
        }
        const Region& region = regions_.region(id);
        if (!region.loop) {
            return clusterAround(region.parent);
        }
        if (!clusterOfRegion_.contains(id)) {
            const int parent = clusterAround(region.parent);
            clusterOfRegion_[id] = static_cast<int>(graph_.clusters.size());
            graph_.clusters.push_back({.region = id, .parent = parent, .title = region.name()});
        }
        return clusterOfRegion_[id];
    }

    const RegionTree& regions_;
    const Folding& folding_;
    Graph graph_;
    std::map<int, int> nodeOfRegion_;
    std::map<int, int> clusterOfRegion_;
    std::set<std::tuple<int, int, EdgeKind, bool>> seen_;
};

} // namespace

EdgeKind kindOfEdge(unsigned flags) {
    // An exception edge may be abnormal too.
    for (const auto& [flag, kind] : {std::pair(telemetry::exceptionEdge, EdgeKind::Exception),
                                     std::pair(telemetry::abnormalEdge, EdgeKind::Abnormal),
                                     std::pair(telemetry::trueEdge, EdgeKind::True),
                                     std::pair(telemetry::falseEdge, EdgeKind::False)}) {
        if ((flags & flag) != 0) {
            return kind;
        }
    }
    return EdgeKind::Plain;
}

Graph buildGraph(const Cfg& cfg, const RegionTree& regions, GraphKind kind,
                 const Folding& folding) {
    GraphBuilder builder(regions, folding);
    for (const Block& block : cfg.blocks) {
        if (kind == GraphKind::ControlFlow || block.index != telemetry::exitBlock) {
            builder.addBlock(block);
        }
    }
    if (kind == GraphKind::ControlFlow) {
        for (const Edge& edge : cfg.edges) {
            builder.addEdge(edge);
        }
        return builder.take();
    }
    for (const Block& block : cfg.blocks) {
        if (block.immediateDominator && block.index != telemetry::exitBlock) {
            builder.addEdge({.from = *block.immediateDominator, .to = block.index});
        }
    }
    return builder.take();
}

} // namespace gccai
