#include "views/passes/graph_diff.h"

#include "core/snapshot/grid_drawing.h"

#include <QEvent>

namespace gccai {

GraphDiff::GraphDiff() {
    setAccessibleName("Graph diff");
    pinToTopLeft();
    zoomBy(0.8);
    connect(this, &GraphView::nodeChosen, this, &GraphDiff::choose);
}

void GraphDiff::showStop(const TourStop* stop) {
    stop_ = stop;
    if (stop == nullptr) {
        return setGraph({});
    }
    const bool isEarly = stop->diff->after().form <= Form::Gimple;
    setGraph(drawGrid(*stop->diff, stop->grid, graphTextCell()),
             isEarly ? "There are no blocks yet: tree-cfg makes them."
                     : "GCC has let go of the graph. The code is now one list of instructions.");
    emphasise(sourceLine_, false);
    const std::vector<GraphNode>& nodes = graph().nodes;
    std::vector<int> changed;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (nodes[node].change != Change::None) {
            changed.push_back(node);
        }
    }
    // The view stays still for as long as it shows any of the change.
    if (!changed.empty() &&
        std::ranges::none_of(changed, [&](int node) { return isInSight(node); })) {
        bringIntoView(*std::ranges::min_element(changed, {},
                                                [&](int node) { return nodes[node].box.top(); }));
    }
}

void GraphDiff::emphasise(int sourceLine, bool scrolls) {
    sourceLine_ = sourceLine;
    GraphEmphasis marked;
    for (int node = 0; node < std::ssize(graph().nodes); ++node) {
        if (std::ranges::any_of(rowsOf(node),
                                [=](const SharedRow& row) { return row->comesFrom(sourceLine); })) {
            marked.selected.insert(node);
        }
    }
    if (scrolls && !marked.selected.empty()) {
        bringIntoView(*marked.selected.begin());
    }
    setEmphasis(std::move(marked));
}

void GraphDiff::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        showStop(stop_);
    }
    GraphView::changeEvent(event);
}

std::span<const SharedRow> GraphDiff::rowsOf(int node) const {
    const GridBlock& block = stop_->grid[node];
    const Snapshot& code = block.after >= 0 ? stop_->diff->after() : stop_->diff->before();
    return code.rowsOf(code.blocks[block.after >= 0 ? block.after : block.before]);
}

void GraphDiff::choose(int node) {
    const std::span<const SharedRow> rows = rowsOf(node);
    const auto placed = std::ranges::find_if(rows, &Row::shownLine);
    emit blockChosen(stop_->grid[node], placed != rows.end() ? (*placed)->shownLine() : 0);
    setEmphasis({.selected = {node}});
}

} // namespace gccai
