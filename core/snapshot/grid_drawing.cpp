#include "core/snapshot/grid_drawing.h"

#include "plugin/schema/telemetry.h"

namespace gccai {
namespace {

// In characters across, and in lines down.
constexpr double boxWidth = 18;
constexpr double boxHeight = 1.3;
constexpr double channelWidth = 4.5;
constexpr double rankGap = 2.3;
constexpr int lanesInAChannel = 4;

QString linesOf(std::span<const SharedRow> rows) {
    std::set<int> lines;
    for (const SharedRow& row : rows) {
        lines.insert(row->callLine != 0 ? row->callLine : row->line);
    }
    lines.erase(0);
    if (lines.size() < 2) {
        return lines.empty() ? QString() : QString("line %1").arg(*lines.begin());
    }
    return QString("%1–%2").arg(*lines.begin()).arg(*lines.rbegin());
}

/// Statements and PHI nodes only: a changed jump shows as an edge.
int countChanges(const Snapshot& code, int place, const std::function<RowFate(int)>& fateOf) {
    const SnapshotBlock& block = code.blocks[place];
    int count = 0;
    for (int row = block.firstRow; row < block.firstRow + block.rowCount; ++row) {
        const bool isCode = code.rows[row]->isOperation() || code.rows[row]->kind == RowKind::Phi;
        count += isCode && fateOf(row) != RowFate::Kept ? 1 : 0;
    }
    return count;
}

GraphNode nodeFor(const CodeDiff& diff, const GridBlock& placed) {
    const Snapshot& code = placed.after >= 0 ? diff.after() : diff.before();
    const SnapshotBlock& block = code.blocks[placed.after >= 0 ? placed.after : placed.before];
    GraphNode node{.block = block.index,
                   .title = QString("bb %1").arg(block.index),
                   .place = linesOf(code.rowsOf(block))};
    if (placed.after < 0 || placed.before < 0) {
        node.change = placed.after < 0 ? Change::Removed : Change::Added;
        node.title.prepend(placed.after < 0 ? "− " : "+ ");
    } else if (!diff.isTranslation()) {
        const int removed = countChanges(diff.before(), placed.before,
                                         [&](int row) { return diff.fateBefore(row); });
        const int added =
            countChanges(diff.after(), placed.after, [&](int row) { return diff.fateAfter(row); });
        if (removed + added > 0) {
            node.change = Change::Changed;
            node.place = QString("−%1 +%2").arg(removed).arg(added);
        }
    }
    return node;
}

/// RTL has no true and false edges: a jump is taken, or control falls through.
EdgeKind kindInSnapshot(const Snapshot& code, const SnapshotBlock& block, unsigned flags) {
    const EdgeKind kind = kindOfEdge(flags);
    const bool branches = code.form == Form::Rtl && block.successors.size() == 2 &&
                          std::ranges::any_of(code.rowsOf(block), [](const SharedRow& row) {
                              return row->kind == RowKind::Branch;
                          });
    if (kind != EdgeKind::Plain || !branches) {
        return kind;
    }
    return (flags & telemetry::fallThroughEdge) != 0 ? EdgeKind::False : EdgeKind::True;
}

/// By the two nodes that each joins.
std::map<BlockPair, GraphEdge> edgesOf(const Snapshot& code, const BlockGrid& grid,
                                       int GridBlock::*side) {
    QHash<int, int> nodes;
    for (int node = 0; node < std::ssize(grid); ++node) {
        if (grid[node].*side >= 0) {
            nodes.insert(code.blocks[grid[node].*side].index, node);
        }
    }
    std::map<BlockPair, GraphEdge> edges;
    for (const SnapshotBlock& block : code.blocks) {
        for (const SnapshotEdge& edge : block.successors) {
            if (nodes.contains(block.index) && nodes.contains(edge.to)) {
                edges[{nodes[block.index], nodes[edge.to]}] = {
                    .from = nodes[block.index],
                    .to = nodes[edge.to],
                    .kind = kindInSnapshot(code, block, edge.flags),
                    .isBack = edge.isBack};
            }
        }
    }
    return edges;
}

class EdgeRouter {
public:
    EdgeRouter(const BlockGrid& grid, TextCell cell) : grid_(grid), cell_(cell) {
        for (const GridBlock& block : grid) {
            taken_.insert(block.cell);
        }
    }

