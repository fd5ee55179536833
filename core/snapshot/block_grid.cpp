#include "core/snapshot/block_grid.h"

#include <set>

namespace gccai {
namespace {

/// Closes the empty ranks or columns once they are more than a third of all.
void closeGaps(BlockGrid& grid, int GridCell::*axis) {
    std::set<int> used;
    for (const GridBlock& block : grid) {
        used.insert(block.cell.*axis);
    }
    if (used.empty() || 3 * std::ssize(used) >= 2 * (*used.rbegin() + 1)) {
        return;
    }
    const std::vector<int> inOrder(used.begin(), used.end());
    for (GridBlock& block : grid) {
        block.cell.*axis =
            static_cast<int>(std::ranges::lower_bound(inOrder, block.cell.*axis) - inOrder.begin());
    }
}

class BlockPlacer {
public:
    BlockPlacer(const CodeDiff& diff, const BlockGrid& earlier)
        : code_(diff.after()), blocks_(code_.blocks.size()), hadCell_(blocks_.size()),
          leaders_(blocks_.size()), isFresh_(earlier.empty()) {
        const std::vector<int> survivors = diff.survivingBlocks();
        for (int place = 0; place < std::ssize(blocks_); ++place) {
            blocks_[place].after = place;
        }
        for (const GridBlock& known : earlier) {
            if (known.after >= 0 && survivors[known.after] > 0) {
                GridBlock& block = blocks_[survivors[known.after]];
                block = {known.after, block.after, known.cell};
                hadCell_[block.after] = true;
            } else if (known.after >= 0) {
                removed_.push_back({.before = known.after, .cell = known.cell});
            }
        }
    }

    BlockGrid place() {
        const BlockGrid wanted = blocks_;
        assignRanks();
        BlockGrid grid;
        const auto settle = [&](GridBlock& block) {
            block.cell = nearestFreeCell(block.cell);
            grid.push_back(block);
        };
        // Those with the best claim to their cell choose first.
        for (const bool keptRank : {true, false}) {
            for (GridBlock& block : blocks_) {
                if (hadCell_[block.after] &&
                    (block.cell.rank == wanted[block.after].cell.rank) == keptRank) {
                    settle(block);
                }
            }
        }
        std::ranges::for_each(removed_, settle);
        for (const int place : code_.flowOrder) {
            if (place > 0 && !hadCell_[place]) {
                blocks_[place].cell.column = columnFor(place);
                settle(blocks_[place]);
            }
        }
        return grid;
    }

private:
    void assignRanks() {
        QHash<int, int> places;
        for (int place = 1; place < std::ssize(blocks_); ++place) {
            places.insert(code_.blocks[place].index, place);
        }
        for (const int place : code_.flowOrder) {
            for (const SnapshotEdge& edge : code_.blocks[place].successors) {
                if (place > 0 && !edge.isBack && places.contains(edge.to)) {
                    int& rank = blocks_[places[edge.to]].cell.rank;
                    rank = std::max(rank, blocks_[place].cell.rank + 1);
                    leaders_[places[edge.to]].push_back(place);
                }
            }
        }
    }

    /// Under the leftmost block that leads to it. In a fresh layout, each case of a switch starts
    /// to the right of all that the earlier cases lead to.
    [[nodiscard]] int columnFor(int place) const {
        std::optional<int> leftmost;
        for (const int leader : leaders_[place]) {
            const int column = blocks_[leader].cell.column;
            leftmost = std::min(column, leftmost.value_or(column));
        }
        const bool isCase =
            leaders_[place].size() == 1 && code_.blocks[leaders_[place][0]].successors.size() > 2;
        int column = leftmost.value_or(0);
        for (auto cell = taken_.lower_bound({blocks_[place].cell.rank, 0});
             isCase && isFresh_ && cell != taken_.end(); ++cell) {
            column = std::max(column, cell->column + 1);
        }
        return column;
    }

    GridCell nearestFreeCell(GridCell wanted) {
        for (int distance = 0;; ++distance) {
            for (const int column : {wanted.column + distance, wanted.column - distance}) {
                if (column >= 0 && taken_.insert({wanted.rank, column}).second) {
                    return {wanted.rank, column};
                }
            }
        }
    }

    const Snapshot& code_;
    BlockGrid blocks_; ///< By their places in the later snapshot.
    std::vector<bool> hadCell_;
    std::vector<std::vector<int>> leaders_; ///< The blocks with a forward edge to each.
    bool isFresh_;
    BlockGrid removed_;
    std::set<GridCell> taken_;
};

} // namespace

BlockGrid placeBlocks(const CodeDiff& diff, const BlockGrid& earlier) {
    if (!diff.after().hasGraph) {
        return {};
    }
    BlockGrid start = earlier;
    if (start.empty() && diff.before().hasGraph) {
        const auto alone = std::make_shared<Snapshot>(diff.before());
        start = BlockPlacer(CodeDiff(alone, alone, Numbering::Shared), {}).place();
    }
    BlockGrid grid = BlockPlacer(diff, start).place();
    if (diff.changed()) {
        closeGaps(grid, &GridCell::rank);
        closeGaps(grid, &GridCell::column);
    }
    return grid;
}

} // namespace gccai
