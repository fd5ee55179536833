#include "core/snapshot/snapshot.h"

#include "core/snapshot/mixing.h"

#include <QHash>

namespace gccai {
namespace {

/// Names count by the order in which they first appear, so their numbers do not.
std::size_t digestOf(const std::vector<SharedRow>& rows) {
    QHash<NumberedName, qsizetype> order;
    std::size_t digest = 0;
    for (const SharedRow& row : rows) {
        digest = mixed(digest, row->shape);
        for (const NameUse& use : row->names) {
            qsizetype& place = order[use.name];
            place = place != 0 ? place : order.size();
            digest = mixed(digest, place);
        }
    }
    return digest;
}

/// One depth-first walk finds the back edges and, backwards, an order of flow.
std::vector<int> walkBlocks(std::vector<SnapshotBlock>& blocks) {
    enum class State { Unseen, OnPath, Done };
    QHash<int, int> places;
    for (const SnapshotBlock& block : blocks) {
        places.insert(block.index, static_cast<int>(&block - blocks.data()));
    }
    std::vector<State> states(blocks.size(), State::Unseen);
    std::vector<int> edgesTaken(blocks.size());
    std::vector<int> finished;
    for (int root = 0; root < std::ssize(blocks); ++root) {
        for (std::vector<int> path{root}; !path.empty() && states[root] != State::Done;) {
            const int place = path.back();
            states[place] = State::OnPath;
            if (edgesTaken[place] == std::ssize(blocks[place].successors)) {
                states[place] = State::Done;
                finished.push_back(place);
                path.pop_back();
                continue;
            }
            // From the last edge, so that the first successor comes first in the end.
            SnapshotEdge& edge = blocks[place].successors.rbegin()[edgesTaken[place]++];
            const int target = places.value(edge.to, -1);
            edge.isBack = target >= 0 && states[target] == State::OnPath;
            if (edge.isBack) {
                blocks[target].headsLoop = true;
            } else if (target >= 0 && states[target] == State::Unseen) {
                path.push_back(target);
            }
        }
    }
    return {finished.rbegin(), finished.rend()};
}

SnapshotFeatures featuresOf(const Snapshot& code) {
    SnapshotFeatures counts;
    const bool isMachineCode = code.form == Form::Rtl || code.form == Form::Assembly;
    for (const SharedRow& row : code.rows) {
        const bool isLabel = row->kind == RowKind::Label;
        counts.instructions += isMachineCode && row->isOperation() ? 1 : 0;
        counts.statements += !isMachineCode && (row->isOperation() || isLabel) ? 1 : 0;
        counts.phiNodes += row->kind == RowKind::Phi ? 1 : 0;
        counts.calls += row->kind == RowKind::Call ? 1 : 0;
        counts.branches += row->kind == RowKind::Branch ? 1 : 0;
    }
    for (const SnapshotBlock& block : code.blocks) {
        counts.edges += static_cast<int>(block.successors.size());
        counts.backEdges +=
            static_cast<int>(std::ranges::count_if(block.successors, &SnapshotEdge::isBack));
    }
    counts.basicBlocks = code.hasGraph ? static_cast<int>(code.blocks.size()) + 1 : 0;
    return counts;
}

} // namespace

SharedSnapshot Snapshot::empty() {
    static const SharedSnapshot nothing = std::make_shared<Snapshot>(Snapshot{.blocks = {{}}});
    return nothing;
}

void Snapshot::finish() {
    digest = digestOf(rows);
    flowOrder = walkBlocks(blocks);
    features = featuresOf(*this);
}

std::span<const SharedRow> Snapshot::rowsOf(const SnapshotBlock& block) const {
    return std::span(rows).subspan(block.firstRow, block.rowCount);
}

int Snapshot::blockOfRow(int row) const {
    const auto after = std::ranges::upper_bound(blocks, row, {}, &SnapshotBlock::firstRow);
    return static_cast<int>(after - blocks.begin()) - 1;
}

QByteArray Snapshot::text() const {
    QByteArray lines;
    for (const SharedRow& row : rows) {
        lines += row->text + '\n';
    }
    return lines;
}

Snapshot Snapshot::coldPart() const {
    Snapshot cold{.form = form, .hasGraph = hasGraph, .blocks = std::vector<SnapshotBlock>(1)};
    for (const SnapshotBlock& block : blocks) {
        if (block.isCold) {
            cold.blocks.push_back(block);
            cold.blocks.back().firstRow = static_cast<int>(cold.rows.size());
            std::ranges::copy(rowsOf(block), std::back_inserter(cold.rows));
        }
    }
    cold.finish();
    return cold;
}

} // namespace gccai