    [[nodiscard]] QRectF boxOf(GridCell place) const {
        return {(channelWidth + place.column * (boxWidth + channelWidth)) * cell_.width,
                (1 + place.rank * (boxHeight + rankGap)) * cell_.height, boxWidth * cell_.width,
                boxHeight * cell_.height};
    }

    void route(GraphEdge& edge) {
        const GridCell from = grid_[edge.from].cell;
        const GridCell to = grid_[edge.to].cell;
        const bool goesUp = to.rank <= from.rank;
        const bool isDirect = !goesUp && isClearBelow(from, to.rank);

        // Each kind of route has its own door, so that no two lie on top of each other.
        int door = goesUp ? -2 : 2;
        if (isDirect) {
            door = std::clamp(to.column - from.column, -1, 1);
        }
        const double shift = door * 3.2 * cell_.width;
        const QPointF start(boxOf(from).center().x() + shift, boxOf(from).bottom());
        edge.tip = {boxOf(to).center().x() + (isDirect ? -shift : shift), boxOf(to).top()};
        const QPointF end = edge.tip - QPointF(0, 0.45 * cell_.height);
        edge.curve = {start};
        if (isDirect) {
            const QPointF turn(start.x(), end.y() - 1.1 * cell_.height);
            const double middle = (turn.y() + end.y()) / 2;
            addStraight(edge, turn);
            edge.curve.insert(edge.curve.end(), {{turn.x(), middle}, {end.x(), middle}, end});
            return;
        }
        const double lane = claimLane(goesUp ? to.column : std::max(from.column, to.column) + 1,
                                      std::minmax(from.rank, to.rank));
        const double below = start.y() + 1.35 * cell_.height;
        const double above = end.y() - 0.25 * cell_.height;
        for (const QPointF corner : {QPointF(start.x(), below), QPointF(lane, below),
                                     QPointF(lane, above), QPointF(end.x(), above), end}) {
            addStraight(edge, corner);
        }
    }

private:
    static void addStraight(GraphEdge& edge, QPointF to) {
        edge.curve.insert(edge.curve.end(), {edge.curve.back(), to, to});
    }

    [[nodiscard]] bool isClearBelow(GridCell from, int endRank) const {
        for (int rank = from.rank + 1; rank < endRank; ++rank) {
            if (taken_.contains({rank, from.column})) {
                return false;
            }
        }
        return true;
    }

    /// The least used lane over these ranks, in the channel to the left of the column.
    double claimLane(int column, std::pair<int, int> ranks) {
        std::array<int, lanesInAChannel> users{};
        for (const auto& [lane, others] : lanes_[column]) {
            users[lane] += others.first <= ranks.second && ranks.first <= others.second ? 1 : 0;
        }
        const int lane = static_cast<int>(std::ranges::min_element(users) - users.begin());
        lanes_[column].emplace_back(lane, ranks);
        return boxOf({0, column}).left() -
               (lane + 1) * channelWidth * cell_.width / (lanesInAChannel + 1);
    }

    const BlockGrid& grid_;
    TextCell cell_;
    std::set<GridCell> taken_;
    std::map<int, std::vector<std::pair<int, std::pair<int, int>>>> lanes_;
};

} // namespace

Graph drawGrid(const CodeDiff& diff, const BlockGrid& grid, TextCell cell) {
    Graph graph{.isDiff = true};
    EdgeRouter router(grid, cell);
    for (const GridBlock& block : grid) {
        GraphNode& node = graph.nodes.emplace_back(nodeFor(diff, block));
        node.box = router.boxOf(block.cell);
        graph.size = graph.size.expandedTo({node.box.right() + channelWidth * cell.width,
                                            node.box.bottom() + rankGap * cell.height});
    }
    std::map<BlockPair, GraphEdge> earlier = edgesOf(diff.before(), grid, &GridBlock::before);
    for (auto [ends, edge] : edgesOf(diff.after(), grid, &GridBlock::after)) {
        edge.change = earlier.erase(ends) > 0 ? Change::None : Change::Added;
        graph.edges.push_back(edge);
    }
    for (auto [ends, edge] : earlier) {
        edge.change = Change::Removed;
        graph.edges.insert(graph.edges.begin(), edge); // Drawn first, and so beneath.
    }
    for (GraphEdge& edge : graph.edges) {
        router.route(edge);
    }
    return graph;
}

} // namespace gccai
